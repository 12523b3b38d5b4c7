"""Reading a board's text as people really save it, without ever guessing at a doubtful row."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gelfand.rules.walls import Walls
from gelfand.text.catalogue import Phrase
from gelfand.text.errors import BadInput, quote

LONGEST_LINE = 1_000_000  # characters: 50 for each square of the widest board

# What may stand between squares. A spreadsheet may also put quotes around each one.
_SEPARATORS = ' \t,;"\xa0\u3000'
_WITHOUT_SEPARATORS = str.maketrans("", "", _SEPARATORS)
_CELLS = str.maketrans("#;\t\xa0\u3000", ".,,__", ' "')  # a cell with a wide space is not empty
_BITS = str.maketrans(".#", "10")
_REST_OF_LINE = re.compile(r'[^\s,;"][^\n]*')  # from the first character that is no separator
_DELIMITER = re.compile("[,;\t]")
_FENCE = re.compile(r"(?:```+|~~~+)\w*")
_RULE = re.compile(r'(piece|start|mis[eè]re)[ "]*:(.*)', re.IGNORECASE)
_SWITCH = {"yes": True, "true": True, "no": False, "false": False}


class Grid(NamedTuple):
    walls: Walls
    title: str = ""
    piece: str | None = None  # these three are None unless the text names them
    start: str | None = None
    misere: bool | None = None
    warnings: tuple[Phrase, ...] = ()
    may_be_upside_down: bool = False


class _Line(NamedTuple):
    number: int
    text: str
    squares: str  # the text without separators
    after_cells: bool  # whether the blank lines above it are rows of empty cells


class _Row(NamedTuple):
    line: int
    width: int
    mask: int
    gaps: int  # a hash of where its empty cells are
    after_cells: bool


def read_grid(text: str, largest: int, top_left: bool = False) -> Grid:
    """A title, the rows and the rules, in that order. A Markdown fence may stand around them."""
    if not isinstance(text, str):
        raise BadInput("not_text", text=type(text).__name__)
    title: _Line | None = None
    rows: list[_Row] = []
    rules: dict[str, _Line] = {}
    fences, rows_ended = 0, False
    for line in _lines(text):
        if fences < 2 and _FENCE.fullmatch(line.squares):
            fences, rows_ended = fences + 1, bool(rows)
        elif rows and (rule := _RULE.fullmatch(line.text.strip(_SEPARATORS))):
            if (name := rule[1].lower().replace("è", "e")) in rules:
                raise BadInput("rule_twice", line=line.number, rule=name)
            rules[name], rows_ended = line._replace(text=rule[2].strip(_SEPARATORS)), True
        # An editor may have turned three dots into "…", which must not make a row a title.
        elif not (title or rows) and 2 * sum(map(line.squares.count, ".#…")) < len(line.squares):
            title = line
        elif rows_ended:
            raise BadInput("after_board", line=line.number)
        elif len(line.squares) > largest or len(rows) == largest:
            raise BadInput("too_many_squares", line=line.number, high=largest)
        else:
            rows.append(_row(line))
    if not rows:
        raise BadInput("only_a_title", line=title.number) if title else BadInput("empty")
    files, masks = _width(rows), [row.mask for row in rows]
    doubt = title and _doubt(title, files, len(rows), top_left)
    corners_open = masks[0] >> (files - 1) and masks[-1] & 1  # in a contest's reading
    piece, start = (rules[name].text if name in rules else None for name in ("piece", "start"))
    return Grid(
        Walls(files, tuple(masks if top_left else reversed(masks))),
        title.text.strip(_SEPARATORS) if title else "",
        piece,
        start,
        _switch(rules["misere"]) if "misere" in rules else None,
        (doubt,) if doubt else (),
        not top_left and bool(corners_open or (doubt and doubt.key == "doubt.top_left")),
    )


def _lines(text: str) -> Iterator[_Line]:
    """Those that are not blank."""
    text = text.removeprefix("\ufeff")
    for line_end in "\r\r\n", "\r\n", "\r":
        text = text.replace(line_end, "\n")
    number, last_end = 1, 0
    for match in _REST_OF_LINE.finditer(text):
        number += text.count("\n", last_end, match.start())
        begin = text.rfind("\n", 0, match.start()) + 1
        if match.end() - begin > LONGEST_LINE:
            raise BadInput("line_too_long", line=number, high=LONGEST_LINE)
        line, cells = text[begin : match.end()].strip(), _DELIMITER.search(text, last_end, begin)
        yield _Line(number, line, line.translate(_WITHOUT_SEPARATORS), bool(cells))
        last_end = match.end()


def _row(line: _Line) -> _Row:
    if stray := line.squares.lstrip(".#")[:1]:
        raise BadInput("stray", line=line.number, text=quote(stray))
    # Drop the comma before each square, and those that are left are the empty cells.
    cells = ("," + line.text.translate(_CELLS)).rstrip(",_")
    gaps = cells.replace(",.", ".").replace(",_", "_").replace("_", "").rstrip(".")
    mask = int(line.squares.translate(_BITS), 2)
    return _Row(line.number, len(line.squares), mask, hash(gaps), line.after_cells)


def _width(rows: list[_Row]) -> int:
    """That of every row. The odd one out is blamed, even if it comes first."""
    if not any(row.mask for row in rows) and any(row.gaps or row.after_cells for row in rows):
        raise BadInput("only_walls")
    pairs = list(pairwise(rows))
    if not all(b.line == a.line + 2 and not b.after_cells for a, b in pairs):  # double-spaced
        for above, below in pairs:
            if below.line > above.line + 1:
                raise BadInput("blank_line", line=above.line + 1)
    [(width, _)] = Counter(row.width for row in rows).most_common(1)
    [(gaps, _)] = Counter(row.gaps for row in rows).most_common(1)
    for row in rows:
        if row.gaps != gaps:  # an empty column is a margin, but one empty cell shifts its row
            raise BadInput("empty_cell", line=row.line)
        if row.width != width:
            raise BadInput("ragged", line=row.line, count=row.width, usual=width)
    return width


def _switch(line: _Line) -> bool:
    if line.text.lower() not in _SWITCH:
        raise BadInput("yes_or_no", line=line.number, text=quote(line.text))
    return _SWITCH[line.text.lower()]


def _doubt(title: _Line, files: int, ranks: int, top_left: bool) -> Phrase | None:
    """What else the line that was taken for a title might have been."""
    words = re.split(f"[{_SEPARATORS}]+", title.text[:200].strip(_SEPARATORS))
    if all(word.isdecimal() for word in words):
        if sorted(map(int, (words * 2)[:2])) == sorted([files, ranks]):
            return None if top_left else Phrase("doubt.top_left", line=title.number)
        if len(words) == 2:
            said = " ".join(words)
            return Phrase("doubt.size", line=title.number, said=said, files=files, ranks=ranks)
    marks = set(title.squares)
    if len(title.squares) == files and marks & set(".#") and len(marks - set(".#")) == 1:
        return Phrase("doubt.row", line=title.number)
    if _RULE.fullmatch(title.text.strip(_SEPARATORS)):
        return Phrase("doubt.rule", line=title.number)
    return None
