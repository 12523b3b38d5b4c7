"""Chomp: eat a square of a bar, with all above it and to its right.

A position lists the rows' lengths from the bottom up. The bottom left square is poisoned, and
eating it is no move.
"""

from collections.abc import Hashable, Iterator, Sequence

from gelfand.classics.classic import Classic
from gelfand.classics.counting import Extent, count_staircases
from gelfand.figures.figure import Area, Figure, Piles, Token, Touch
from gelfand.text.catalogue import Phrase
from gelfand.text.errors import BadInput

WRAPPER = 0.2


class Chomp(Classic):
    name = "chomp"
    most_piles = 99

    def check(self, piles: Piles) -> None:
        if self.misere:
            raise BadInput("chomp_misere")
        if list(piles) != sorted(piles, reverse=True):
            raise BadInput("chomp_rows", rows=",".join(map(str, piles)))

    def extent(self, piles: Piles) -> Extent:
        """Each square but the poison is a move, and the bar is never eaten whole."""
        choices = [range(length + 1) for length in reversed(piles)]
        bars, squares = count_staircases(choices, lambda length: length, repeats_count=True)
        return Extent(bars - 1, squares - (bars - 1))

    def title(self, times: str = "×") -> Phrase:
        if len(set(self.start)) > 1:
            return super().title()
        return Phrase("classic.title.chomp", numbers=f"{self.start[0]}{times}{len(self.start)}")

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
