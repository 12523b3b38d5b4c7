"""The library's answers: from the induction, or from the sweep where a board is too big for it."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from gelfand.board import Board
from gelfand.engine.chart import chart
from gelfand.engine.masks import has
from gelfand.engine.sweep import can_sweep, sweep
from gelfand.solver import Value, backward_induction
from gelfand.square import Place, Square
from gelfand.text.errors import BadInput

if TYPE_CHECKING:
    from gelfand.engine.slips import Slips

MAX_INDUCTION_SIDE = 100


class Solution:
    """The answers for one board. Get one from `solve`."""

    def __init__(self, board: Board, values: Mapping[Square, Value]) -> None:
        self.board = board
        self._values = values

    def is_winning(self, square: Place | str) -> bool:
        """Whether the player about to move from this square can force a win."""
        return self._value(square)[0]

    def winning_moves(self, square: Place | str) -> tuple[Square, ...]:
        """The moves that land on a safe square, in the order of `board.moves`."""
        return tuple(move for move in self.board.moves(square) if not self.is_winning(move))

    def remoteness(self, square: Place | str) -> int:
        """Moves left, both sides' together, when the winner hurries and the loser delays."""
        return self._value(square)[1]

    def best_move(self, square: Place | str) -> Square | None:
        """The fastest win, or else the best chance against a person who slips.

        None when the game is over. Of equally good moves, the first.
        """
        if not self.remoteness(square):
            return None
        if wins := self.winning_moves(square):
            return min(wins, key=self.remoteness)
        return self._slips.best_try(self.board.check(square))

    def __repr__(self) -> str:
        """Its chart, for `print` and for a notebook's cell alike."""
        if not fits_induction(self.board):
            return f"<Solution for {self.board!r}, too big to draw>"
        return "\n".join(chart(self.board, self.is_winning))

    @cached_property
    def _slips(self) -> "Slips":
        from gelfand.engine.slips import Slips  # fractions are slow to import

        return Slips(self.board, self._values)

    def _value(self, square: Place | str) -> Value:
        return self._values[self.board.check(square)]


class _SweptSolution(Solution):
    """For a board too big for the induction: who wins, but not how soon."""

    def __init__(self, board: Board) -> None:
        super().__init__(board, {})
        self._safe = sweep(board)

    def is_winning(self, square: Place | str) -> bool:
        return not has(self.board.files, self._safe, self.board.check(square))

    def _value(self, square: Place | str) -> Value:
        raise BadInput("too_big_to_count", high=MAX_INDUCTION_SIDE)


def fits_induction(board: Board) -> bool:
    return max(board.files, board.ranks) <= MAX_INDUCTION_SIDE


def solve(board: Board) -> Solution:
    """Work out every square of the board."""
    if not isinstance(board, Board):
        raise BadInput("not_a_board", text=type(board).__name__)
    if not fits_induction(board):
        if not can_sweep(board):
            raise BadInput("too_big_to_solve", high=MAX_INDUCTION_SIDE)
        return _SweptSolution(board)
    try:
        return Solution(board, dict(backward_induction(board)))
    except KeyError as unknown:  # only a subclass's own moves can do this
        raise BadInput("move_must_climb", square=unknown.args[0]) from None
