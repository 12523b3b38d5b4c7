from itertools import pairwise, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brute import Brute, brutes
from gelfand import Board, Square
from gelfand.match.match import Match
from gelfand.match.players import LEVELS, easier
from odds import beginner, chance, slipper, solved


def com_wins_every_line(board, starts):
    """Follow COM's reply to every move that a person could make."""
    analysis, seen, waiting = solved(board), set(starts), list(starts)
    while waiting:
        square = waiting.pop()
        if square == board.goal:
            return False
        replies = set(board.moves(LEVELS["perfect"](analysis, [square], Random(0)))) - seen
        seen |= replies
        waiting += replies
    return True


@pytest.mark.parametrize("n", range(2, 101))
def test_com_wins_every_line_starting_on_even_boards_and_going_second_on_odd(n):
    board = Board(n)
    assert com_wins_every_line(board, board.moves(board.start) if n % 2 else [board.start])


def test_com_can_be_beaten_from_the_other_seat():
    assert not com_wins_every_line(Board(7), [(0, 0)])


def test_com_wins_as_soon_as_the_person_slips():
    board = Board(9)
    slips = [(f, r) for f in range(9) for r in range(9) if f % 2 or r % 2]
    assert com_wins_every_line(board, slips)


LADDER = "easy", "medium", "hard", "perfect"


def chances(brute):
    return [chance(LEVELS[level], brute, slipper) for level in LADDER]


@pytest.mark.parametrize("n", [8, 20])
def test_each_level_wins_15_points_more_than_the_one_below(n):
    wins = chances(Brute(n, n))
    assert wins[0] <= 1 / 3
    assert all(higher - lower >= 0.15 for lower, higher in pairwise(wins))


def test_the_levels_stay_in_order_with_the_queen():
    assert all(lower < higher for lower, higher in pairwise(chances(Brute(20, 15, piece="queen"))))


@pytest.mark.parametrize("com_first", [True, False])
def test_a_beginner_beats_easy_about_half_the_time(com_first):
    assert 0.45 <= chance(LEVELS["easy"], Brute(8, 8), beginner, com_first) <= 0.55


@given(brutes(), st.sampled_from([*LADDER, "tricky"]), st.randoms())
def test_every_level_moves_legally_and_takes_a_win_on_the_spot(brute, level, rng):
    analysis = solved(brute.game)
    for square in filter(brute.moves, brute.squares):
        move = LEVELS[level](analysis, [Square(*square)], rng)
        on_the_spot = [each for each in brute.winning_moves(square) if not brute.moves(each)]
        assert move in (on_the_spot or brute.moves(square))


@pytest.mark.parametrize(
    ("square", "move"), [("a1", "b2"), ("b3", "c3"), ("f2", "f3"), ("d5", "d6"), ("g8", "h8")]
)
def test_diagonal_keeps_to_the_diagonal_until_the_last_corner(square, move):
    assert str(LEVELS["diagonal"](solved(Board(8)), [Square.parse(square)], Random())) == move


@pytest.mark.parametrize("n", [8, 10, 12, 30])
def test_diagonal_is_beaten_by_stepping_off_and_then_playing_well(n):
    match = Match(solved(Board(n)).game, ("diagonal", "man"))
    while not match.over:
        mine = Square(1, 2) if match.ply == 1 else match.analysis.solution.best_move(match.position)
        match.play(match.computers_move(Random()) if match.computers_turn else mine)
    assert " ".join(map(str, match.path[1:5])) == "b2 b3 c3 d4"
    assert match.winner == 1


WAYS = (0, 1), (1, 1), (1, 0)


def against_tricky(answers, seed):
    """Open to b2 and answer each direction by the table. An illegal answer forfeits."""
    match, rng = Match(Board(8), ("man", "tricky")), Random(seed)
    match.play(Square(1, 1))
    while not match.over:
        before = match.position
        match.play(match.computers_move(rng))
        across, up = answers[before.offset_to(match.position)]
        reply = Square(match.position.file + across, match.position.rank + up)
        if reply not in match.game.moves(match.position):
            break
        match.play(reply)
    return match


def test_of_the_27_ways_to_answer_a_direction_only_copying_ever_beats_tricky():
    winners = {
        table: sum(
            against_tricky(dict(zip(WAYS, table, strict=True)), s).beat_com for s in range(40)
        )
        for table in product(WAYS, repeat=3)
    }
    assert {table: wins for table, wins in winners.items() if wins} == {WAYS: 40}


def test_tricky_plays_at_least_5_different_games_in_20():
    copying = dict(zip(WAYS, WAYS, strict=True))
    assert len({tuple(against_tricky(copying, seed).path) for seed in range(20)}) >= 5


@given(brutes(), st.randoms())
def test_tricky_keeps_every_win_and_keeps_a_lost_game_going(brute, rng):
    analysis = solved(brute.game)
    for square in filter(brute.moves, brute.squares):
        move = LEVELS["tricky"](analysis, [Square(*square)], rng)
        going_on = [m for m in brute.moves(square) if brute.moves(m)]
        testing = [m for m in going_on if all(map(brute.moves, brute.moves(m)))]
        assert move in (brute.winning_moves(square) or testing or going_on or brute.moves(square))


@pytest.mark.parametrize(("n", "level"), [(3, "easy"), (4, "medium"), (8, "hard")])
def test_the_easier_opponent_is_one_that_really_can_slip_on_that_board(n, level):
    assert easier("perfect", solved(Board(n))) == level
    assert chance(LEVELS[level], Brute(n, n), slipper, n % 2 == 0) < 1


def test_no_easier_opponent_is_offered_on_a_board_where_no_level_can_slip():
    assert easier("perfect", solved(Board(2))) == ""
    assert chances(Brute(2, 2)) == [1, 1, 1, 1]
