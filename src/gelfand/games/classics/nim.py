"""In Nim, a move takes counters from one pile."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import partial
from math import prod

from gelfand.games.classics.classic import Classic, first_changed, replaced
from gelfand.games.classics.counting import Extent, count_staircases
from gelfand.games.figures.figure import Figure, Piles
from gelfand.games.figures.piles import piles_figure
from gelfand.games.ideas.copying import EqualPiles
from gelfand.games.ideas.groups import Groups, MisereGroups, Worths
from gelfand.games.ideas.idea import Idea
from gelfand.games.ideas.remainders import Remainders
from gelfand.games.ideas.values import take_worths
from gelfand.support.catalogue import Phrase


class Nim(Classic):
    name = "nim"
    largest_pile = 999  # so that 8 piles cannot outlast the longest game

    def __init__(self, piles: Piles, take: Sequence[int] = (), *, misere: bool = False) -> None:
        """Make the game. `take` lists the allowed amounts in order, or is empty to allow any."""
        self.take = tuple(take)
        self.has_dead_ends = bool(take) and 1 not in take
        super().__init__(piles, misere=misere)

    def extent(self, piles: Piles) -> Extent:
        """Count the game. This is exact if 1 may be taken, since a pile can then be any size."""
        totals = self._totals_taken(max(piles))
        sizes = [{pile - taken for taken in totals if taken <= pile} for pile in sorted(piles)]
        any_size = set().union(*sizes)
        choices = [{size for size in any_size if size <= pile} for pile in sorted(piles)]
        in_no_order = count_staircases(choices, self._count_takes, repeats_count=False)
        in_order = prod(map(len, sizes))
        moves = sum(in_order // len(each) * sum(map(self._count_takes, each)) for each in sizes)
        return Extent(min(in_no_order.positions, in_order), min(in_no_order.moves, moves))

    def _totals_taken(self, most: int) -> set[int]:
        totals = {0}
        for total in range(1, most + 1):
            if not self.take or any(total - amount in totals for amount in self.take):
                totals.add(total)
        return totals

    def _count_takes(self, pile: int) -> int:
        return bisect(self.take, pile) if self.take else pile

    def left_after_a_move(self, piles: Piles) -> Iterator[Piles]:
        for index, pile in enumerate(piles):
            for amount in self.take or range(1, pile + 1):
                if amount <= pile:
                    yield replaced(piles, index, pile - amount)

    @staticmethod
    def taken(before: Piles, after: Piles) -> Phrase:
        index = first_changed(before, after)
        return Phrase("classic.taken.nim", count=before[index] - after[index], pile=index + 1)

    def idea(self, piles: Piles) -> Idea | None:
        return nim_idea(len(piles), self.take, self.misere)

    def figure(self, piles: Piles, moves: Sequence[Piles], aim: Piles | None) -> Figure:
        return piles_figure(self.start, piles, moves, aim)


def nim_idea(piles: int, take: tuple[int, ...], misere: bool) -> Idea | None:
    """Return the idea of that many piles, from which a turn takes those amounts, or else any."""
    if not take:
        if misere:
            return MisereGroups()
        return EqualPiles() if piles == 2 else Groups()
    if piles == 1:
        return Remainders(take, misere)
    if misere:
        return None
    return Worths("piles", take_worths(take).__getitem__, partial(_left_of, take))


def _left_of(take: tuple[int, ...], pile: int) -> list[Piles]:
    return [(pile - amount,) for amount in take if amount <= pile]
