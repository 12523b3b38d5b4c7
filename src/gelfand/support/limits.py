"""The limits on a game's size, and the report of progress while a large one is explored."""

import gc
import sys
from collections.abc import Callable
from time import monotonic
from typing import Self

from gelfand.support.catalogue import plain_ascii, say
from gelfand.support.errors import BadInput

MOST_POSITIONS = 250_000
MOST_MOVES = 5_000_000
LONGEST_GAME = 10_000  # moves
# Positions that grow at every move would fill the memory before they met any limit above.
MOST_BYTES = 300_000_000
MOST_BYTES_EACH = 1_000_000
SMALLEST_SHARE = 0.02  # of a part whose own parts are worth measuring

MOST_COPIES = 200  # of a worksheet
QUIET_SECONDS = 1.0  # a game that is made sooner than this needs no report
REPORT_SECONDS = 0.25


def size_of(position: object) -> float:
    """Estimate the bytes that a position adds, with all its parts however they are nested.

    A part that several objects hold counts by its share, so that it is not paid for many times.
    """
    size: float = sys.getsizeof(position)
    waiting = [(position, 1.0)]
    for whole, its_share in waiting:
        for part in gc.get_referents(whole):
            holders = sys.getrefcount(part) - 3  # this loop and that call hold it too
            if holders < MOST_POSITIONS and not isinstance(part, type):  # not a constant, like 7
                share = its_share / max(1, holders)
                size += share * sys.getsizeof(part)
                if share > SMALLEST_SHARE and size <= MOST_BYTES_EACH:
                    waiting.append((part, share))
    return size


class Tally:
    """A tally counts a game's positions and moves, and refuses a game that is too large.

    Inside `with tally:` it also says how far it has got, if standard error is a terminal.
    """

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self.positions = 0
        self.moves = 0
        self._bytes = 0.0
        self._clock = clock
        self._next_report: float | None = None
        self._report = ""

    def add(self, call: object, moves: int, positions: int = 1, size: float = 0) -> None:
        """Count the moves that a call gave, and the new positions with their size in bytes."""
        self.positions += positions
        self.moves += moves
        self._bytes += size
        if self.positions > MOST_POSITIONS:
            raise BadInput("limit.positions", call=str(call), high=MOST_POSITIONS)
        if self.moves > MOST_MOVES:
            raise BadInput("limit.moves", call=str(call), high=MOST_MOVES)
        if self._bytes > MOST_BYTES:
            raise BadInput("limit.memory", call=str(call))
        if self._next_report is not None and self._clock() >= self._next_report:
            self._next_report = self._clock() + REPORT_SECONDS
            self._write(say("checks.progress", positions=self.positions, moves=self.moves))

    def __enter__(self) -> Self:
        if sys.stderr and sys.stderr.isatty():  # a program with no console has no stderr
            self._next_report = self._clock() + QUIET_SECONDS
        return self

    def __exit__(self, *error: object) -> None:
        self._next_report = None
        if self._report:
            self._write("")

    def _write(self, report: str) -> None:
        """Write over the last report, and leave the cursor at the start of the line."""
        padded = plain_ascii(report).ljust(len(self._report))
        print(padded, end="\r", file=sys.stderr, flush=True)
        self._report = report
