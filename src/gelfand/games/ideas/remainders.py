"""Remainders: with one pile or a race, and fixed amounts, the safe numbers repeat."""

from functools import cached_property

from gelfand.games.figures.bundles import in_bundles
from gelfand.games.figures.figure import Figure, Piles
from gelfand.games.ideas.idea import Idea, listed
from gelfand.games.ideas.values import take_outcomes
from gelfand.support.catalogue import Phrase, one_of

LONGEST_PERIOD = 30
MOST_EXCEPTIONS = 30  # safe numbers that come before the pattern


class Remainders(Idea):
    """A race is a pile of what is still to be added, and is told in totals."""

    name = "remainders"

    def __init__(self, take: tuple[int, ...], misere: bool, goal: int | None = None) -> None:
        super().__init__("piles" if goal is None else "race")
        self._take = take
        self._goal = goal
        self._values = take_outcomes(take, misere)
        self._first, self.period = self._values.repeat or (0, 0)
        self.is_short = 0 < self.period <= LONGEST_PERIOD and len(self._early) <= MOST_EXCEPTIONS

    def is_safe(self, piles: Piles) -> bool:
        return not self._values[piles[0]]

    def winning_moves(self, piles: Piles) -> list[Piles]:
        moves = [(piles[0] - amount,) for amount in self._take if amount <= piles[0]]
        return list(filter(self.is_safe, moves))

    def _shown(self, pile: int) -> int:
        return pile if self._goal is None else self._goal - pile

    def _safe_among(self, piles: range) -> list[int]:
        return [self._shown(pile) for pile in piles if not self._values[pile]]

    @cached_property
    def _early(self) -> list[int]:
        """The safe numbers before the pattern begins."""
        return sorted(each for each in self._safe_among(range(self._first)) if each >= 0)

    @property
    def rule(self) -> Phrase:
        safe = self._safe_among(range(self._first, self._first + self.period))
        remainders = sorted(each % self.period for each in safe)
        if remainders == [0]:
            numbers = self._phrase("multiples", period=self.period)
        else:
            choice = one_of(list(map(str, remainders)))
            numbers = self._phrase("more", remainders=choice, period=self.period)
        if not self._first:
            return self._phrase("rule", numbers=numbers)
        if self._shown(self._first) < 0:  # the race is too short for the pattern to begin
            return self._phrase("rule", numbers=listed(self._early))
        part = "late" if self._early else "late.none"
        first = self._shown(self._first)
        return self._phrase(part, numbers=numbers, first=first, early=listed(self._early))

    @property
    def advice(self) -> Phrase | None:
        is_one_to_most = self._take == tuple(range(1, self.period))
        return self._phrase("advice", period=self.period) if is_one_to_most else None

    def worked(self, piles: Piles) -> Phrase:
        number = self._shown(piles[0])
        verdict = "yes" if self.is_safe(piles) else "no"
        if piles[0] < self._first:
            return self._phrase(f"early.{verdict}", number=number)
        times, rest = divmod(number, self.period)
        split = f"{times}×{self.period}" + (f"\xa0+\xa0{rest}" if rest else "")
        return self._phrase(verdict, number=number, split=split)

    def pictured(self, figure: Figure, piles: Piles) -> Figure:
        is_drawn = figure.tokens and figure.draws_every_counter and piles[0] >= self._first
        return in_bundles(figure, self.period) if is_drawn else figure
