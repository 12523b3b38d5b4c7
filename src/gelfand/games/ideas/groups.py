"""Pairs of groups, for Nim, and worths, for games whose piles each play like a pile of Nim.

A pile's groups are the 1s of its number in binary. So `^` of all the piles has a 1 for each size of
group that comes an odd number of times: 3 ^ 4 ^ 5 is 011 ^ 100 ^ 101, which is 010, a lone 2.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from operator import xor

from gelfand.games.figures.bundles import in_groups, labelled_above, labelled_beside
from gelfand.games.figures.figure import Figure, Piles
from gelfand.games.ideas.idea import Idea, listed
from gelfand.support.catalogue import Phrase

LONGEST_WORKING = 160  # characters of sums, beyond which only their result is told
MOST_LISTED = 8  # sizes that have no partner
LONGEST_TABLE = 30


def groups_of(pile: int) -> list[int]:
    return [2**power for power in reversed(range(pile.bit_length())) if pile >> power & 1]


def unpaired(piles: Iterable[int]) -> int:
    """Return the sum of the sizes that have no partner."""
    return reduce(xor, piles, 0)


def _lit_groups(piles: Piles) -> list[list[tuple[int, bool]]]:
    """List each pile's groups. Of a size that has no partner, the last is the one left over."""
    lone = groups_of(unpaired(piles))
    last = {size: index for index, pile in enumerate(piles) for size in groups_of(pile)}
    return [
        [(size, size in lone and last[size] == index) for size in groups_of(pile)]
        for index, pile in enumerate(piles)
    ]


def _sum_of_groups(pile: int) -> str:
    return "+".join(map(str, groups_of(pile)))


def _pairing(piles: Piles) -> Phrase:
    """Say which of the piles' groups have no partner."""
    sizes = groups_of(unpaired(piles))
    if len(sizes) > MOST_LISTED:
        return Phrase("idea.groups.many", count=len(sizes), largest=sizes[0])
    return Phrase("idea.groups.no" if sizes else "idea.groups.yes", sizes=listed(sizes))


class Groups(Idea):
    name = "groups"

    def is_safe(self, piles: Piles) -> bool:
        return not unpaired(piles)

    def winning_moves(self, piles: Piles) -> Iterator[Piles]:
        lone = unpaired(piles)
        for index, pile in enumerate(piles):
            for left in sorted({pile ^ lone, 1, 0}, reverse=True):  # 1 and 0 are for misère
                after = (*piles[:index], left, *piles[index + 1 :])
                if left < pile and self.is_safe(after):
                    yield after

    @property
    def advice(self) -> Phrase | None:
        return self._phrase("advice")

    def worked(self, piles: Piles) -> Phrase:
        sums = listed(f"{pile}\xa0=\xa0{_sum_of_groups(pile)}" for pile in piles if pile)
        if "+" not in sums or len(sums) > LONGEST_WORKING:
            return _pairing(piles)
        return Phrase("words.both", first=f"{sums}.", second=_pairing(piles))

    def pictured(self, figure: Figure, piles: Piles) -> Figure:
        draw = in_groups if figure.draws_every_counter else labelled_beside
        return draw(figure, _lit_groups(piles))


class MisereGroups(Groups):
    name = "misere"

    def is_safe(self, piles: Piles) -> bool:
        return super().is_safe(piles) if max(piles) > 1 else sum(piles) % 2 == 1

    @property
    def advice(self) -> None:
        return None

    def worked(self, piles: Piles) -> Phrase:
        large = sum(pile > 1 for pile in piles)
        if large > 1:
            return super().worked(piles)
        part = "one_left" if large else "yes" if self.is_safe(piles) else "no"
        return self._phrase(part, count=piles.count(1))

    def pictured(self, figure: Figure, piles: Piles) -> Figure:
        return super().pictured(figure, piles) if sum(pile > 1 for pile in piles) > 1 else figure


class Worths(Idea):
    name = "worth"

    def __init__(
        self, variant: str, worth: Callable[[int], int], parts: Callable[[int], Iterable[Piles]]
    ) -> None:
        """Make the idea for a game in which a move turns one pile into any of its `parts`."""
        super().__init__(variant)
        self._worth = worth
        self._parts = parts

    def is_safe(self, piles: Piles) -> bool:
        return not unpaired(map(self._worth, piles))

    def winning_moves(self, piles: Piles) -> Iterator[Piles]:
        lone = unpaired(map(self._worth, piles))
        for index, pile in enumerate(piles):
            for parts in self._parts(pile):
                if unpaired(map(self._worth, parts)) == self._worth(pile) ^ lone:
                    yield (*piles[:index], *parts, *piles[index + 1 :])

    @property
    def advice(self) -> Phrase:
        return self._phrase("advice")

    def table(self, piles: Piles) -> Phrase | None:
        if not 0 < max(piles) <= LONGEST_TABLE:
            return None
        worths = (f"{pile}→{self._worth(pile)}" for pile in range(1, max(piles) + 1))
        return self._phrase("table", worths=listed(worths))

    def worked(self, piles: Piles) -> Phrase:
        worths = tuple(self._worth(pile) for pile in piles if pile) or (0,)
        split = (f"{n}\xa0({_sum_of_groups(n)})" if n.bit_count() > 1 else n for n in worths)
        told = self._phrase("are", count=len(worths), worths=listed(split))
        return Phrase("words.both", first=told, second=_pairing(worths))

    def pictured(self, figure: Figure, piles: Piles) -> Figure:
        if figure.counts:
            return labelled_beside(figure, _lit_groups(tuple(map(self._worth, piles))))
        worths = tuple(self._worth(pile) for pile in piles if pile)
        return labelled_above(figure, [pile or [(0, False)] for pile in _lit_groups(worths)])
