"""A page is a list of things to draw. Lengths are in points, and y runs down from the top."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from gelfand.boards.square import Point
from gelfand.support.assets import font_file, runs
from gelfand.support.errors import shortened
from gelfand.support.typed import drawable

BLACK = 0.0
GREY = 0.4
LEADING = 1.35
SMALLEST_TYPE = 7
LONGEST_WARNING = 200  # characters
THICK = 2.2  # the line around the start, on a key

SPACE_BETWEEN_WORDS = re.compile(r" (?![\d, ]{0,40}\d\))")  # and not one in a name like (4, 2, 2)


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def at(self, across: float, down: float) -> Point:
        """Return the point at those shares of the width and the height."""
        return self.left + across * self.width, self.top + down * self.height

    def below(self, y: float) -> "Box":
        return self._replace(top=y, height=self.bottom - y)

    def at_most(self, height: float) -> "Box":
        return self._replace(height=min(self.height, height))

    def right_of(self, x: float) -> "Box":
        return self._replace(left=x, width=self.right - x)

    def grid(self, columns: int, rows: int, gap: float) -> list["Box"]:
        """Divide the box into equal cells, and return them in reading order."""
        width = (self.width + gap) / columns
        height = (self.height + gap) / rows
        return [
            Box(self.left + column * width, self.top + row * height, width - gap, height - gap)
            for row in range(rows)
            for column in range(columns)
        ]


class Line(NamedTuple):
    points: Sequence[Point]
    width: float = 0.6
    grey: float = BLACK


class Patch(NamedTuple):
    """A patch is a filled polygon."""

    points: Sequence[Point]
    grey: float


class Picture(NamedTuple):
    name: str  # in `draw/outlines.py`
    centre: Point
    half: float


class Text(NamedTuple):
    words: str
    left: float
    baseline: float
    size: float
    bold: bool


Item = Line | Patch | Picture | Text


def frame(box: Box, width: float = 0.6, grey: float = BLACK) -> Line:
    corners = [box.at(0, 0), box.at(1, 0), box.at(1, 1), box.at(0, 1)]
    return Line([*corners, corners[0]], width, grey)


@cache
def font(bold: bool, symbols: bool, /) -> TTFont:
    if bold and symbols:  # which have only one weight
        return font(False, True)
    file = font_file(bold, symbols)
    loaded = TTFont(file.stem, str(file))
    registerFont(loaded)
    return loaded


def missing_letters(words: str) -> str:
    """Name the characters that the fonts lack, each once."""
    missing = [
        letter
        for run, symbols in runs(drawable(words).replace("\n", ""))
        for letter in run
        if ord(letter) not in font(False, symbols).face.charToGlyph
    ]
    names = [f"{each} ({unicodedata.name(each, f'U+{ord(each):X}')})" for each in missing]
    return shortened(", ".join(dict.fromkeys(names)), LONGEST_WARNING)


def width_of(words: str, size: float, bold: bool = False) -> float:
    return sum(stringWidth(run, font(bold, symbols).fontName, size) for run, symbols in runs(words))


def wrap(words: str, size: float, bold: bool, width: float) -> list[str]:
    """Break at spaces, and inside a word that is longer than a line."""
    lines = []
    for paragraph in words.split("\n"):
        line = ""
        for word in SPACE_BETWEEN_WORDS.split(paragraph):
            longer = f"{line} {word}" if line else word
            if width_of(longer, size, bold) <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = ""
            for letter in word:
                if line and width_of(line + letter, size, bold) > width:
                    lines.append(line)
                    line = ""
                line += letter
        lines.append(line)
    return lines


@lru_cache(maxsize=512)
def _fitted(
    words: str, width: float, height: float, size: float, bold: bool
) -> tuple[list[str], float]:
    """Return the lines of a paragraph, and the size of type at which they fit, if any does."""
    words = drawable(words)
    lines = wrap(words, size, bold, width) if words else []
    while len(lines) * size * LEADING > height and size > SMALLEST_TYPE:
        size -= 0.5
        lines = wrap(words, size, bold, width)
    return lines, size


def height_of(words: str, box: Box, size: float, bold: bool = False) -> float:
    """Return the height that `Drawing.paragraph` would take."""
    lines, size = _fitted(words, box.width, box.height, size, bold)
    return len(lines) * size * LEADING


class Drawing:
    def __init__(self, size: tuple[float, float]) -> None:
        self.size = size
        self.items: list[Item] = []

    def add(self, *items: Item) -> None:
        self.items += items

    def label(
        self,
        words: str,
        at: Point,
        size: float,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "centre",
    ) -> None:
        """Write one line, with its middle at that height."""
        x, y = at
        share = {"left": 0, "centre": 0.5, "right": 1}[align]
        self.add(Text(words, x - share * width_of(words, size, bold), y + 0.36 * size, size, bold))

    def paragraph(self, words: str, box: Box, size: float, bold: bool = False) -> float:
        """Write from the top of a box, in smaller type if need be, and return where it ends.

        No word is ever left out. What cannot fit at all runs on below the box.
        """
        lines, size = _fitted(words, box.width, box.height, size, bold)
        for index, line in enumerate(lines):
            self.add(Text(line, box.left, box.top + (index * LEADING + 1) * size, size, bold))
        return box.top + len(lines) * size * LEADING
