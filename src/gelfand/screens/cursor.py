"""Walking over the board with the arrow keys, to build walls or mark squares without a mouse."""

from collections.abc import Sequence
from itertools import pairwise

from gelfand.board import Board
from gelfand.game.telling import is_one_pile
from gelfand.square import Square


def step_cursor(board: Board, at: Square | None, arrow: str) -> Square:
    """Return the square that an arrow key takes the cursor to.

    Left and right go along a row. Up and down zigzag, so that they miss no row.
    """
    if at is None:
        return board.start
    file, rank = at
    if is_one_pile(board) and arrow in ("up", "down"):  # its track is in rows of ten
        to = file - 10 if arrow == "up" else file + 10
        return Square(to, 0) if 0 <= to < board.files else at
    is_strip = 1 in (board.files, board.ranks)
    if is_strip and arrow in ("left", "right"):  # go along the strip
        upwards = "right" if board.ranks == 1 else "left"
        arrow = "up" if arrow == upwards else "down"
    tries = {
        "left": [(file - 1, rank + 1)],
        "right": [(file + 1, rank - 1)],
        "up": [(file + 1, rank), (file, rank + 1)],
        "down": [(file, rank - 1), (file - 1, rank)],
    }[arrow]
    if (file + rank) % 2 == 0:  # every other row leans the other way
        tries.reverse()
    for to_file, to_rank in tries:
        if 0 <= to_file < board.files and 0 <= to_rank < board.ranks:
            return Square(to_file, to_rank)
    return at


def squares_along(board: Board, trail: Sequence[Square]) -> list[Square]:
    """The squares that a drag has crossed after its first, even those that it skipped."""
    found = []
    for start, end in pairwise(trail):
        across, up = start.offset_to(end)
        steps = max(abs(across), abs(up))
        if is_one_pile(board) and _tens(board, start) != _tens(board, end):
            steps = 1  # the track wraps, so the squares between are not on the way
        for step in range(1, steps + 1):
            share = step / steps
            found.append(Square(round(start.file + across * share), round(start.rank + up * share)))
    return found


def _tens(board: Board, square: Square) -> int:
    [left] = board.counters(square)
    return left // 10
