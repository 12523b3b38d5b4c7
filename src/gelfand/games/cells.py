"""A picture that is a grid of characters, and keeps its shape, is played as a board of cells.

X to move      a caption
X | . | O     a3, b3 and c3. The spaces and the bars never change, so they are no cells
---+---+---
. | . | .
"""

import re
from collections.abc import Collection, Sequence
from itertools import zip_longest
from string import ascii_lowercase
from typing import NamedTuple

from gelfand.boards.square import Square
from gelfand.support.typed import drawable

LONGEST_SIDE = 26
RULED = re.compile(r"[\s|+=_:()\[\]\-\u2500-\u257f]")
COORDINATES = f"{ascii_lowercase} 0123456789 9876543210"
WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]")  # two different letters side by side


class CellGrid(NamedTuple):
    rows: tuple[int, ...]  # the lines of the picture that hold cells, from the top
    columns: tuple[int, ...]
    captions: tuple[int, ...]  # the lines that are text
    holes: frozenset[tuple[int, int]]  # the rows and columns where there is always a space

    def cells(self, picture: str) -> dict[Square, str]:
        """Return each cell's character. a1 is at the bottom left."""
        lines = _lines(picture)
        return {
            Square(file, rank): lines.get(row, "")[column : column + 1] or " "
            for rank, row in enumerate(reversed(self.rows))
            for file, column in enumerate(self.columns)
            if (row, column) not in self.holes
        }

    def caption(self, picture: str) -> str:
        lines = _lines(picture)
        return " · ".join(filter(None, (lines.get(row, "").strip() for row in self.captions)))


def grid_of(pictures: Collection[str], moves: Sequence[tuple[str, str]]) -> CellGrid | None:
    """Find the grid in all of a game's pictures, if they have one. `moves` is a sample of pairs."""
    by_line = zip_longest(*(picture.splitlines() for picture in pictures), fillvalue="")
    texts = [set(map(_as_drawn, set(line))) for line in by_line]  # all that each line ever says
    rows = [row for row, said in enumerate(texts) if len(said) > 1 or not _is_frame(*said)]
    captions = []
    for end in 0, -1:
        while rows and _is_caption(texts[rows[end]], rows[end], moves if rows[1:] else ()):
            captions.append(rows.pop(end))
    if not rows or any(_changes_length(texts[row]) for row in rows):
        return None
    width = max(len(text) for row in rows for text in texts[row])
    held = {
        (row, column): {text.ljust(width)[column] for text in texts[row]}
        for row in rows
        for column in range(width)
    }
    columns = []
    for column in range(width):
        down = [held[row, column] for row in rows]
        if max(map(len, down)) > 1 or not _is_frame("".join(map(min, down))):
            columns.append(column)
    characters = "".join("".join(held[row, column]) for row in rows for column in columns)
    shorter, longer = sorted([len(rows), len(columns)])
    is_a_list = shorter == 1 and re.search(r"[\d,]", characters)  # such as (3, 4, 5)
    changes = len(characters) > shorter * longer
    if is_a_list or not (changes and 2 <= longer <= LONGEST_SIDE):
        return None
    holes = frozenset(place for place, each in held.items() if each == {" "})
    return CellGrid(tuple(rows), tuple(columns), tuple(sorted(captions)), holes)


def _as_drawn(line: str) -> str:
    return drawable(line.expandtabs())


def _lines(picture: str) -> dict[int, str]:
    return dict(enumerate(map(_as_drawn, picture.splitlines())))


def _changes_length(texts: Collection[str]) -> bool:
    return len(set(map(len, texts))) > 1


def _is_frame(text: str) -> bool:
    """Say whether a row or a column that never changes is only ruled lines, or coordinates."""
    rest = RULED.sub("", text).lower()
    return not rest or (len(rest) > 1 and rest in COORDINATES)


def _is_caption(texts: Collection[str], row: int, moves: Sequence[tuple[str, str]]) -> bool:
    """Say whether a line has words, or else tells whose turn it is, by changing at every move."""
    tells_the_turn = len(texts) == 2 and len(moves) > 3
    tells_the_turn &= all(_lines(one).get(row) != _lines(other).get(row) for one, other in moves)
    return _changes_length(texts) or all(map(WORD.search, texts)) or tells_the_turn
