"""A solved board as text, laid out like a board file."""

from collections.abc import Callable, Iterator

from gelfand.board import Board
from gelfand.square import Place, file_name


def chart(board: Board, is_winning: Callable[[Place], bool]) -> Iterator[str]:
    """Yield the ranks from the top down, with the start in brackets, and then the files' names."""

    def mark(place: Place) -> str:
        if board.is_wall(place):
            return "#"
        return "." if is_winning(place) else "*"

    if board.in_counters and board.ranks == 1:
        yield from _one_pile(board, mark)
        return
    if board.in_counters:
        file_names = [str(left) for left in reversed(range(board.files))]
        rank_names = [str(left) for left in reversed(range(board.ranks))]
    else:
        file_names = [file_name(file) for file in range(board.files)]
        rank_names = [str(rank + 1) for rank in range(board.ranks)]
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


def _one_pile(board: Board, mark: Callable[[Place], str]) -> Iterator[str]:
    """Yield the numbers from 0 up, ten to a line, each safe one with a star."""
    width = len(str(board.goal.file)) + 3
    for first in range(0, board.files, 10):
        cells = []
        for left in range(first, min(first + 10, board.files)):
            square = board.square_with(left)
            number = f"[{left}]" if square == board.start else f"{left}"
            sign = mark(square).replace(".", " ")
            cells.append(f"{number}{sign}".rjust(width + 1))
        yield "".join(cells).rstrip()
