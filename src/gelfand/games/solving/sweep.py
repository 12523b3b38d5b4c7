"""The sweep finds the safe squares a whole rank at a time, on boards too big to play on.

A rank is one integer with a bit for each square. Written in binary it reads like a line of a
board file, so the goal's side is the low end, and `<< 1` is one step away from the goal.

A square is safe if no move from it reaches a safe square. The ranks above are already known, so
first find the *candidates*: open squares that reach no safe square up there. That leaves only
the move along the rank, where each answer depends on its neighbour's. Arithmetic settles all
those at once, because a borrow or a carry runs along a row of bits just as that reasoning does.

`a ^ (a & b)` stands for `a & ~b` throughout: negative big integers take twice the time.
"""

from collections.abc import Iterator

from gelfand.board import Board
from gelfand.boards.square import Square
from gelfand.boards.walls import has_bit
from gelfand.games.prepare import has_own_moves


class Sweep:
    """A sweep holds the safe squares of a board that `can_sweep` accepts."""

    def __init__(self, board: Board) -> None:
        self._files = board.files
        sweep = _SWEEPS[board.piece]
        self.safe_masks = list(sweep(board))[::-1]  # like `board.open_masks`

    def is_safe(self, square: Square) -> bool:
        return has_bit(self._files, self.safe_masks, square)


def can_sweep(board: Board) -> bool:
    """Say whether the piece is a plain pawn or queen, the only two that the sweep knows."""
    return board.piece in _SWEEPS and not has_own_moves(board)


def _ranks_from_goal(board: Board) -> Iterator[tuple[int, int]]:
    """Yield each rank's open squares, and those of them that the rules allow to be safe."""
    above = 0
    for rank in reversed(board.open_masks):
        if board.misere:  # a square with no move is winning, so only one with a move can be safe
            has_a_move = above | (above | rank) << 1
            yield rank, rank & has_a_move
        else:
            yield rank, rank
        above = rank


def _pawn(board: Board) -> Iterator[int]:
    """Yield the pawn's safe squares on each rank, from the goal back.

    In a run of candidates the lowest is safe, the next can step onto it, the next is safe again.
    So a run that starts on an even bit wants its even bits, and any other run its odd bits.
    Subtracting a run from its double takes 1 from its lowest bit. If that bit is odd, `odd` has
    a 1 there to pay with and the run comes out as 0s. If it is even, the borrow makes it all 1s.

        bit                  7 6 5 4 3 2 1 0
        candidates           0 1 1 1 0 1 1 0    runs start on bits 4 and 1
        doubled | odd        1 1 1 0 1 1 1 0
        - candidates         0 1 1 1 1 0 0 0    the first run is all 1s, the second all 0s
        ^ odd, & candidates  0 1 0 1 0 0 1 0    safe
    """
    odd = int("10" * (board.files // 2 + 1), 2)
    safe = 0
    for _, allowed in _ranks_from_goal(board):
        candidates = allowed ^ (allowed & (safe | safe << 1))
        safe = (((candidates << 1 | odd) - candidates) ^ odd) & candidates
        yield safe


def _queen(board: Board) -> Iterator[int]:
    """Yield the queen's safe squares on each rank, from the goal back.

    In a run of open squares the lowest candidate is safe, and the others can slide onto it.
    Add 1 at the foot of each run, and the carry passes over the other squares to stop on it.

        open                 1 1 1 0 1 1 1 1
        candidates           0 1 1 0 1 1 0 0
        open ^ candidates    1 0 0 0 0 0 1 1
        + feet               1 0 1 0 0 1 0 0    the feet are bits 5 and 0
        & candidates         0 0 1 0 0 1 0 0    safe
    """
    safe = 0
    files = diagonals = 0  # the squares that can slide to a safe one along that kind of line
    for rank, allowed in _ranks_from_goal(board):
        files = (files | safe) & rank
        diagonals = (diagonals | safe) << 1 & rank
        candidates = allowed ^ (allowed & (files | diagonals))
        feet = rank ^ (rank & rank << 1)
        safe = ((rank ^ candidates) + feet) & candidates
        yield safe


_SWEEPS = {"pawn": _pawn, "queen": _queen}
