"""Backward induction: who wins from every square, how soon, and by which move.

"Winning" always means: for the player about to move. Start where the game ends and work back.

1. A square with no move is losing, because the other player has just moved last.
   (Under misère moving last loses, so it is winning.)
2. Any other square is winning if some move leads to a losing square, and losing if none does.

Moves only go up, so going down the board row by row never meets a move to an unknown square.
The game shows losing squares as *safe squares*: land on one and it is your opponent who loses.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from gelfand.board import Board, Place, Square
from gelfand.errors import BadInput
from gelfand.sweep import sweep

MAX_INDUCTION_SIDE = 100

# When COM is lost it plays for a slip, by a person who moves at random this often.
SLIP = Fraction(1, 4)
CERTAIN = Fraction(1)


class Value(NamedTuple):
    """What a square is worth."""

    winning: bool
    # Moves left, both sides' together, when the winner hurries and the loser delays.
    remoteness: int
    # The chance that the side with the win keeps it to the end, if that side is the person
    # who slips. A fraction, so that equal chances compare as equal.
    hold: Fraction


def backward_induction(board: Board) -> Iterator[tuple[Square, Value]]:
    """Every open square with its value, from the goal back to the start."""
    values: dict[Square, Value] = {}
    for square in board.squares_from_goal():
        options = [values[move] for move in board.moves(square)]
        safe = [option for option in options if not option.winning]
        if not options:
            value = Value(board.misere, 0, CERTAIN)
        elif safe:
            fastest = min(option.remoteness for option in safe)
            value = Value(True, fastest + 1, _chance_to_hold(safe, len(options)))
        else:
            slowest = max(option.remoteness for option in options)
            value = Value(False, slowest + 1, min(option.hold for option in options))
        values[square] = value
        yield square, value


def _chance_to_hold(safe: list[Value], moves: int) -> Fraction:
    """How likely the person who slips is to win from a winning square. One bad move loses."""
    if any(option.remoteness == 0 for option in safe):
        return CERTAIN  # no one misses a move that wins on the spot
    chance_of_each = SLIP / moves + (1 - SLIP) / len(safe)
    return chance_of_each * sum(option.hold for option in safe)


class Solution:
    """The answers for one board. Get one from `solve`."""

    def __init__(self, board: Board, values: Mapping[Square, Value]) -> None:
        self.board = board
        self._values = values

    def is_winning(self, square: Place) -> bool:
        """Whether the player about to move from this square can force a win."""
        return self._value(square).winning

    def winning_moves(self, square: Place) -> tuple[Square, ...]:
        """The moves that land on a safe square, in the order of `board.moves`."""
        return tuple(move for move in self.board.moves(square) if not self.is_winning(move))

    def remoteness(self, square: Place) -> int:
        """Moves left, both sides' together, when the winner hurries and the loser delays."""
        return self._value(square).remoteness

    def best_move(self, square: Place) -> Square | None:
        """The fastest win, or else the best chance against a person who slips.

        None when the game is over. `min` keeps the first of equally good moves.
        """
        if not self._value(square).remoteness:
            return None
        if wins := self.winning_moves(square):
            return min(wins, key=self.remoteness)
        return min(
            self.board.moves(square),
            key=lambda move: (self._value(move).hold, -self.remoteness(move)),
        )

    def _value(self, square: Place) -> Value:
        return self._values[self.board.check(square)]


class _SweptSolution(Solution):
    """For a board too big for the induction: who wins, but not how soon."""

    def __init__(self, board: Board) -> None:
        super().__init__(board, {})
        self._safe_masks = sweep(board)

    def is_winning(self, square: Place) -> bool:
        file, rank = self.board.check(square)
        return not self._safe_masks[rank] >> (self.board.files - 1 - file) & 1

    def _value(self, square: Place) -> Value:
        raise BadInput("too_big_to_count", high=MAX_INDUCTION_SIDE)


def fits_induction(board: Board) -> bool:
    return max(board.files, board.ranks) <= MAX_INDUCTION_SIDE


def solve(board: Board) -> Solution:
    """Work out every square of the board."""
    if not isinstance(board, Board):
        raise BadInput("not_a_board", text=type(board).__name__)
    if not fits_induction(board):
        return _SweptSolution(board)
    return Solution(board, dict(backward_induction(board)))
