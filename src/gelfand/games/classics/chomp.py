"""In Chomp, a move eats a square of a bar, with all above it and to its right.

A position lists the rows' lengths from the bottom up. The bottom left square is poisoned, and
eating it is no move.
"""

from collections.abc import Iterator, Sequence

from gelfand.games.classics.classic import Classic, first_changed
from gelfand.games.classics.counting import Extent, count_staircases
from gelfand.games.figures.figure import Area, Figure, Piles, Token, Touch
from gelfand.games.ideas.copying import chomp_idea
from gelfand.games.ideas.idea import Idea
from gelfand.support.catalogue import Phrase
from gelfand.support.errors import BadInput

WRAPPER = 0.2


class Chomp(Classic):
    name = "chomp"
    most_piles = 99
    cards_are_figures = True

    def check(self, piles: Piles) -> None:
        if self.misere:
            raise BadInput("chomp_misere")
        if not _never_grow(piles):
            raise BadInput("chomp_rows", rows=",".join(map(str, piles)))

    def extent(self, piles: Piles) -> Extent:
        """Count the bars that can be left. Each square of a bar but the poison is a move."""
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

    def key_of_piles(self, piles: Piles) -> Piles:
        return piles

    def idea(self, piles: Piles) -> Idea | None:
        return chomp_idea(piles)

    @staticmethod
    def taken(before: Piles, after: Piles) -> Phrase:
        row = first_changed(before, after)
        return Phrase("classic.taken.chomp", column=after[row] + 1, count=row + 1)

    def card(self, piles: Piles) -> str:
        return "\n".join(row.ljust(self.start[0]) for row in _drawn(piles, "■", "▲"))

    def card_name(self, piles: Piles) -> str:
        return str(piles)

    def in_text(self, piles: Piles) -> list[str]:
        return [f"{len(row):>4} {' '.join(row)}" for row in _drawn(piles, "#", "P") if row]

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


def _never_grow(rows: Piles) -> bool:
    return list(rows) == sorted(rows, reverse=True)


def _drawn(rows: Piles, square: str, poison: str) -> list[str]:
    """Return a line of characters for each row, from the top down."""
    bottom, *others = (square * length for length in rows)
    return [*reversed(others), poison + bottom[1:]]


def _bitten(rows: Piles, row: int, column: int) -> Piles:
    return rows[:row] + tuple(min(length, column) for length in rows[row:])
