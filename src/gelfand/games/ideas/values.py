"""The value of one pile of any size, worked out from those of the smaller piles."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import count, islice
from typing import NamedTuple

LONGEST_SEARCH = 100_000  # piles, for the point from which their values repeat
LARGEST_SPLIT = 3000
_EVERY_WORTH = bytes(range(256))  # no pile up to LARGEST_SPLIT is worth more


def _sums_of_splits(worths: bytearray, total: int, splits: int) -> bytes:
    """Return the worth of each pair of piles 0 and total, 1 and total - 1, and so on.

    A pair is worth the `^` of its two worths. One `^` of two long numbers does all pairs at once:

        worths of 0, 1, 2       0 1 2
        worths of 5, 4, 3       4 1 3
        worths of the pairs     4 0 1
    """
    smaller = int.from_bytes(worths[:splits], "big")
    larger = int.from_bytes(worths[total - splits + 1 : total + 1], "little")
    return (smaller ^ larger).to_bytes(splits, "big")


@cache
def _split_worths(game: str, largest: int) -> bytearray:
    worths = bytearray([0])
    for pile in range(1, largest + 1):
        if game == "kayles":
            lefts = [left for left in (pile - 1, pile - 2) if left >= 0]
            moves = b"".join(_sums_of_splits(worths, left, left // 2 + 1) for left in lefts)
        else:  # the pile itself stands for no move, and so do two equal halves
            moves = _sums_of_splits(worths + b"\0", pile, (pile + 1) // 2)[1:]
        worths.append(_EVERY_WORTH.translate(None, delete=moves)[0])
    return worths


def split_worth(game: str, pile: int) -> int:
    """Return a pile's Grundy value in "kayles" or in "grundy"."""
    return _split_worths(game, 99 if pile <= 99 else LARGEST_SPLIT)[pile]


class Repeat(NamedTuple):
    start: int  # the first pile from which the values repeat
    period: int


class TakeValues:
    """The values of a pile from which a turn takes one of some amounts.

    A value depends only on the run of values before it that is as long as the largest amount. So
    once such a run has come round again, the values repeat for good.
    """

    def __init__(self, values: Iterator[int], largest_amount: int) -> None:
        self._rest = map(chr, values)
        self._known = ""  # a character for each pile, so that a run is quick to find
        self._run = largest_amount

    def _work_up_to(self, pile: int) -> None:
        self._known += "".join(islice(self._rest, max(0, pile + 1 - len(self._known))))

    @cached_property
    def repeat(self) -> Repeat | None:
        """Where the values begin to repeat, if that is proved within the search."""
        known = self._known
        while (earlier := known.rfind(known[-self._run :], 0, -1)) < 0 or len(known) <= self._run:
            if len(known) > LONGEST_SEARCH:
                return None
            self._work_up_to(min(LONGEST_SEARCH, 2 * len(known) + self._run))
            known = self._known
        period = len(known) - self._run - earlier
        while earlier and known[earlier - 1] == known[earlier - 1 + period]:
            earlier -= 1
        return Repeat(earlier, period)

    def __getitem__(self, pile: int) -> int:
        """Return a pile's value. One past the search has a value only if they `repeat`."""
        if pile > LARGEST_SPLIT and self.repeat and pile > self.repeat.start:
            pile = self.repeat.start + (pile - self.repeat.start) % self.repeat.period
        self._work_up_to(pile)
        return ord(self._known[pile])


@lru_cache(maxsize=8)
def take_worths(take: tuple[int, ...]) -> TakeValues:
    """Return the Grundy values of a pile from which a turn takes one of those amounts."""

    def worths() -> Iterator[int]:
        found: list[int] = []
        for pile in count():
            moves = {found[-amount] for amount in take if amount <= pile}
            found.append(next(worth for worth in count() if worth not in moves))
            yield found[-1]

    return TakeValues(worths(), max(take))


@lru_cache(maxsize=8)
def take_outcomes(take: tuple[int, ...], misere: bool) -> TakeValues:
    """Return 0 for each pile that is safe to leave, and 1 for any other."""

    def outcomes() -> Iterator[int]:
        amounts = sum(1 << amount for amount in take)
        in_reach = (2 << max(take)) - 1
        safe_below = 0  # bit n says whether the pile that is n smaller is safe
        for pile in count():
            is_safe = not safe_below & amounts and not (misere and pile < take[0])
            safe_below = (safe_below | is_safe) << 1 & in_reach
            yield int(not is_safe)

    return TakeValues(outcomes(), max(take))
