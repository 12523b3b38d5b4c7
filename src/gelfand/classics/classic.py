"""What a classic game must say, beside its moves, to be played by touch."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence

from gelfand.figures.figure import Figure, Piles
from gelfand.game import Game


class Numbers(tuple[int, ...]):
    """A position, whose name is its numbers as they stand: (1, 0, 5), or (10)."""

    __slots__ = ()

    def __str__(self) -> str:
        return f"({', '.join(map(str, self.named))})"

    @property
    def named(self) -> Piles:
        return tuple(self)


class Classic(Game, ABC):
    """A game whose positions are a few numbers. Its sentences have keys that end in its `name`."""

    name: str
    position_type = Numbers

    def __init__(self, piles: Piles, *, misere: bool = False) -> None:
        start = self.position_type(piles)
        super().__init__(start, self.moves, misere=misere, show=self.card, key=self.same_as)

    def moves(self, position: Piles) -> tuple[Numbers, ...]:
        return tuple(map(self.position_type, self.left_after_a_move(position)))

    @abstractmethod
    def left_after_a_move(self, piles: Piles) -> Iterable[Piles]:
        """Yield the moves from the first pile on, with the fewest taken first."""

    @abstractmethod
    def figure(self, piles: Piles, moves: Sequence[Piles], aim: Piles | None) -> Figure:
        """Lay out the things themselves, and say which move a click on each makes."""

    def same_as(self, piles: Piles) -> Hashable:
        """Return what decides the game. Here neither the order counts, nor what is empty."""
        return tuple(sorted(filter(None, piles)))

    def card(self, piles: Piles) -> str:
        """Return the text on the position's card."""
        return ", ".join(map(str, sorted(filter(None, piles)))) or "0"


def replaced(piles: Piles, index: int, *parts: int) -> Piles:
    """Return the piles with those parts in place of one of them."""
    return piles[:index] + parts + piles[index + 1 :]
