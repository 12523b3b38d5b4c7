"""A face is what is written on a card. Lengths here are in ems: multiples of the type's size."""

import unicodedata
from typing import NamedTuple

from gelfand.draw.paper.drawing import Box, Drawing, width_of, wrap
from gelfand.support.errors import shortened
from gelfand.support.typed import drawable

LINE_HEIGHT = 1.15
WIDEST_LINE = 28  # of plain text, which then wraps

# A larger picture would not fit on a page even alone, so it is cut.
MOST_COLUMNS = 50
MOST_LINES = 30


class Face(NamedTuple):
    """A face is plain text, or a picture of several lines whose characters stand in columns."""

    lines: list[list[str]]  # the cells of each line. A line of plain text is a single cell
    width: float

    @property
    def height(self) -> float:
        return len(self.lines) * LINE_HEIGHT

    def draw(self, page: Drawing, box: Box, size: float) -> None:
        """Write the face in the middle of the box."""
        x, y = box.at(0.5, 0.5)
        left = x - self.width * size / 2
        top = y - self.height * size / 2
        column_width = self.width * size / max(1, *map(len, self.lines))
        for row, cells in enumerate(self.lines):
            middle = top + (row + 0.5) * LINE_HEIGHT * size
            for column, cell in enumerate(cells):
                if cell.strip():
                    page.label(cell, (left + (column + 0.5) * column_width, middle), size)


def faces_of(texts: list[str]) -> list[Face]:
    """Return the faces of one game's cards. If any has several lines, all share one grid."""
    texts = [drawable(text.expandtabs()) for text in texts]
    if not any("\n" in text for text in texts):
        return [_plain(text) for text in texts]
    pictures = [_cells(text) for text in texts]
    characters = {cell for picture in pictures for line in picture for cell in line}
    column_width = max((width_of(character, 1) for character in characters), default=0)
    return [Face(picture, max(map(len, picture)) * column_width) for picture in pictures]


def _plain(text: str) -> Face:
    lines = _first_lines(wrap(shortened(text, MOST_COLUMNS * MOST_LINES), 1, False, WIDEST_LINE))
    return Face([[line] for line in lines], max(width_of(line, 1) for line in lines))


def _cells(text: str) -> list[list[str]]:
    lines = _first_lines(text.split("\n"))
    return [_characters(shortened(line, MOST_COLUMNS)) for line in lines]


def _first_lines(lines: list[str]) -> list[str]:
    return lines if len(lines) <= MOST_LINES else [*lines[:MOST_LINES], "..."]


def _characters(line: str) -> list[str]:
    """Split a line into columns. An accent stays with its letter."""
    cells: list[str] = []
    for character in line:
        if cells and unicodedata.category(character) == "Mn":
            cells[-1] += character
        else:
            cells.append(character)
    return cells
