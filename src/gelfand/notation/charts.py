"""Games drawn in plain text."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from gelfand.board import Board
from gelfand.boards.square import Square, file_name
from gelfand.support.typed import as_shown

WIDTH = 79  # characters to a line
GAP = "   "
MOST_SHOWN = 12  # squares a side. Of a larger board, only the part ahead of the piece is drawn


def of_a_grid(
    board: Board, outcome: Callable[[Square], str], file_names: list[str], rank_names: list[str]
) -> Iterator[str]:
    """Draw a solved board, laid out like a board file, with the start in brackets."""

    def mark(place: Square) -> str:
        if board.is_wall(place):
            return "#"
        return "." if outcome(place) == "win" else "*"

    here = board.start
    margin = max(map(len, rank_names))
    for rank in reversed(range(board.ranks)):
        marks = [mark(Square(file, rank)) for file in range(board.files)]
        row = list(f" {' '.join(marks)} ")
        if rank == here.rank:
            row[2 * here.file] = "["
            row[2 * here.file + 2] = "]"
        yield f"{rank_names[rank]:>{margin}} {''.join(row)}".rstrip()
    # A name of several letters is written downwards.
    depth = max(map(len, file_names))
    for letters in zip(*(name.rjust(depth) for name in file_names), strict=True):
        yield " " * (margin + 2) + " ".join(letters)


def of_a_track(
    board: Board, outcome: Callable[[Square], str], squares: dict[int, Square]
) -> Iterator[str]:
    """Draw a solved track from its lowest number up, ten to a line. Safe numbers get a star."""
    width = len(str(max(squares))) + 4
    for _, ten in groupby(squares, lambda number: number // 10):
        cells = []
        for number in ten:
            place = squares[number]
            name = f"[{number}]" if place == board.start else str(number)
            cells.append((name + (" " if outcome(place) == "win" else "*")).rjust(width))
        yield "".join(cells).rstrip()


def on_its_corner(board: Board, here: Square) -> Iterator[str]:
    """Draw the board on its corner, as in the window, with coordinates along the lower edges."""
    files = _shown(board.files, here.file)
    ranks = _shown(board.ranks, here.rank)
    marks = dict.fromkeys(board.moves(here), "o") | {board.goal: "F", here: "@"}
    cells: dict[tuple[int, int], str] = {}
    for file in files:
        for rank in ranks:
            is_wall = board.is_wall((file, rank))
            cells[file, rank] = "#" if is_wall else marks.get(Square(file, rank), ".")
    for file in files:
        cells[file, ranks[0] - 1] = file_name(file)
    for rank in ranks:
        cells[files[0] - 1, rank] = str(rank + 1)
    lines: dict[int, str] = {}
    for (file, rank), mark in sorted(cells.items()):
        row = file + rank
        column = 3 * (file - files[0] + ranks[-1] - rank + 1) + 1
        lines[row] = lines.get(row, "").ljust(column) + mark
    return (lines[row] for row in sorted(lines, reverse=True))


def of_rows(rows: Sequence[Sequence[str]]) -> list[str]:
    """Draw a map's rows of cards, each centred. If any needs several lines, all stand apart."""
    wrapped = [_wrapped(row) for row in rows]
    width = min(WIDTH, max(len(line) for row in wrapped for line in row))
    stand_apart = any(len(row) > 1 for row in wrapped)
    lines: list[str] = []
    for row in wrapped:
        if lines and stand_apart:
            lines.append("")
        lines += [line.center(width).rstrip() for line in row]
    return lines


def _wrapped(cards: Sequence[str]) -> list[str]:
    lines = [cards[0]]
    for card in cards[1:]:
        if len(lines[-1] + GAP + card) <= WIDTH:
            lines[-1] += GAP + card
        else:
            lines.append(card)
    return lines


def in_columns(items: Sequence[str]) -> list[str]:
    """Lay out the items in as many columns as fit, to be read across."""
    width = max(map(len, items), default=0)
    across = max(1, WIDTH // (width + len(GAP)))
    cells = [GAP + item.ljust(width) for item in items]
    return ["".join(cells[at : at + across]).rstrip() for at in range(0, len(cells), across)]


def of_a_picture(picture: str) -> list[str]:
    """Return the lines of a person's picture, with nothing in them that a terminal would obey."""
    return as_shown(picture.expandtabs()).splitlines()


def _shown(side: int, at: int) -> range:
    """Return the files or ranks to draw, given how many there are and the piece's own."""
    first = max(0, min(at, side - MOST_SHOWN))
    return range(first, min(side, first + MOST_SHOWN))
