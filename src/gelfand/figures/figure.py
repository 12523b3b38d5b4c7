"""A picture of one position, for the window and for paper. Its unit is the width of a counter."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gelfand.text.catalogue import Phrase

Piles = tuple[int, ...]
Spot = tuple[float, float]  # across and down
Shape = Literal["counter", "pin", "chocolate", "poison", "cut"]


class Area(NamedTuple):
    left: float
    top: float
    width: float = 1
    height: float = 1

    @property
    def centre(self) -> Spot:
        return self.left + self.width / 2, self.top + self.height / 2


class Token(NamedTuple):
    """One thing on the table. It keeps its place for the whole game, so a move leaves a trace."""

    shape: Shape
    centre: Spot


class Count(NamedTuple):
    """The number of counters in a pile, which keeps its place too."""

    box: Area
    number: int
    stands_for_it: bool = False  # whether the pile is too large to be drawn


class Caption(NamedTuple):
    box: Area
    words: str | Phrase


class Touch(NamedTuple):
    """A place to click. With a label it is drawn as a button."""

    box: Area
    leaves: Piles | Phrase  # the position after the move, or why there is no such move
    label: str = ""
    only_aims: bool = False  # whether it chooses the move without making it


class Figure(NamedTuple):
    width: float
    height: float
    tokens: Sequence[Token]
    touches: Sequence[Touch]
    trays: Sequence[Area] = ()
    counts: Sequence[Count] = ()
    captions: Sequence[Caption] = ()
