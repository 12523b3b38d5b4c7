"""Walking over the board with the arrow keys, to build walls or mark squares without a mouse."""

from gelfand.board import Board
from gelfand.square import Square


def step_cursor(board: Board, at: Square | None, arrow: str) -> Square:
    """Left and right go along a row. Up and down zigzag, so that they miss no row."""
    if at is None:
        return board.start
    file, rank = at
    if arrow in ("left", "right") and 1 in (board.files, board.ranks):  # go along the strip
        arrow = "up" if (arrow == "right") == (board.ranks == 1) else "down"
    lean = 1 if (file + rank) % 2 else -1
    tries = {
        "left": [(file - 1, rank + 1)],
        "right": [(file + 1, rank - 1)],
        "up": [(file + 1, rank), (file, rank + 1)][::lean],
        "down": [(file, rank - 1), (file - 1, rank)][::lean],
    }[arrow]
    return next(
        (Square(f, r) for f, r in tries if 0 <= f < board.files and 0 <= r < board.ranks), at
    )
