"""Things that stand side by side get places in one long line, which is wrapped like text."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from gelfand.games.figures.figure import Area, Caption

LONGEST_UNWRAPPED = 13
MOST_APART = 4
CAPTION = 0.7  # the height of the numbers over each line


class WrappedLine:
    def __init__(self, rows: Sequence[int], width: float, height: float, below: float) -> None:
        """Make places of that size for the rows of the start, with some room `below` each.

        A few rows each get lines of their own.
        """
        if len(rows) > MOST_APART or not any(rows):
            rows = [max(1, sum(rows))]
        columns = max(ceil(row / ceil(row / LONGEST_UNWRAPPED)) for row in rows if row)
        self._places: list[Area] = []
        self.width = columns * width
        self.height = 0.0
        for row in rows:
            for first in range(0, row, columns):
                lefts = (column * width for column in range(min(columns, row - first)))
                self._places += [Area(left, self.height + CAPTION, width, height) for left in lefts]
                self.height += CAPTION + height + below

    def place(self, index: int) -> Area:
        return self._places[index]

    def spans(self, indices: range) -> Iterator[Area]:
        """Yield a box around those places for each line that they lie in."""
        for _, in_line in groupby(map(self.place, indices), key=lambda box: box.top):
            boxes = list(in_line)
            yield boxes[0]._replace(width=len(boxes) * boxes[0].width)

    def caption(self, indices: range) -> Caption:
        """Write over those places how many they are."""
        span = next(self.spans(indices))
        return Caption(span._replace(top=span.top - CAPTION, height=CAPTION), str(len(indices)))
