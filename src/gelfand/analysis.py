"""A board's solution, worked out a little at a time so that the window never has to wait."""

from functools import cached_property, lru_cache
from itertools import islice

from gelfand.board import Board, Square
from gelfand.solver import Solution, Value, backward_induction

SQUARES_A_STEP = 100


class Analysis:
    """Call `work` until `ready`. Asking for an answer sooner finishes the work on the spot."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._values: dict[Square, Value] = {}
        self._rest = backward_induction(board)

    @property
    def ready(self) -> bool:
        return self.board.start in self._values  # the start is solved last

    def work(self) -> None:
        self._values.update(islice(self._rest, SQUARES_A_STEP))

    @cached_property
    def solution(self) -> Solution:
        self._values.update(self._rest)
        return Solution(self.board, self._values)

    @cached_property
    def safe(self) -> frozenset[Square]:
        self._values.update(self._rest)
        return frozenset(square for square, value in self._values.items() if not value.winning)

    @cached_property
    def longest(self) -> int:
        """The most moves that a well-played game can last, from any square."""
        self._values.update(self._rest)
        return max(value.remoteness for value in self._values.values())


@lru_cache(maxsize=2)
def analyse(board: Board) -> Analysis:
    """The analysis of a board, shared, so that playing it again costs nothing."""
    return Analysis(board)
