"""A board drawn in plain text."""

from collections.abc import Callable, Iterator
from itertools import groupby

from gelfand.board import Board
from gelfand.boards.square import Place, Square, file_name

MOST_SHOWN = 12  # squares a side. Of a larger board, only the part ahead of the piece is drawn


def of_a_grid(
    board: Board, is_winning: Callable[[Place], bool], file_names: list[str], rank_names: list[str]
) -> Iterator[str]:
    """A solved board, laid out like a board file, with the start in brackets."""

    def mark(place: Place) -> str:
        if board.is_wall(place):
            return "#"
        return "." if is_winning(place) else "*"

    here = board.start
    margin = max(map(len, rank_names))
    for rank in reversed(range(board.ranks)):
        marks = [mark((file, rank)) for file in range(board.files)]
        row = list(f" {' '.join(marks)} ")
        if rank == here.rank:
            row[2 * here.file] = "["
            row[2 * here.file + 2] = "]"
        yield f"{rank_names[rank]:>{margin}} {''.join(row)}".rstrip()
    # A name of several letters is written downwards.
    depth = max(map(len, file_names))
    for letters in zip(*(name.rjust(depth) for name in file_names), strict=True):
        yield " " * (margin + 2) + " ".join(letters)


def of_a_track(board: Board, is_winning: Callable[[Place], bool], numbers: range) -> Iterator[str]:
    """A solved track, from its lowest number up and ten to a line, each safe one with a star."""
    files = dict(zip(numbers, range(board.files)[-len(numbers) :], strict=True))
    width = len(str(max(numbers))) + 4
    for _, ten in groupby(sorted(numbers), lambda number: number // 10):
        cells = []
        for number in ten:
            place = files[number], 0
            name = f"[{number}]" if place == board.start else str(number)
            cells.append((name + (" " if is_winning(place) else "*")).rjust(width))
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


def _shown(side: int, at: int) -> range:
    """Return the files or ranks to draw, given how many there are and the piece's own."""
    first = max(0, min(at, side - MOST_SHOWN))
    return range(first, min(side, first + MOST_SHOWN))
