from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brute import Brute, brutes
from gelfand import Board, solve
from gelfand.games.solving.sweep import Sweep


@given(brutes(largest=14, pieces=st.sampled_from(["pawn", "queen"])))
@settings(max_examples=500)
def test_the_sweep_finds_exactly_the_losing_squares(brute):
    board = brute.game
    found = {
        (board.files - 1 - bit, rank)
        for rank, mask in enumerate(Sweep(board).safe_masks)
        for bit in range(mask.bit_length())
        if mask >> bit & 1
    }
    assert found == {square for square in brute.squares if not brute.wins(square)}


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("piece", ["pawn", "queen"])
@pytest.mark.parametrize(("files", "ranks"), [(131, 9), (7, 101)])
def test_solve_is_still_right_past_100_a_side(files, ranks, piece, misere):
    inner = [(f, r) for f in range(files) for r in range(ranks)][1:-1]
    brute = Brute(files, ranks, Random(1).sample(inner, 100), piece, misere)
    solution = solve(brute.game)
    for square in sorted(brute.squares, reverse=True):
        assert solution.is_winning(square) == brute.wins(square)
        assert list(solution.winning_moves(square)) == brute.winning_moves(square)


def test_the_queens_safe_squares_are_wythoffs_golden_pairs():
    solution, golden = solve(Board(3000, piece="queen")), (1 + 5**0.5) / 2
    for k in range(1, 1100):
        near, far = int(k * golden), int(k * golden) + k
        assert not solution.is_winning((2999 - near, 2999 - far))
        assert solution.is_winning((2999 - near, 2998 - far))


def test_the_largest_board():
    assert solve(Board(20_000)).winning_moves((0, 0)) == ((1, 1),)


@pytest.mark.parametrize("question", ["remoteness", "best_move"])
def test_moves_are_not_counted_past_100_a_side(question):
    with pytest.raises(ValueError, match="at most 100"):
        getattr(solve(Board(101, 2)), question)((100, 1))


@pytest.mark.parametrize("side", [3, 101])
@pytest.mark.parametrize(("square", "cause"), [((1, 1), "is a wall"), ((0, 101), "off the board")])
def test_asking_about_a_wall_or_a_square_off_the_board(side, square, cause):
    solution = solve(Board(side, walls=[(1, 1)]))
    for question in solution.is_winning, solution.winning_moves:
        with pytest.raises(ValueError, match=cause):
            question(square)


class NeverStraightUp(Board):
    def moves(self, square):
        return (*self.ray(square, (0, 1)), *self.ray(square, (1, 0)))


def test_what_the_sweep_does_not_know_is_solved_up_to_100_a_side_and_then_refused():
    assert not solve(NeverStraightUp(100)).is_winning("a1")
    for board in NeverStraightUp(101, 2), Board(101, 2, piece="rook"):
        with pytest.raises(ValueError, match="100 squares a side"):
            solve(board)
