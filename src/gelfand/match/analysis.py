"""A board's solution, worked out a little at a time so that the window never has to wait."""

from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from gelfand.game import Position, Rules
from gelfand.match.slices import Job, Sliced
from gelfand.solver import Solution, Value, backward_induction

MOST_SQUARES_A_SLICE = 100
MOVES_A_SLICE = 4000
SAMPLED = 8  # squares, whose moves tell how many will fit in a slice

T = TypeVar("T")


class NotSolvedYet(Exception):
    """An answer was asked for too soon. Finishing on the spot could hold the window for seconds."""


class Analysis:
    """Call `next_slice` while it is `busy`, and ask for answers only once it is `ready`.

    The first slice is worked at once, and for a small board that is all.
    """

    def __init__(self, game: Rules) -> None:
        self.game = game
        self._values: dict[Position, Value] = {}
        self._rest = backward_induction(game)
        positions = list(game.positions_from_end())
        self._squares = len(positions)
        sample = positions[:: -(1 + len(positions) // SAMPLED)]
        most_moves = max(1, *(len(game.moves(position)) for position in sample))
        self._affordable = max(1, MOVES_A_SLICE // most_moves)  # squares, in one slice
        self._jobs: dict[object, tuple[tuple[Hashable, ...], Job[Any]]] = {}  # by their question
        self._in_play: frozenset[Position] = frozenset()
        self.next_slice()

    def solving(self) -> Sliced[None]:
        while not self.ready:
            self.next_slice()
            yield

    @property
    def ready(self) -> bool:
        return len(self._values) == self._squares

    @property
    def busy(self) -> bool:
        return not self.ready or not all(job.done for _, job in self._jobs.values())

    def ask(self, question: Callable[..., Sliced[T]], *about: Hashable) -> Job[T]:
        """Start on `question(self, *about)`, which yields for each square that it looks at.

        `next_slice` goes on with it, and on a small board it is done at once. Only the latest of
        each question is kept.
        """
        self._check_ready()
        if question not in self._jobs or self._jobs[question][0] != about:
            job = Job(question(self, *about))
            self._jobs[question] = about, job
            job.advance(self._affordable)
        return self._jobs[question][1]

    def reach(self, position: Position) -> Sliced[frozenset[Position]]:
        """Find the squares that one move or more can lead to."""
        reached: set[Position] = set()
        waiting = [position]
        while waiting:
            new = set(self.game.moves(waiting.pop())) - reached
            reached |= new
            waiting += new
            yield
        return frozenset(reached)

    def in_play(self) -> Sliced[frozenset[Position]]:
        """Find the squares that a game can visit."""
        if not self._in_play:
            start = self.game.start
            self._in_play = (yield from self.reach(start)) | {start}
        return self._in_play

    def has_best_move(self, position: Position) -> bool:
        """Whether `best_move` would answer at once. If not, `next_slice` starts on that square."""
        return self.ready and (position not in self.safe or self.ask(_best_try, position).done)

    def _check_ready(self) -> None:
        if not self.ready:
            raise NotSolvedYet(self.game)

    def has_hope(self, position: Position) -> bool:
        return self.solution.best_tries.has_hope(position)

    def next_slice(self) -> None:
        """Solve a few more squares, or go on with the questions that have been asked."""
        self._values.update(islice(self._rest, min(self._affordable, MOST_SQUARES_A_SLICE)))
        for _, job in list(self._jobs.values()):
            job.advance(self._affordable)

    @cached_property
    def solution(self) -> Solution:
        self._check_ready()
        return Solution(self.game, self._values)

    @cached_property
    def safe(self) -> frozenset[Position]:
        self._check_ready()
        return frozenset(position for position, (winning, _) in self._values.items() if not winning)

    @cached_property
    def endings(self) -> frozenset[Position]:
        self._check_ready()
        return frozenset(position for position, (_, left) in self._values.items() if not left)

    @property
    def winning_seat(self) -> int:
        """0 if the first player can force a win, and 1 if the second can."""
        return int(self.game.start in self.safe)

    @cached_property
    def longest(self) -> int:
        """The most moves that a well-played game can last, from any square."""
        self._check_ready()
        return max(moves_left for _, moves_left in self._values.values())


def _best_try(analysis: Analysis, position: Position) -> Sliced[None]:
    best_tries = analysis.solution.best_tries
    while not best_tries.knows(position):
        best_tries.settle_one()
        yield


_in_use: WeakValueDictionary[Rules, Analysis] = WeakValueDictionary()


@lru_cache(maxsize=2)
def analyse(game: Rules) -> Analysis:
    """The analysis of a board. Whoever asks while another holds it gets the same one."""
    analysis = _in_use.get(game) or Analysis(game)
    _in_use[game] = analysis
    return analysis
