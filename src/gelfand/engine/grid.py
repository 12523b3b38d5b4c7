"""Reading a board's text as people really save it, without ever guessing at a doubtful row."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gelfand.text.errors import BadInput, quote

# What may stand between squares. A spreadsheet may also put quotes around each one.
_SEPARATORS = ' \t,;"\xa0\u3000'
_WITHOUT_SEPARATORS = str.maketrans("", "", _SEPARATORS)
_REST_OF_LINE = re.compile(r'[^\s,;"][^\n]*')  # from the first character that is no separator
_EMPTY_CELL = re.compile(r'(?:^|[,;\t])[ "]*(?=[,;\t])')
_BITS = str.maketrans(".#", "10")


class _Row(NamedTuple):
    line: int
    width: int
    mask: int
    gaps: int  # a hash of where its empty cells are


def parse_ranks(text: str, largest: int) -> tuple[int, list[int]]:
    """The number of files, and each rank's open squares as a mask, from rank 1 up."""
    if not isinstance(text, str):
        raise BadInput("not_text", text=type(text).__name__)
    rows: list[_Row] = []
    for number, line, squares in _board_lines(text):
        if stray := squares.lstrip(".#")[:1]:
            raise BadInput("stray", line=number, text=quote(stray))
        if len(squares) > largest or len(rows) == largest:
            raise BadInput("too_many_squares", line=number, high=largest)
        if rows and number > rows[-1].line + 1:
            raise BadInput("blank_line", line=rows[-1].line + 1)
        rows.append(_Row(number, len(squares), int(squares.translate(_BITS), 2), _gaps(line)))
    # The odd one out is blamed, even if it comes first.
    [(width, _)] = Counter(row.width for row in rows).most_common(1)
    [(gaps, _)] = Counter(row.gaps for row in rows).most_common(1)
    for row in rows:
        if row.width != width:
            raise BadInput("ragged", line=row.line, count=row.width, usual=width)
        if row.gaps != gaps:
            raise BadInput("empty_cell", line=row.line)
    return width, [row.mask for row in reversed(rows)]


def _board_lines(text: str) -> Iterator[tuple[int, str, str]]:
    """Each line that is neither blank nor the title: its number, itself, and its squares alone."""
    text = text.removeprefix("\ufeff")
    for line_end in "\r\r\n", "\r\n", "\r":
        text = text.replace(line_end, "\n")
    number, counted, title, found = 1, 0, 0, 0
    for match in _REST_OF_LINE.finditer(text):
        number, counted = number + text.count("\n", counted, match.start()), match.start()
        line = text[text.rfind("\n", 0, counted) + 1 : match.end()].strip()
        squares = line.translate(_WITHOUT_SEPARATORS)
        # An editor may have turned three dots into "…", which must not make a row a title.
        if not (title or found) and 2 * sum(map(squares.count, ".#…")) < len(squares):
            title = number
        else:
            found = number
            yield number, line, squares
    if not found:
        raise BadInput("only_a_title", line=title) if title else BadInput("empty")


def _gaps(line: str) -> int:
    """An empty column is only a margin, but one empty cell would shift the squares after it."""
    pieces = _EMPTY_CELL.split(line.rstrip(_SEPARATORS))[:-1]
    return hash(tuple(piece.count(".") + piece.count("#") for piece in pieces))
