"""A solved board as text, laid out like a board file."""

from collections.abc import Callable, Iterator

from gelfand.board import Board
from gelfand.square import Place, file_name


def chart(board: Board, is_winning: Callable[[Place], bool]) -> Iterator[str]:
    here = board.start
    margin = len(str(board.ranks))
    for rank in reversed(range(board.ranks)):
        marks = (
            "#" if board.is_wall((f, rank)) else "." if is_winning((f, rank)) else "*"
            for f in range(board.files)
        )
        row = list(f" {' '.join(marks)} ")
        if rank == here.rank:
            row[2 * here.file], row[2 * here.file + 2] = "[]"
        yield f"{rank + 1:>{margin}} {''.join(row)}".rstrip()
    depth = len(file_name(board.files - 1))
    for letters in zip(*(file_name(f).rjust(depth) for f in range(board.files)), strict=True):
        yield " " * (margin + 2) + " ".join(letters)
