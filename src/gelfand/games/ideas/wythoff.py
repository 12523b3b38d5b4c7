"""Wythoff's pairs, for two piles from which a turn takes from one, or the same from both."""

from itertools import count, takewhile
from math import isqrt

from gelfand.games.figures.figure import Piles
from gelfand.games.ideas.idea import Idea, listed
from gelfand.support.catalogue import Phrase

LONGEST_TABLE = 40


def pair(gap: int) -> Piles:
    """Return the pair with that gap. Its smaller number is the gap times the golden ratio."""
    smaller = (gap + isqrt(5 * gap * gap)) // 2  # which is exact, where a float would not be
    return smaller, smaller + gap


def partner(number: int) -> int:
    """Return the other number of the one pair that holds this one."""
    gap_if_smaller = pair(number)[0] - number
    gap_if_larger = number - gap_if_smaller - 1
    pairs = [pair(gap + more) for gap in (gap_if_smaller, gap_if_larger) for more in (0, 1)]
    return next(sum(each) - number for each in pairs if number in each)


def _named(piles: Piles) -> str:
    return f"({piles[0]},\xa0{piles[1]})"


class WythoffPairs(Idea):
    name = "wythoff"

    def is_safe(self, piles: Piles) -> bool:
        first, second = piles
        return partner(first) == second

    def winning_moves(self, piles: Piles) -> list[Piles]:
        first, second = piles
        from_both = min(piles) - pair(abs(first - second))[0]
        moves = [(partner(second), second), (first - from_both, second - from_both)]
        moves.append((first, partner(first)))
        return [move for move in moves if sum(move) < sum(piles)]

    def table(self, piles: Piles) -> Phrase | None:
        if max(piles) > LONGEST_TABLE:
            return None
        pairs = takewhile(lambda each: each[1] <= max(piles), map(pair, count()))
        return self._phrase("table", pairs=listed(map(_named, pairs)))

    def worked(self, piles: Piles) -> Phrase:
        gap = abs(piles[0] - piles[1])
        part = "yes" if self.is_safe(piles) else "no"
        return self._phrase(part, piles=_named(piles), gap=gap, pair=_named(pair(gap)))
