"""Backward induction: who wins from every square, and how soon.

"Winning" always means: for the player about to move. Start where the game ends and work back.

1. A square with no move is losing, because the other player has just moved last.
   (Under misère moving last loses, so it is winning.)
2. Any other square is winning if some move leads to a losing square, and losing if none does.

Moves only go up, so going down the board row by row never meets a move to an unknown square.
On 3×3, with W for winning, L for losing, and the number of moves left:

            L0           c3 has no move
         W1    W1        b3 and c2 can move to c3
      L2    W1    L2     so can b2. But a3 can only move to b3, and c1 to c2
         W3    W3        a2 can move to a3, and b1 to c1
            L4           every move from a1 leads to a W, so the second player wins

The game shows losing squares as *safe squares*: land on one and it is your opponent who loses.
"""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from gelfand.board import Board, has_own_moves, stuck_player_wins
from gelfand.boards.square import Place, Square
from gelfand.solving.best_try import BestTries
from gelfand.solving.grundy import grundy_values
from gelfand.solving.sweep import Sweep, can_sweep
from gelfand.text.errors import BadInput
from gelfand.words.choose import notation_of

MAX_INDUCTION_SIDE = 100
MAX_INDUCTION_STRIP = 3001  # squares, on a board of one rank


class Value(NamedTuple):
    """What a square is worth to the player who is about to move from it."""

    winning: bool
    remoteness: int  # the moves left, both sides' together


def backward_induction(board: Board) -> Iterator[tuple[Square, Value]]:
    """Every open square with its value, from the goal back to the start."""
    values: dict[Square, Value] = {}
    value_of = cache(Value)  # many squares share a value, so each is made only once
    for square in board.squares_from_goal():
        options = [values[move] for move in board.moves(square)]
        wins = [option.remoteness for option in options if not option.winning]
        if not options:
            value = value_of(stuck_player_wins(board), 0)
        elif wins:
            value = value_of(True, 1 + min(wins))  # the winner hurries
        else:
            longest = max(option.remoteness for option in options)
            value = value_of(False, 1 + longest)  # the loser delays
        values[square] = value
        yield square, value


# That is the whole method. The rest looks its answers up.


def solve(board: Board) -> "Solution":
    """Work out every square of the board."""
    if not isinstance(board, Board):
        raise BadInput("not_a_board", text=type(board).__name__)
    if not fits_induction(board):
        return _SweptSolution(board)
    try:
        return Solution(board, dict(backward_induction(board)))
    except KeyError as unknown:  # only a subclass's own moves can do this
        raise BadInput("move_must_climb", position=unknown.args[0]) from None


def fits_induction(board: Board) -> bool:
    longest = MAX_INDUCTION_STRIP if board.ranks == 1 else MAX_INDUCTION_SIDE
    return max(board.files, board.ranks) <= longest


class Solution:
    """The answers for one board. Get one from `solve`."""

    def __init__(self, board: Board, values: Mapping[Square, Value]) -> None:
        self.board = board
        self._values = values
        self.best_tries = BestTries(board, values)  # worked out only if they are asked for

    def is_winning(self, square: Place | str) -> bool:
        """Whether the player about to move from this square can force a win."""
        return self._value(square).winning

    def winning_moves(self, square: Place | str) -> tuple[Square, ...]:
        """The moves that land on a safe square, in the order of `board.moves`."""
        moves = self.board.moves(self.board.check(square))
        return tuple(self.board.check(move) for move in moves if not self.is_winning(move))

    def remoteness(self, square: Place | str) -> int:
        """Moves left, both sides' together, when the winner hurries and the loser delays."""
        return self._value(square).remoteness

    def best_move(self, square: Place | str) -> Square | None:
        """The fastest win, or else the best chance against a careless person.

        None when the game is over. Of equally good moves, the first.
        """
        if self.remoteness(square) == 0:
            return None
        if wins := self.winning_moves(square):
            return min(wins, key=self.remoteness)
        return self.best_tries.move_from(self.board.check(square))

    def grundy(self, square: Place | str) -> int:
        """The size of the Nim pile that this square is worth. It is 0 on a safe square."""
        if stuck_player_wins(self.board):
            raise BadInput("grundy_misere")
        if not fits_induction(self.board):
            raise BadInput("too_big_for_grundy", high=MAX_INDUCTION_SIDE)
        return self._grundy_values[self.board.check(square)]

    @cached_property
    def _grundy_values(self) -> dict[Square, int]:
        return grundy_values(self.board)

    def __repr__(self) -> str:
        """Its chart, for `print` and for a notebook's cell alike."""
        return "\n".join(notation_of(self.board).chart(self.is_winning))

    def _value(self, square: Place | str) -> Value:
        return self._values[self.board.check(square)]


class _SweptSolution(Solution):
    """For a board too big for the induction: who wins, but not how soon."""

    def __init__(self, board: Board) -> None:
        if not can_sweep(board):
            key = "too_big_for_own_moves" if has_own_moves(board) else "too_big_to_solve"
            raise BadInput(key, high=MAX_INDUCTION_SIDE, strip=MAX_INDUCTION_STRIP)
        super().__init__(board, {})
        self._sweep = Sweep(board)

    def is_winning(self, square: Place | str) -> bool:
        return not self._sweep.is_safe(self.board.check(square))

    def __repr__(self) -> str:
        return f"<Solution for {self.board!r}, too big to draw>"

    def _value(self, square: Place | str) -> Value:
        raise BadInput("too_big_to_count", high=MAX_INDUCTION_SIDE)
