"""A figure pictures one position, in the window or on paper. Its unit is a counter's width."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gelfand.boards.square import Point
from gelfand.support.catalogue import Phrase

Piles = tuple[int, ...]
Shape = Literal["counter", "pin", "chocolate", "poison", "cut"]


class Area(NamedTuple):
    left: float
    top: float
    width: float = 1
    height: float = 1

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2


class Token(NamedTuple):
    """A token is one thing on the table. It stays in its place until a move takes it."""

    shape: Shape
    centre: Point  # across and down


class Count(NamedTuple):
    """A count shows how many counters a pile has, in the same place all through the game."""

    box: Area
    number: int
    replaces_counters: bool = False  # whether the pile is too large to be drawn


class Caption(NamedTuple):
    box: Area
    words: str | Phrase


class Touch(NamedTuple):
    """A touch is a place to click. With a label it is drawn as a button."""

    box: Area
    leaves: Piles | Phrase  # the position after the move, or why there is no such move
    label: str = ""
    only_aims: bool = False  # whether it chooses the move without making it


class Bundle(NamedTuple):
    """Things that an idea takes together. With a label, it is a group that has no counters."""

    box: Area
    lit: bool = False  # whether it is what spoils the pattern
    label: str = ""


class Figure(NamedTuple):
    width: float
    height: float
    tokens: Sequence[Token]
    touches: Sequence[Touch]
    trays: Sequence[Area] = ()
    counts: Sequence[Count] = ()
    captions: Sequence[Caption] = ()
    bundles: Sequence[Bundle] = ()
    mirror: Sequence[Point] = ()  # the two ends of a line of symmetry

    @property
    def draws_every_counter(self) -> bool:
        return not any(count.replaces_counters for count in self.counts)
