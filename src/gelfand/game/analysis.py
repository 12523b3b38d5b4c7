"""A board's solution, worked out a little at a time so that the window never has to wait."""

from functools import cached_property, lru_cache
from itertools import islice
from weakref import WeakValueDictionary

from gelfand.board import Board
from gelfand.game.survey import count_walls, most_moves
from gelfand.game.work import Work
from gelfand.solver import Solution, Value, backward_induction
from gelfand.square import Square

MOST_SQUARES_A_SLICE = 100
MOVES_A_SLICE = 4000


class NotSolvedYet(Exception):
    """An answer was asked for too soon. Finishing on the spot could hold the window for seconds."""


class Analysis:
    """Call `work` while it is `busy`, and ask for answers only once it is `ready`.

    The first slice is worked at once, and for a small board that is all.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self._values: dict[Square, Value] = {}
        self._rest = backward_induction(board)
        self._squares = board.files * board.ranks - count_walls(board)
        self._slice = max(1, min(MOST_SQUARES_A_SLICE, MOVES_A_SLICE // most_moves(board)))
        self._wanted: Square | None = None  # a lost square whose best try is being waited for
        self.work()

    def solving(self) -> Work[None]:
        while not self.ready:
            self.work()
            yield

    @property
    def ready(self) -> bool:
        return len(self._values) == self._squares

    @property
    def busy(self) -> bool:
        return not self.ready or self._wanted is not None

    def has_best_move(self, square: Square) -> bool:
        """Whether `best_move` would answer at once. If not, `work` starts on that square."""
        if not self.ready:
            return False
        if square in self.safe and not self.solution.best_tries.knows(square):
            self._wanted = square
            self.work()  # on a small board, once is enough
            return self._wanted is None
        return True

    def _check_ready(self) -> None:
        if not self.ready:
            raise NotSolvedYet(self.board)

    def has_hope(self, square: Square) -> bool:
        return self.solution.best_tries.has_hope(square)

    def work(self) -> None:
        """Solve a few more squares, and go on with the best try that is being waited for."""
        self._values.update(islice(self._rest, self._slice))
        for _ in range(self._slice):
            if self._wanted is None or self.solution.best_tries.knows(self._wanted):
                self._wanted = None
                break
            self.solution.best_tries.settle_one()

    @cached_property
    def solution(self) -> Solution:
        self._check_ready()
        return Solution(self.board, self._values)

    @cached_property
    def safe(self) -> frozenset[Square]:
        self._check_ready()
        return frozenset(square for square, (winning, _) in self._values.items() if not winning)

    @property
    def winning_seat(self) -> int:
        """0 if the first player can force a win, and 1 if the second can."""
        return int(self.board.start in self.safe)

    @cached_property
    def longest(self) -> int:
        """The most moves that a well-played game can last, from any square."""
        self._check_ready()
        return max(moves_left for _, moves_left in self._values.values())


_in_use: WeakValueDictionary[Board, Analysis] = WeakValueDictionary()


@lru_cache(maxsize=2)
def analyse(board: Board) -> Analysis:
    """The analysis of a board. Whoever asks while another holds it gets the same one."""
    analysis = _in_use.get(board) or Analysis(board)
    _in_use[board] = analysis
    return analysis
