"""What every idea gives: its rule, its words and its picture."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from gelfand.games.figures.figure import Figure, Piles
from gelfand.support.catalogue import Phrase


class Idea(ABC):
    """A rule about a position's piles, which on a board are its two distances to the flag."""

    name: str  # its sentences are `idea.NAME.*`
    is_short = True  # or else it answers rightly, but is too long to be stated
    period = 0  # the length of the rows in which a track shows it

    def __init__(self, variant: str = "piles") -> None:
        """Make the idea. A sentence that ends in `variant`, such as "kayles", is preferred."""
        self.variant = variant

    def _phrase(self, part: str, /, **fields: object) -> Phrase:
        return Phrase(f"idea.{self.name}.{part}", [self.variant], **fields)

    @abstractmethod
    def is_safe(self, piles: Piles) -> bool: ...

    def winning_moves(self, piles: Piles) -> Iterable[Piles]:
        """Find the moves to a ★ without trying each. Only a game past the limits asks this."""
        raise NotImplementedError

    @property
    def rule(self) -> Phrase:
        return self._phrase("rule")

    @property
    def advice(self) -> Phrase | None:
        """How to find a winning move, unless the rule makes that plain."""
        return None

    def table(self, piles: Piles) -> Phrase | None:
        """List what the rule has to look up for those piles, and for any smaller."""
        return None

    @abstractmethod
    def worked(self, piles: Piles) -> Phrase:
        """Apply the rule to those piles."""

    def pictured(self, figure: Figure, piles: Piles) -> Figure:
        """Return the figure of those piles with the idea drawn on it."""
        return figure


def listed(numbers: Iterable[object]) -> str:
    return ", ".join(map(str, numbers))
