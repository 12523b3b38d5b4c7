"""A classic game gives its moves, its picture and its words by extending `Classic`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gelfand.game import Game
from gelfand.games.classics.counting import Extent
from gelfand.games.figures.figure import Figure, Piles
from gelfand.games.figures.piles import piles_in_text
from gelfand.games.ideas.idea import Idea
from gelfand.support.catalogue import Phrase
from gelfand.support.errors import BadInput, quote
from gelfand.support.limits import MOST_MOVES, MOST_POSITIONS


class ClassicRecipe(NamedTuple):
    """The arguments from which `classic_game` makes a game."""

    name: str
    piles: Piles
    take: tuple[int, ...] = ()
    misere: bool = False


class Numbers(tuple[int, ...]):
    """A position that is named by its numbers as they stand, such as (1, 0, 5) or (10)."""

    __slots__ = ()

    def __str__(self) -> str:
        return f"({', '.join(map(str, self.named))})"

    @property
    def named(self) -> Piles:
        return tuple(self)


class Classic(Game, ABC):
    """A game whose positions are a few numbers. The keys of its sentences end in its `name`."""

    name: str
    position_type = Numbers
    most_piles = 8
    largest_pile = 99
    take: tuple[int, ...] = ()
    cards_are_figures = False  # whether a card pictures the position, in place of its numbers
    has_dead_ends = False  # whether play may end with something left on the table

    def __init__(self, piles: Piles, *, misere: bool = False) -> None:
        """Refuse numbers that make no game, or one that is past the limits."""
        start = self.position_type(piles)
        super().__init__(start, self.moves, misere=misere, show=self.card, key=self.key_of_piles)
        if not 1 <= len(piles) <= self.most_piles:
            why = Phrase("classic.how_many", [self.name], high=self.most_piles, count=len(piles))
            raise BadInput("classic", why=why)
        for pile in piles:
            if not 1 <= pile <= self.largest_pile:
                why = Phrase("classic.range", [self.name], high=self.largest_pile, text=quote(pile))
                raise BadInput("classic", why=why)
        self.check(piles)
        self.most_positions, moves = self.extent(piles)
        if self.most_positions > MOST_POSITIONS or moves > MOST_MOVES:
            raise BadInput("too_large", game=self.title(), high=MOST_POSITIONS, moves=MOST_MOVES)

    @property
    def recipe(self) -> ClassicRecipe:
        return ClassicRecipe(self.name, tuple(self.start), self.take, self.misere)

    def title(self, times: str = "×") -> Phrase:
        """Name the game with its numbers, such as "Nim 3, 4, 5"."""
        numbers = ", ".join(map(str, self.start))
        return Phrase("classic.title", [self.name], numbers=numbers)

    def check(self, piles: Piles) -> None:
        """Refuse a start that breaks a rule of this particular game."""

    @abstractmethod
    def extent(self, piles: Piles) -> Extent:
        """Count the game that starts from those piles. The count may be high, but never low."""

    def moves(self, position: Piles) -> tuple[Numbers, ...]:
        return tuple(map(self.position_type, self.left_after_a_move(position)))

    @abstractmethod
    def left_after_a_move(self, piles: Piles) -> Iterable[Piles]:
        """Yield the moves from the first pile on, with the fewest taken first."""

    @abstractmethod
    def figure(self, piles: Piles, moves: Sequence[Piles], aim: Piles | None) -> Figure:
        """Lay out the counters, pins or squares, and say which move a click on each makes."""

    @staticmethod
    @abstractmethod
    def taken(before: Piles, after: Piles) -> Phrase:
        """Say what a move acts on, such as "2 from pile 1". The game's verb goes before it."""

    def idea(self, piles: Piles) -> Idea | None:
        """Return the idea that tells whether this position is a ★, if there is one."""
        return None

    def in_text(self, piles: Piles) -> list[str]:
        """Draw the position for a terminal."""
        return piles_in_text(piles)

    def key_of_piles(self, piles: Piles) -> Piles:
        """Return the position's key. By default it ignores the order, and any empty pile."""
        return tuple(sorted(filter(None, piles)))

    def card(self, piles: Piles) -> str:
        return ", ".join(map(str, sorted(filter(None, piles)))) or "0"

    def card_name(self, piles: Piles) -> str:
        """Return the name by which the position's card is found."""
        return f"({self.card(piles)})"


def first_changed(before: Piles, after: Piles) -> int:
    return next(index for index, pile in enumerate(before) if after[index] != pile)


def replaced(piles: Piles, index: int, *parts: int) -> Piles:
    """Return the piles with those parts in place of one of them."""
    return piles[:index] + parts + piles[index + 1 :]
