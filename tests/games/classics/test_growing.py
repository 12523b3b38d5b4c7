"""Piles that can grow, against a recursion that knows nothing of steps."""

import json
from functools import cache

import pytest

from gelfand import Board, Game, solve
from gelfand.boards.piece import Piece
from gelfand.cli import main
from gelfand.games.classics.growing import GrowingPiles, growing_piles
from gelfand.games.graph import graph_of
from gelfand.storage.documents import board_in, game_document

HALVES = "2,-1+ -1,2+"


def halves(first, second):
    """Take an even number from one pile, and put half of it on the other."""
    from_first = [(first - 2 * half, second + half) for half in range(1, first // 2 + 1)]
    return from_first + [(first + half, second - 2 * half) for half in range(1, second // 2 + 1)]


def knight(first, second):
    takes = (1, 2), (2, -1), (2, 1), (-1, 2)
    return [(first - a, second - b) for a, b in takes if a <= first and b <= second]


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize(("piece", "after"), [(HALVES, halves), ("knight", knight)])
def test_growing_piles_have_the_moves_and_the_answers_of_their_counters(piece, after, misere):
    @cache
    def wins(piles):
        return not all(map(wins, after(*piles))) if after(*piles) else misere

    for piles in (4, 7), (1, 1), (9, 2), (6, 6), (1, 12):
        game = growing_piles(piles, piece, misere).game
        assert list(game.moves(piles)) == after(*piles)
        assert solve(game).is_winning(piles) == wins(piles)


def test_the_first_player_wins_from_4_and_7(capsys):
    assert main(["solve", "--piles", "4,7", "--piece", HALVES, "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["position"], answer["piles"], answer["winning"]) == ("(4, 7)", [4, 7], True)


def test_only_piles_that_can_grow_are_a_game():
    assert isinstance(growing_piles((4, 7), "1,0 2,-1", False).game, Game)
    assert growing_piles((4, 7), "queen", False) is None
    with pytest.raises(ValueError, match="1 to 99"):
        growing_piles((100, 7), HALVES, False)


@pytest.mark.parametrize("piece", [HALVES, "knight", "2,-1+ 4,-2+ -1,3 1,0+ 2,0+"])
def test_piles_past_the_limit_are_refused_unexplored_and_none_within_it(piece, monkeypatch):
    graph = graph_of(GrowingPiles((9, 14), Piece.parse(piece)))
    moves = sum(len(graph.moves(node)) for node in graph.positions_from_end())
    monkeypatch.setattr("gelfand.games.classics.growing.MOST_MOVES", moves)
    GrowingPiles((9, 14), Piece.parse(piece))
    monkeypatch.setattr("gelfand.games.classics.growing.MOST_MOVES", moves - 1)
    with pytest.raises(ValueError, match=r"^Piles of 9, 14 is too large"):
        GrowingPiles((9, 14), Piece.parse(piece))


@pytest.mark.parametrize("piece", [HALVES, "knight", "1,0 2,-1"])
def test_from_piles_refuses_a_step_that_makes_a_pile_grow(piece):
    with pytest.raises(ValueError, match=r"makes a pile grow.*Game"):
        Board.from_piles(4, 7, piece=piece)


def test_a_file_or_a_stored_game_with_such_a_step_opens_in_squares():
    board = Board(5, 8, piece=HALVES)
    text = board.to_text() + "counters: yes\n"
    for opened in (
        Board.from_text(f"{text}piece: {HALVES}"),
        Board.from_text(text, piece=HALVES),
        board_in(game_document(board) | {"counters": True}),
    ):
        assert (opened, opened.in_counters) == (board, False)
    assert Board.from_text(text, piece="rook").in_counters


def test_oversize_piles_are_refused_in_the_words_of_piles(capsys):
    steps = " ".join(f"{a},{1 - a}+" for a in range(-3, 5)) + " 1,1+ 2,1+ 1,2+ 3,-1+ -1,3+"
    assert main(["solve", "--piles", "99,99", "--piece", steps]) == 2
    assert capsys.readouterr().err.startswith("gelfand: Piles of 99, 99 is too large")
