"""Things that stand side by side get places in one long line, which is wrapped like text."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil

from gelfand.games.figures.figure import Area, Caption

LONGEST_UNWRAPPED = 13
CAPTION = 0.7  # the height of the numbers over each line


class WrappedLine:
    def __init__(self, count: int, width: float, height: float, below: float) -> None:
        """Make `count` places of that size, with some room `below` each."""
        count = max(1, count)
        lines = ceil(count / LONGEST_UNWRAPPED)
        self._columns = ceil(count / lines)
        self._place = Area(0, 0, width, height)
        self._pitch = CAPTION + height + below
        self.width = self._columns * width
        self.height = lines * self._pitch

    def place(self, index: int) -> Area:
        line, column = divmod(index, self._columns)
        return self._place._replace(
            left=column * self._place.width, top=line * self._pitch + CAPTION
        )

    def spans(self, indices: range) -> Iterator[Area]:
        """Yield a box around those places for each line that they lie in."""
        for _, in_line in groupby(map(self.place, indices), key=lambda box: box.top):
            boxes = list(in_line)
            yield boxes[0]._replace(width=len(boxes) * self._place.width)

    def caption(self, indices: range) -> Caption:
        """Write over those places how many they are."""
        span = next(self.spans(indices))
        return Caption(span._replace(top=span.top - CAPTION, height=CAPTION), str(len(indices)))
