"""Board files, read as people really save them, with no guess at a doubtful row."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from gelfand.boards.piece import LONGEST_ON_A_STRIP
from gelfand.boards.walls import MAX_SIDE, Walls
from gelfand.support.catalogue import Phrase
from gelfand.support.errors import BadInput, quote

SQUARES, COUNTERS, RACE = "squares", "counters", "race"  # the ways to name a board's positions
LONGEST_LINE = 1_000_000  # characters: 50 for each square of the widest board

# What may stand between squares. A spreadsheet may also put quotes around each one.
_SEPARATORS = ' \t,;"\xa0\u3000'
_WITHOUT_SEPARATORS = str.maketrans("", "", _SEPARATORS)
_CELLS = str.maketrans("#;\t\xa0\u3000", ".,,__", ' "')  # a cell with a wide space is not empty
_BITS = str.maketrans(".#", "10")
_REST_OF_LINE = re.compile(r'[^\s,;"][^\n]*')  # from the first character that is no separator
_DELIMITER = re.compile("[,;\t]")
_FENCE = re.compile(r"(?:```+|~~~+)\w*")
_RULE = re.compile(r'(piece|start|mis[eè]re|counters|race)[ "]*:(.*)', re.IGNORECASE)
_SWITCH = {"yes": True, "true": True, "no": False, "false": False}


class Grid(NamedTuple):
    """A grid is all that was read from a board file."""

    walls: Walls
    title: str = ""
    piece: str | None = None  # these three are None unless the text names them
    start: str | None = None
    misere: bool | None = None
    warnings: tuple[Phrase, ...] = ()
    may_be_upside_down: bool = False
    told_in: str = SQUARES

    @contextmanager
    def suggesting_top_left(self) -> Iterator[None]:
        """If the start or the goal turns out to be a wall, say that a1 may be at the top left."""
        try:
            yield
        except BadInput as error:
            on_a_wall = error.key in ("is_wall", "wall_on_start", "wall_on_goal")
            if on_a_wall and self.may_be_upside_down:
                raise BadInput("upside_down", problem=error.phrase) from None
            raise


class _Line(NamedTuple):
    number: int
    text: str
    squares: str  # the text without separators. For a rule, the whole line
    after_cells: bool  # whether the blank lines above it are rows of empty cells


class _Row(NamedTuple):
    line: int
    width: int
    mask: int
    gaps: int  # a hash of where its empty cells are
    after_cells: bool


def read_grid(text: str, largest: int, top_left: bool = False) -> Grid:
    """Read a title, the rows and the rules, in that order. A Markdown fence may surround them."""
    if not isinstance(text, str):
        raise BadInput("not_text", text=type(text).__name__)
    title, rows, rules = _sections(text, largest)
    _check_spacing(rows)
    files = _width(rows)
    masks = [row.mask for row in rows]
    told_in = _told_in(rules)
    is_one_pile = told_in != SQUARES and len(rows) == 1
    widest = LONGEST_ON_A_STRIP + 1 if is_one_pile else largest
    if files > max(largest, widest):
        raise BadInput("too_many_squares", line=rows[0].line, high=widest)
    doubt = _title_warning(title, files, len(rows), top_left) if title else None
    return Grid(
        walls=Walls(files, tuple(masks if top_left else reversed(masks))),
        title=title.text.strip(_SEPARATORS) if title else "",
        piece=rules["piece"].text if "piece" in rules else None,
        start=rules["start"].text if "start" in rules else None,
        misere=_switch(rules["misere"], "misere") if "misere" in rules else None,
        warnings=tuple(filter(None, [doubt, _piece_warning(rules.get("piece"))])),
        told_in=told_in,
        may_be_upside_down=not top_left and _could_start_top_left(masks, files, doubt),
    )


def _told_in(rules: dict[str, _Line]) -> str:
    chosen = [name for name in (COUNTERS, RACE) if name in rules and _switch(rules[name], name)]
    if len(chosen) > 1:
        raise BadInput("race_and_counters", line=rules[RACE].number)
    return chosen[0] if chosen else SQUARES


def notation_line(told_in: str) -> str:
    """Return the line of a board file that says how its positions are named."""
    return "" if told_in == SQUARES else f"{told_in}: yes\n"


def _sections(text: str, largest: int) -> tuple[_Line | None, list[_Row], dict[str, _Line]]:
    """Sort the lines into a title, at least one row, and the value of each rule by its name."""
    title: _Line | None = None
    rows: list[_Row] = []
    rules: dict[str, _Line] = {}
    fences = 0
    rows_ended = False
    for line in _lines(text):
        if fences < 2 and _FENCE.fullmatch(line.squares):
            fences += 1
            rows_ended = bool(rows)
        elif rows and (rule := _rule(line)):
            name, value = rule
            if name in rules:
                raise BadInput("rule_twice", line=line.number, rule=name)
            rules[name] = line._replace(text=value, squares=line.text)
            rows_ended = True
        elif not title and not rows and _looks_like_title(line):
            title = line
        elif rows_ended:
            raise BadInput("after_board", line=line.number)
        elif len(line.squares) > MAX_SIDE or len(rows) == largest:
            raise BadInput("too_many_squares", line=line.number, high=largest)
        else:
            rows.append(_row(line))
    if not rows:
        raise BadInput("only_a_title", line=title.number) if title else BadInput("empty")
    return title, rows, rules


def _rule(line: _Line) -> tuple[str, str] | None:
    """Return the name and value in a line such as "piece: rook", or None if it is no rule."""
    match = _RULE.fullmatch(line.text.strip(_SEPARATORS))
    if not match:
        return None
    name = match[1].lower().replace("è", "e")
    value = match[2].strip(_SEPARATORS)
    return name, value


def _piece_warning(line: _Line | None) -> Phrase | None:
    """Warn of `piece:,1,2`, where a spreadsheet's cells 1 and 2 read as the one step 1,2."""
    if line and re.search(r':[ "]*,[^"]*[0-9],-?[0-9]', line.squares):
        return Phrase("doubt.piece", line=line.number, text=quote(line.text))
    return None


def _looks_like_title(line: _Line) -> bool:
    """Say whether fewer than half of the line's characters stand for squares."""
    # An editor may have turned three dots into "…", which must not make a row a title.
    squares = sum(line.squares.count(mark) for mark in ".#…")
    return 2 * squares < len(line.squares)


def _could_start_top_left(masks: list[int], files: int, doubt: Phrase | None) -> bool:
    """Say whether the board may run from top left to bottom right, as in programming contests."""
    if doubt and doubt.key == "doubt.top_left":
        return True
    top_left_open = masks[0] >> (files - 1)
    bottom_right_open = masks[-1] & 1
    return bool(top_left_open and bottom_right_open)


def _lines(text: str) -> Iterator[_Line]:
    """Yield the lines that are not blank, each with its number in the text."""
    text = text.removeprefix("\ufeff")
    for line_end in "\r\r\n", "\r\n", "\r":
        text = text.replace(line_end, "\n")
    number = 1
    last_end = 0
    for match in _REST_OF_LINE.finditer(text):
        number += text.count("\n", last_end, match.start())
        begin = text.rfind("\n", 0, match.start()) + 1
        if match.end() - begin > LONGEST_LINE:
            raise BadInput("line_too_long", line=number, high=LONGEST_LINE)
        line = text[begin : match.end()].strip()
        after_cells = bool(_DELIMITER.search(text, last_end, begin))
        yield _Line(number, line, line.translate(_WITHOUT_SEPARATORS), after_cells)
        last_end = match.end()


def _row(line: _Line) -> _Row:
    stray = line.squares.lstrip(".#")[:1]
    if stray:
        raise BadInput("stray", line=line.number, text=quote(stray))
    # Drop the comma before each square, and those that are left are the empty cells.
    cells = ("," + line.text.translate(_CELLS)).rstrip(",_")
    gaps = cells.replace(",.", ".").replace(",_", "_").replace("_", "").rstrip(".")
    mask = int(line.squares.translate(_BITS), 2)
    return _Row(line.number, len(line.squares), mask, hash(gaps), line.after_cells)


def _check_spacing(rows: list[_Row]) -> None:
    """Refuse a sheet of only walls and empty cells, and a blank line among single-spaced rows."""
    only_walls = not any(row.mask for row in rows)
    if only_walls and any(row.gaps or row.after_cells for row in rows):
        raise BadInput("only_walls")
    pairs = list(pairwise(rows))
    double_spaced = all(
        below.line == above.line + 2 and not below.after_cells for above, below in pairs
    )
    if double_spaced:
        return
    for above, below in pairs:
        if below.line > above.line + 1:
            raise BadInput("blank_line", line=above.line + 1)


def _width(rows: list[_Row]) -> int:
    """Return the width that all rows share. If one differs, the message names that row."""
    [(width, _)] = Counter(row.width for row in rows).most_common(1)
    [(gaps, _)] = Counter(row.gaps for row in rows).most_common(1)
    for row in rows:
        if row.gaps != gaps:  # an empty column is a margin, but one empty cell shifts its row
            raise BadInput("empty_cell", line=row.line)
        if row.width != width:
            raise BadInput("ragged", line=row.line, count=row.width, usual=width)
    return width


def _switch(line: _Line, rule: str) -> bool:
    if line.text.lower() not in _SWITCH:
        raise BadInput("yes_or_no", line=line.number, rule=rule, text=quote(line.text))
    return _SWITCH[line.text.lower()]


def _title_warning(title: _Line, files: int, ranks: int, top_left: bool) -> Phrase | None:
    """Return a warning if the line taken for a title might be a size, a row or a rule."""
    words = re.split(f"[{_SEPARATORS}]+", title.text[:200].strip(_SEPARATORS))
    if all(word.isdecimal() for word in words):
        sides = words * 2 if len(words) == 1 else words[:2]  # one number is a square's side
        if sorted(map(int, sides)) == sorted([files, ranks]):
            return None if top_left else Phrase("doubt.top_left", line=title.number)
        if len(words) == 2:
            said = " ".join(words)
            return Phrase("doubt.size", line=title.number, said=said, files=files, ranks=ranks)
    marks = set(title.squares)
    strays = marks - set(".#")
    if len(title.squares) == files and marks & set(".#") and len(strays) == 1:
        return Phrase("doubt.row", line=title.number)
    if _rule(title):
        return Phrase("doubt.rule", line=title.number)
    return None
