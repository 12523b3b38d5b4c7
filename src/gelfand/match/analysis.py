"""An analysis solves a game a little at a time, so that the window never has to wait."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from gelfand.game import Outcome, Position, Rules
from gelfand.games.solving.best_try import BestTries
from gelfand.match.slices import Job, Sliced
from gelfand.solver import Solution, Value, work_back

# A slice ends at whichever of these it reaches first.
MOVES_A_SLICE = 4000
POSITIONS_A_SLICE = 100
STEPS_A_SLICE = 1000  # of the work on a question

T = TypeVar("T")


class NotSolvedYet(Exception):
    """An answer was asked for too soon. Finishing on the spot could hold the window for seconds."""


class _CountingGame:
    """A stand-in for a game that counts the moves which it lists, as a measure of work."""

    def __init__(self, game: Rules) -> None:
        self._game = game
        self.listed = 0

    def moves(self, position: Position) -> Sequence[Position]:
        moves = self._game.moves(position)
        self.listed += len(moves)
        return moves

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)


class Analysis:
    """An analysis holds a game's solution, and works on slow questions about it.

    Call `next_slice` while it is `busy`, and ask for answers only once it is `ready`. The first
    slice is worked at once, and for a small game that is all.
    """

    def __init__(self, game: Rules) -> None:
        self.game = game
        self._values: dict[Position, Value] = {}
        self._safe: set[Position] = set()
        self.is_explored = False
        self.ready = False
        self._counting = _CountingGame(game)
        self._rest = work_back(cast(Rules, self._counting))
        self._jobs: dict[object, tuple[tuple[Hashable, ...], Job[Any]]] = {}  # by their question
        self._in_play: frozenset[Position] = frozenset()
        self.next_slice()

    def solving(self) -> Sliced[None]:
        """Work until the game is solved, pausing after each slice."""
        while not self.ready:
            self.next_slice()
            yield

    @property
    def positions(self) -> Collection[Position]:
        """Every position, from the end back."""
        self._check_ready()
        return self._values.keys()

    @property
    def positions_solved(self) -> int:
        return len(self._values)

    def moves(self, position: Position) -> Sequence[Position]:
        """List a position's moves for a question, and count them against its slice."""
        return self._counting.moves(position)

    @property
    def busy(self) -> bool:
        return not self.ready or not all(job.done for _, job in self._jobs.values())

    def ask(self, question: Callable[..., Sliced[T]], *about: Hashable) -> Job[T]:
        """Start on `question(self, *about)`, which yields for each position that it looks at.

        `next_slice` goes on with it, and on a small game it is done at once. Only the latest of
        each question is kept.
        """
        self._check_ready()
        if question not in self._jobs or self._jobs[question][0] != about:
            job = Job(question(self, *about))
            self._jobs[question] = about, job
            self._advance(job)
        return self._jobs[question][1]

    def reach(self, position: Position) -> Sliced[frozenset[Position]]:
        """Find the positions that one move or more can lead to."""
        reached: set[Position] = set()
        waiting = [position]
        while waiting:
            new = set(self.moves(waiting.pop())) - reached
            reached |= new
            waiting += new
            yield
        return frozenset(reached)

    def in_play(self) -> Sliced[frozenset[Position]]:
        """Find the positions that a game can visit."""
        if not self._in_play:
            start = self.game.start
            self._in_play = (yield from self.reach(start)) | {start}
        return self._in_play

    def has_best_move(self, position: Position) -> bool:
        """Say whether the best move is known. If not, `next_slice` starts on it."""
        return self.ready and (position not in self.safe or self.ask(_best_try, position).done)

    def _check_ready(self) -> None:
        if not self.ready:
            raise NotSolvedYet(self.game)

    def quickest_win(self, moves: Iterable[Position]) -> Position | None:
        """Return the first of these moves that wins soonest, if any wins."""
        return min(filter(self.safe.__contains__, moves), key=self.moves_left, default=None)

    def outcome(self, position: Position) -> Outcome:
        self._check_ready()
        return self._values[position].outcome

    def is_mistake(self, position: Position, move: Position) -> bool:
        """Say whether a move makes the outcome worse for the player who makes it."""
        kept = {"win": "loss", "draw": "draw", "loss": "win"}  # as the opponent then sees it
        return self.outcome(move) != kept[self.outcome(position)]

    def moves_left(self, position: Position) -> int:
        """Count the moves left, when the winner hurries and the loser delays."""
        return self._values[position].remoteness

    def next_slice(self) -> None:
        """Solve a few more positions, or go on with the questions that have been asked."""
        if not self.is_explored:
            self.is_explored = not self.game.explore_a_little()
        if self.is_explored and not self.ready:
            self._solve_some()
        for _, job in list(self._jobs.values()):
            self._advance(job)

    def _solve_some(self) -> None:
        enough = self._counting.listed + MOVES_A_SLICE
        for solved, (position, value) in enumerate(self._rest):
            self._values[position] = value
            if value.outcome == "loss":
                self._safe.add(position)
            if solved == POSITIONS_A_SLICE or self._counting.listed > enough:
                return
        self.ready = True

    def _advance(self, job: Job[Any]) -> None:
        enough = self._counting.listed + MOVES_A_SLICE
        for _ in range(STEPS_A_SLICE):
            if job.done or self._counting.listed > enough:
                return
            job.advance()

    @cached_property
    def solution(self) -> Solution:
        self._check_ready()
        solution = Solution(self.game, self._values)
        solution.best_tries = BestTries(cast(Rules, self._counting), self._values)
        return solution

    @cached_property
    def safe(self) -> frozenset[Position]:
        self._check_ready()
        return frozenset(self._safe)

    @cached_property
    def drawn(self) -> frozenset[Position]:
        return frozenset(each for each in self.positions if self.outcome(each) == "draw")

    @cached_property
    def winning(self) -> frozenset[Position]:
        return frozenset(self.positions) - self.safe - self.drawn

    @cached_property
    def endings(self) -> frozenset[Position]:
        self._check_ready()
        return frozenset(each for each, value in self._values.items() if not value.remoteness)

    @property
    def winning_seat(self) -> int:
        """The seat that can force a win: 0 or 1. Only a game with no draws has one."""
        return int(self.game.start in self.safe)

    @cached_property
    def longest(self) -> int:
        """The most moves that a well-played game can last, from any position."""
        self._check_ready()
        return max(value.remoteness for value in self._values.values())


def _best_try(analysis: Analysis, position: Position) -> Sliced[None]:
    best_tries = analysis.solution.best_tries
    while not best_tries.knows(position):
        best_tries.work_out_next()
        yield


_in_use: WeakValueDictionary[Rules, Analysis] = WeakValueDictionary()


@lru_cache(maxsize=2)
def analyse(game: Rules) -> Analysis:
    """Return the analysis of a game. All who use one game at the same time share one analysis."""
    analysis = _in_use.get(game) or Analysis(game)
    _in_use[game] = analysis
    return analysis
