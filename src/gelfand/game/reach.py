"""Where any number of moves can lead, found for a whole board at once.

The board is one integer with a bit for each square, rank after rank, and as many empty bits between
ranks as a step is long. Shifting it takes one step from every square together. With two spare bits:

                     rank 2       rank 1
    open           0 0 1 1 1    0 0 1 0 1      file a is on the right, so b1 is a wall
    reached        0 0 0 0 0    0 0 0 0 1      a1
    << 6, & open   0 0 0 1 0    0 0 0 0 0      one rank and one file on is b2

A slide goes nowhere that its single steps do not.
"""

from collections.abc import Iterator
from functools import lru_cache

from gelfand.board import Board
from gelfand.game.survey import piece_of
from gelfand.square import Place, Square


class Reach:
    """A set of squares."""

    def __init__(self, bits: int, width: int) -> None:
        self._bits = bits
        self._width = width

    def __contains__(self, place: Place) -> bool:
        file, rank = place
        inside = 0 <= file < self._width and rank >= 0
        return inside and bool(self._bits >> (rank * self._width + file) & 1)

    def __iter__(self) -> Iterator[Square]:
        for index, bit in enumerate(reversed(f"{self._bits:b}")):
            if bit == "1":
                rank, file = divmod(index, self._width)
                yield Square(file, rank)


@lru_cache(maxsize=4)
def reachable(board: Board, square: Square) -> Reach:
    """The squares that one move or more can lead to."""
    return _flood(board, square, backwards=False)


def leading_to(board: Board, square: Square) -> Reach:
    """The squares from which one move or more can lead to that one."""
    return _flood(board, square, backwards=True)


def _flood(board: Board, square: Square, backwards: bool) -> Reach:
    steps = piece_of(board).steps
    width = board.files + max(abs(step.files) for step in steps)
    shifts = [step.ranks * width + step.files for step in steps]
    if backwards:
        shifts = [-shift for shift in shifts]
    open_squares = 0
    for mask in reversed(board.open_masks):
        file_a_lowest = int(f"{mask:0{board.files}b}"[::-1], 2)
        open_squares = open_squares << width | file_a_lowest
    reached = 0
    newest = 1 << (square.rank * width + square.file)
    while newest:
        landings = 0
        for shift in shifts:
            landings |= newest << shift if shift > 0 else newest >> -shift
        newest = landings & open_squares & ~reached
        reached |= newest
    return Reach(reached, width)
