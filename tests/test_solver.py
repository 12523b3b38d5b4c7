from functools import cache
from unittest.mock import Mock

import pytest
from hypothesis import given, settings

from brute import Brute, brutes
from gelfand import Board, find_loss, solve
from gelfand.solver import backward_induction
from odds import solved


@given(brutes())
@settings(max_examples=300)
def test_every_answer_matches_a_brute_force_search(brute):
    solution = solve(brute.game)
    for square in brute.squares:
        assert solution.is_winning(square) == brute.wins(square)
        assert list(solution.winning_moves(square)) == brute.winning_moves(square)
        assert solution.remoteness(square) == brute.remoteness(square)
        assert solution.best_move(square) == brute.best_move(square)


def test_safe_squares_are_an_even_distance_from_the_goal_along_both_axes():
    board = Board(13, 10)
    solution = solve(board)
    safe = {square for square in board.squares_from_goal() if not solution.is_winning(square)}
    assert safe == {(12 - f, 9 - r) for f in range(0, 13, 2) for r in range(0, 10, 2)}


def test_the_classic_game_lasts_thirteen_moves():
    assert solve(Board(8)).remoteness((0, 0)) == 13


@pytest.mark.parametrize(("n", "chance"), [(3, 0.1667), (5, 0.4213), (7, 0.5981), (9, 0.7209)])
def test_chance_of_com_moving_first_on_odd_boards_against_a_person_who_slips(n, chance):
    brute = Brute(n, n)
    best_move = solve(brute.game).best_move

    @cache
    def com_wins_from(square):
        move = best_move(square)
        if move is None or not brute.moves(move):
            return move is not None
        return sum(odds * com_wins_from(reply) for reply, odds in brute.slips(move))

    assert round(float(com_wins_from((0, 0))), 4) == chance


def test_a_best_move_that_is_interrupted_can_be_asked_for_again(monkeypatch):
    solution = solve(Board(9))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(
            "gelfand.games.solving.best_try.Fraction", Mock(side_effect=KeyboardInterrupt)
        )
        solution.best_move("a1")
    assert solution.best_move("a1") == Brute(9, 9).best_move((0, 0))


def test_the_values_of_the_induction_have_names_and_unpack_as_pairs():
    value = dict(backward_induction(Board(8)))[0, 0]
    winning, remoteness = value
    assert (value.winning, value.remoteness) == (winning, remoteness) == (True, 13)


class TakeAtMostHalf(Board):
    def moves(self, square):
        left = self.goal.file - square.file
        return [(square.file + taken, 0) for taken in range(1, left // 2 + 1)]


def test_a_subclass_with_its_own_moves_is_handed_squares_and_is_not_the_plain_board():
    plain, half = Board(17, 1), TakeAtMostHalf(17, 1)
    assert plain != half == TakeAtMostHalf(17, 1)
    assert solved(plain).safe != solved(half).safe == {(16 - n, 0) for n in (0, 1, 3, 7, 15)}
    assert [str(solve(half).best_move(name)) for name in ("a1", "c1")] == ["b1", "j1"]
    assert solve(half).best_move("b1").rank == 0
    assert find_loss(half, lambda square, _: solve(half).best_move(square)) is None


def test_subclasses_are_equal_only_if_they_are_the_same_game():
    class Renamed(Board):
        pass

    one, other = TakeAtMostHalf(9, 1), TakeAtMostHalf(9, 1)
    one.share, other.share = 2, 3
    assert one != other
    assert Board(9) != Renamed(9) == Renamed(9)
