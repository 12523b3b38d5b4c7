"""A match, COM's levels and the analysis, for a game that is no board."""

from itertools import pairwise
from random import Random

import pytest

from gelfand import Board, Game
from gelfand.games.graph import graph_of
from gelfand.match.analysis import MOVES_A_SLICE, Analysis
from gelfand.match.match import Match, levels_for
from gelfand.match.players import FLAWLESS
from gelfand.match.slices import finish
from nim import is_safe, nim, takes

PEOPLE = "man", "man"


def values(positions):
    return [position.value for position in positions]


def test_only_the_classic_game_offers_the_diagonal_level():
    assert set(levels_for(Board(8))) - set(levels_for(nim(1, 2))) == {"diagonal"}
    with pytest.raises(ValueError, match="classic rules only"):
        Match(nim(1, 2), ("diagonal", "man"))


@pytest.mark.parametrize("level", levels_for(nim(1)))
@pytest.mark.parametrize(("keyed", "misere"), [(False, False), (True, False), (True, True)])
def test_com_makes_only_real_moves_and_a_flawless_level_keeps_a_win(level, keyed, misere):
    game = nim(4, 2, 3, keyed=keyed, misere=misere)
    for seed in range(5):
        rng = Random(seed)
        match = Match(game, (level, "man"))
        while not match.over:
            match.play(
                match.computers_move(rng) if match.computers_turn else rng.choice(match.moves)
            )
        played = values(match.path)
        assert all(after in takes(before) for before, after in pairwise(played))
        if level in FLAWLESS:
            assert all(is_safe(piles, misere) for piles in played[1::2])
            assert match.winner == 0


def test_a_match_plays_and_undoes_the_positions_themselves():
    match = Match(nim(2, 2, keyed=True), PEOPLE)
    assert values(match.moves) == [(0, 2), (1, 2), (2, 0), (2, 1)]
    match.play(match.moves[3])
    match.play(match.moves[-1])
    assert values(match.path) == [(2, 2), (2, 1), (2, 0)]
    match.go_to(0)
    match.play(match.moves[3])
    assert match.redo_ply == 2
    match.go_to(0)
    match.play(match.moves[1])  # the same card, from which (2, 0) cannot be reached
    assert values(match.path) == [(2, 2), (1, 2)]


def test_a_card_is_played_as_a_move_from_the_position_as_it_stands():
    game = nim(3, 3, keyed=True)
    match = Match(game, PEOPLE)
    match.play(game.node((3, 1)))
    match.play(game.node((0, 3)))
    assert match.position.value == (3, 0)
    with pytest.raises(ValueError, match="no move"):
        match.play(game.node((1, 1)))


def test_a_slice_ends_soon_however_unevenly_the_moves_are_spread():
    def moves(position):
        """Fifty positions have 2,000 moves each, and 2,000 have none."""
        if position == "start":
            return range(-50, 0)
        return range(2000) if position < 0 else []

    game = graph_of(Game("start", moves))
    game.explore()
    listed = []
    ask = game.moves
    game.moves = lambda node: listed.append(len(ask(node))) or ask(node)
    analysis = Analysis(game)
    while not analysis.ready or not analysis.has_best_move(game.start) or analysis.busy:
        listed.clear()
        analysis.next_slice()
        assert sum(listed) <= MOVES_A_SLICE + 2000
    assert len(analysis.safe) == 2001


def test_a_game_with_no_map_is_solved_in_slices():
    analysis = Analysis(nim(8, 7, 6))
    assert not analysis.ready
    finish(analysis.solving())
    assert all((each in analysis.safe) == is_safe(each.value) for each in analysis.positions)
    assert len(analysis.positions) == 9 * 8 * 7
