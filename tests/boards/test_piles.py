from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brute import brutes
from gelfand import Board, solve


@given(
    st.lists(st.integers(1, 9), min_size=1, max_size=2),
    st.sets(st.integers(1, 6), min_size=1),
    st.booleans(),
)
def test_a_pile_game_has_the_moves_and_the_answers_of_its_counters(piles, take, misere):
    def moves(left):
        return {
            (*left[:at], count - amount, *left[at + 1 :])
            for at, count in enumerate(left)
            for amount in take
            if amount <= count
        }

    @cache
    def wins(left):
        return not all(map(wins, moves(left))) if moves(left) else misere

    board = Board.from_piles(*piles, take=take, misere=misere)
    solution = solve(board)
    assert (board.counters(board.start), sum(board.counters(board.goal))) == (tuple(piles), 0)
    for square in board.squares_from_goal():
        left = board.counters(square)
        assert board.square_with(*left) == square
        assert set(map(board.counters, board.moves(square))) == moves(left)
        assert solution.is_winning(square) == wins(left)


@given(brutes(largest=5))
def test_a_grundy_value_is_the_nim_pile_that_makes_two_games_together_a_loss(brute):
    @cache
    def wins(square, pile):
        options = [(move, pile) for move in brute.moves(square)]
        options += [(square, fewer) for fewer in range(pile)]
        return not all(wins(*option) for option in options)

    if brute.misere:
        with pytest.raises(ValueError, match="misère"):
            solve(brute.game).grundy(brute.start)
        return
    solution = solve(brute.game)
    for square in brute.squares:
        assert not wins(square, solution.grundy(square))


def test_a_pile_game_equals_the_plain_board_with_the_same_moves():
    assert {Board.from_piles(21)} == {Board(22, 1, piece="1 2 3")}
    assert Board.from_piles(7, 7) == Board(8, piece="rook")
    assert Board.from_piles(7, 4, piece="queen") == Board(8, 5, piece="queen")
    assert Board(8, piece="king").piece == "pawn"
    for text in "1,3,4", "1 3 4", " 4, 3 ,1", "1,3-4":
        assert Board.from_piles(9, take=text) == Board.from_piles(9, take=[1, 3, 4])


def test_a_pile_of_1000_is_solved_in_full_whatever_is_taken():
    solution = solve(Board.from_piles(1000, take="1-999"))
    assert (solution.remoteness("a1"), solution.grundy("b1")) == (2, 999)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Board(8, piece=[1, 2, 3]), "from_piles"),
        (lambda: Board.from_piles(), "one pile or two"),
        (lambda: Board.from_piles(3001), "1 to 3,000"),
        (lambda: Board.from_piles(100, 2), "1 to 99"),
        (lambda: Board.from_piles("5"), "1 to 3,000"),
        (lambda: Board.from_piles(5, take=[]), "not a set of numbers"),
        (lambda: Board.from_piles(5, 5, take="1-13"), "at most 12"),
        (lambda: Board.from_piles(5, take=[1], piece="rook"), "not both"),
        (lambda: Board.from_piles(5).square_with(6), "No square"),
        (lambda: Board.from_piles(5).square_with(1, 1), "No square"),
        (lambda: Board.from_text("...\n.#.\ncounters: yes"), "no walls"),
        (lambda: solve(Board(101)).grundy("a1"), "at most 100"),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()
