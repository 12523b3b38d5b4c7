"""Chomp: eat a square of a bar, with all above it and to its right.

A position lists the rows' lengths from the bottom up. The bottom left square is poisoned, and
eating it is no move.
"""

from collections.abc import Hashable, Iterator, Sequence

from gelfand.classics.classic import Classic
from gelfand.figures.figure import Area, Figure, Piles, Token, Touch
from gelfand.text.catalogue import Phrase

WRAPPER = 0.2


class Chomp(Classic):
    name = "chomp"

    def left_after_a_move(self, piles: Piles) -> Iterator[Piles]:
        for row, length in enumerate(piles):
            for column in reversed(range(length)):
                if row or column:
                    yield _bitten(piles, row, column)

    def same_as(self, piles: Piles) -> Hashable:
        return piles

    def card(self, piles: Piles) -> str:
        return "\n".join(("■" * length).ljust(self.start[0]) for length in reversed(piles))

    def figure(self, piles: Piles, moves: Sequence[Piles], aim: Piles | None) -> Figure:
        squares, touches = [], []
        for row, length in enumerate(piles):
            for column in range(length):
                box = Area(WRAPPER + column, WRAPPER + len(piles) - 1 - row)
                if row or column:
                    squares.append(Token("chocolate", box.centre))
                    touches.append(Touch(box, _bitten(piles, row, column)))
                else:
                    squares.append(Token("poison", box.centre))
                    touches.append(Touch(box, Phrase("figure.poison")))
        wrapper = Area(0, 0, self.start[0] + 2 * WRAPPER, len(piles) + 2 * WRAPPER)
        return Figure(wrapper.width, wrapper.height, squares, touches, [wrapper])


def _bitten(rows: Piles, row: int, column: int) -> Piles:
    return rows[:row] + tuple(min(length, column) for length in rows[row:])
