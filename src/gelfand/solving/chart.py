"""A solved board as text, laid out like a board file."""

from collections.abc import Callable, Iterator

from gelfand.board import Board
from gelfand.square import Place, file_name


def chart(board: Board, is_winning: Callable[[Place], bool]) -> Iterator[str]:
    """Yield the ranks from the top down, with the start in brackets, and then the file names."""

    def mark(place: Place) -> str:
        if board.is_wall(place):
            return "#"
        return "." if is_winning(place) else "*"

    here = board.start
    margin = len(str(board.ranks))
    for rank in reversed(range(board.ranks)):
        marks = [mark((file, rank)) for file in range(board.files)]
        row = list(f" {' '.join(marks)} ")
        if rank == here.rank:
            row[2 * here.file] = "["
            row[2 * here.file + 2] = "]"
        yield f"{rank + 1:>{margin}} {''.join(row)}".rstrip()
    # A name of several letters is written downwards.
    depth = len(file_name(board.files - 1))
    names = [file_name(file).rjust(depth) for file in range(board.files)]
    for letters in zip(*names, strict=True):
        yield " " * (margin + 2) + " ".join(letters)
