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

from gelfand.boards.square import Square, file_name
from gelfand.support.typed import drawable

LONGEST_SIDE = 26
RULED = re.compile(r"[\s|+=_:()\[\]\-\u2500-\u257f]")
COORDINATES = f"{ascii_lowercase} 0123456789 9876543210"
WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]")  # two different letters side by side
LABEL = re.compile("[A-Za-z0-9]")

Lines = dict[int, set[str]]  # all that each line of the pictures ever says, by its row


class CellGrid(NamedTuple):
    rows: tuple[int, ...]  # the lines of the picture that hold cells, from the top
    columns: tuple[int, ...]
    captions: tuple[int, ...]  # the lines that are text, or have text after their cells
    width: int  # of a line of cells, with its frame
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
        texts = []
        for row in self.captions:
            start = self.width if row in self.rows else 0
            texts.append(lines.get(row, "")[start:].strip())
        return " · ".join(filter(None, texts))

    def with_coordinates(self, picture: str) -> list[str]:
        """Add the rows' numbers and the columns' letters, in the place of any of its own."""
        ranks = {row: rank for rank, row in enumerate(reversed(self.rows), 1)}
        files = {column: file_name(file) for file, column in enumerate(self.columns)}
        lines = []
        foot = 0
        for row, line in _lines(picture).items():
            if row in ranks:
                lines.append(f"{ranks[row]:>2} {self._without_labels(line)}")
            elif row in self.captions or not LABEL.search(line):
                lines.append(f"   {line}")
            if row in ranks or (line.strip() and row not in self.captions):
                foot = len(lines)
        letters = "".join(files.get(column, " ") for column in range(max(files) + 1))
        lines.insert(foot, f"   {letters}")
        return lines

    def _without_labels(self, line: str) -> str:
        def kept(label: re.Match[str]) -> str:
            is_a_label = label.start() < self.width and label.start() not in self.columns
            return " " if is_a_label else label[0]

        return LABEL.sub(kept, line)


def grid_of(pictures: Collection[str], moves: Sequence[tuple[str, str]]) -> CellGrid | None:
    """Find the grid in all of a game's pictures, if they have one. `moves` is a sample of pairs."""
    by_line = zip_longest(*(picture.splitlines() for picture in pictures), fillvalue="")
    every_line = enumerate(set(map(_as_drawn, set(line))) for line in by_line)
    lines = {row: said for row, said in every_line if len(said) > 1 or not _is_frame(*said)}
    texts, captions = _cells_and_captions(lines, moves)
    if not texts or any(map(_changes_length, texts.values())):
        return None
    rows = list(texts)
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
    return CellGrid(tuple(rows), tuple(columns), tuple(captions), width, holes)


def _cells_and_captions(lines: Lines, moves: Sequence[tuple[str, str]]) -> tuple[Lines, list[int]]:
    """Return the lines of cells, without any words after them, and the rows that have text."""
    sample = moves if len(lines) > 1 else ()
    worded = {row for row, said in lines.items() if _is_caption(said, row, sample)}
    worded |= _scores({row: said for row, said in lines.items() if row not in worded})
    plain = {text for row, said in lines.items() if row not in worded for text in said}
    if not plain:
        return {}, []
    shortened = {row: cells for row in worded if (cells := _cells_before_words(lines[row], plain))}
    with_cells = [row for row in lines if row not in worded or row in shortened]
    inside = range(with_cells[0], with_cells[-1] + 1)
    captions = [row for row in lines if row not in inside or row in shortened]
    return {row: said for row, said in (lines | shortened).items() if row in inside}, captions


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


def _scores(texts: Lines) -> set[int]:
    """Return the lines where a digit changes, unless the whole board is one of numbers."""
    changing = [row for row in texts if len(texts[row]) > 1]
    numbered = {row for row in changing if len({re.sub(r"\D", "", it) for it in texts[row]}) > 1}
    return numbered if len(numbered) < len(changing) else set()


def _cells_before_words(texts: Collection[str], plain: Collection[str]) -> set[str]:
    """Return how a line with words begins, if that is like the `plain` lines of cells."""
    width = max(map(len, plain))
    starts = {text[:width] for text in texts}
    ends = {text[width:] for text in texts}
    has_words_after = any(ends) and not any(end[:1].strip() for end in ends)
    new = "".join(set().union(*starts) - set().union(*plain))
    is_alike = re.fullmatch(r"\d?", new)  # only the row's number may be new
    return starts if width > 1 and len(starts) > 1 and has_words_after and is_alike else set()
