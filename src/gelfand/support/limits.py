"""This file limits the size of a game, and reports progress while a large one is explored."""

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
MOST_BYTES_EACH = 200_000

MOST_COPIES = 200  # of a worksheet
QUIET_SECONDS = 1.0  # a game that is made sooner than this needs no report
REPORT_SECONDS = 0.25


def is_huge(position: object) -> bool:
    """Say whether a position, or one of a tuple's parts, is too large by itself."""
    size = sys.getsizeof(position)
    if isinstance(position, tuple):
        for part in position:
            if type(part) is not int or part.bit_length() > 64:  # most parts are small numbers
                size = max(size, sys.getsizeof(part))
    return size > MOST_BYTES_EACH


class Tally:
    """A tally counts a game's positions and moves, and refuses a game that is too large.

    Inside `with tally:` it also says how far it has got, if standard error is a terminal.
    """

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self.positions = 0
        self.moves = 0
        self._bytes = 0
        self._clock = clock
        self._next_report: float | None = None
        self._report = ""

    def add(self, call: object, moves: int, positions: int = 1, size: int = 0) -> None:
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
