"""Nim: take counters from one pile."""

from collections.abc import Iterator, Sequence

from gelfand.classics.classic import Classic, replaced
from gelfand.figures.figure import Figure, Piles
from gelfand.figures.piles import piles_figure


class Nim(Classic):
    name = "nim"

    def __init__(self, piles: Piles, take: Sequence[int] = (), *, misere: bool = False) -> None:
        """`take` lists the amounts that may be taken, smallest first. With none, any may be."""
        super().__init__(piles, misere=misere)
        self.take = tuple(take)

    def left_after_a_move(self, piles: Piles) -> Iterator[Piles]:
        for index, pile in enumerate(piles):
            for amount in self.take or range(1, pile + 1):
                if amount <= pile:
                    yield replaced(piles, index, pile - amount)

    def figure(self, piles: Piles, moves: Sequence[Piles], aim: Piles | None) -> Figure:
        return piles_figure(self.start, piles, moves, aim)
