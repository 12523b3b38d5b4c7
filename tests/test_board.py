import copy
import pickle
from itertools import cycle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brute import brutes
from gelfand import Board, Square, solve
from gelfand.boards.piece import Piece, Step
from gelfand.boards.square import direction_of


@pytest.mark.parametrize(
    ("name", "square"),
    [("a1", (0, 0)), ("h8", (7, 7)), ("z3", (25, 2)), ("aa1", (26, 0)), ("cv100", (99, 99))],
)
def test_squares_are_named_as_in_chess(name, square):
    assert Square.parse(name) == Square.parse(f" {name.upper()} ") == square
    assert str(Square(*square)) == name


@given(st.text() | st.from_regex(r"[a-zA-Z]*-?[0-9]*", fullmatch=True))
def test_any_text_is_a_square_or_a_value_error(text):
    try:
        square = Square.parse(text)
    except ValueError as error:
        assert "is not a square" in str(error)
    else:
        assert str(square) == text.strip().lower()


def test_moves_come_up_left_then_up_then_up_right_nearest_first():
    assert " ".join(map(str, Board(8).moves((0, 0)))) == "a2 b2 b1"
    assert " ".join(map(str, Board(3, piece="queen").moves((0, 0)))) == "a2 a3 b2 c3 b1 c1"
    assert Board(8).moves(Board(8).goal) == ()


def test_going_straight_up_between_two_walls_is_allowed():
    assert Board(3, walls=[(0, 1), (1, 0)]).moves((0, 0)) == ((1, 1),)


@given(brutes())
def test_moves_match_the_rules_on_every_square(brute):
    for square in brute.squares:
        assert list(brute.game.moves(square)) == brute.moves(square)


class Byte:
    """An integer type that is not an int, as NumPy's are."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class NotOneNumber:
    """Like a NumPy array."""

    def __index__(self):
        raise TypeError("only integer scalar arrays can be converted to a scalar index")


def test_any_integer_type_or_a_name_works_wherever_a_square_does():
    assert str(Square(Byte(1), Byte(1))) == "b2"
    board = Board(Byte(4), walls=["c3", (Byte(0), Byte(0))], start=(Byte(1), Byte(0)))
    assert board == Board(4, walls=[(2, 2), (0, 0)], start="B1")
    assert (board.is_wall("a1"), board.check("b2"), board.ray("b1", (0, 1))) == (
        True,
        (1, 1),
        [(1, 1)],
    )
    solution = solve(Board(4))
    assert (solution.is_winning("b2"), solution.best_move("a1"), solution.remoteness("c3")) == (
        False,
        (1, 1),
        1,
    )


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Board(0), "1 to 20,000"),
        (lambda: Board(8, 20_001), "1 to 20,000"),
        (lambda: Board(10**30), "1 to 20,000"),
        (lambda: Board("8"), "whole number"),
        (lambda: Board(2.5), "whole number"),
        (lambda: Board(True), "whole number"),
        (lambda: Board(3, piece="bishop"), '"bishop" is not a piece'),
        (lambda: Board(3, misere="no"), "True or False"),
        (lambda: Board(3, walls=5), "collection of squares"),
        (lambda: Board(3, walls=cycle([(1, 1)])), "never stop"),
        (lambda: Board(3, walls=[(1.0, 1)]), "pair of whole numbers"),
        (lambda: Board(3, walls=["22"]), "is not a square"),
        (lambda: Board(3, start="d1"), "d1 is off the board"),
        (lambda: Board(3, start="b2", walls=["b2"]), "b2 is a wall"),
        (lambda: Board(NotOneNumber()), "whole number"),
        (lambda: str(Square(1.5, 1)), "whole numbers"),
        (lambda: Board(3).moves(Square(None, 1)), "whole numbers"),
        (lambda: Board(3, walls=[(0, 0)]), "The start, a1"),
        (lambda: Board(3, walls=[(2, 2)]), "The goal, c3"),
        (lambda: Board(3, walls=[(3, 0)]), "d1 is off the board"),
        (lambda: Board(3).moves((-1, 0)), "off the board"),
        (lambda: Board(3).is_wall((0, 3)), "a4 is off the board"),
        (lambda: Board(3, walls=[(1, 1)]).moves((1, 1)), "b2 is a wall"),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()


def test_boards_are_immutable_values():
    board = Board(4, walls=[(1, 1)])
    with pytest.raises(AttributeError):
        board.files = 5
    assert {board, Board(4, 4, walls={Square(1, 1)})} == {board}
    assert board != Board(4, walls=[(1, 1)], misere=True)
    assert pickle.loads(pickle.dumps(board)) == copy.deepcopy(board) == board


def test_errors_survive_the_trip_back_from_a_worker_process():
    with pytest.raises(ValueError) as caught:
        Board(3).moves((5, 5))
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_the_methods_that_were_released_beside_moves():
    board = Board(4, 3, walls=[(1, 2), (3, 0)], piece="queen")
    assert board.open_masks == (0b1110, 0b1111, 0b1011)
    assert board.ray(board.start, (1, 0)) == [(1, 0), (2, 0)]
    assert repr(board.check((1, 1))) == "Square(file=1, rank=1)"
    assert " ".join(map(str, board.squares_from_goal())) == "d3 c3 d2 c2 a3 b2 c1 a2 b1 a1"


def test_a_ray_is_empty_in_a_direction_that_the_piece_lacks():
    assert Board(8).ray("a1", (2, 1)) == Board(8).ray("b2", (-1, -1)) == []
    assert Board(8, piece="queen").ray("b2", (2, 2)) == []
    assert Board(8, piece="rook").ray("a1", (1, 1)) == []


@given(brutes())
def test_the_moves_are_the_rays_joined_and_an_ending_has_none(brute):
    board = brute.game
    for square in brute.squares:
        moves = brute.moves(square)
        ways = dict.fromkeys(direction_of(square, move) for move in moves)
        assert [move for way in ways for move in board.ray(square, way)] == moves
        assert board.is_ending(square) == (not moves)


def test_the_three_steps_in_sight_are_the_piece_that_is_called_pawn():
    pawn = Piece((Step(0, 1), Step(1, 1), Step(1, 0)))
    assert Board(8, piece=pawn) == Board(8) == Board(8, piece="pawn")


def test_a_subclass_that_changes_ray_changes_the_moves():
    class ShortQueen(Board):
        def ray(self, square, direction):
            return super().ray(square, direction)[:2]

    assert len(ShortQueen(8, piece="queen").moves("a1")) == 6
    assert not solve(ShortQueen(7, piece="queen")).is_winning("a1")
