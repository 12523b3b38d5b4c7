"""What the layout of a page may ask of a map's drawing."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from gelfand.game import Position
from gelfand.paper.drawing import Box, Drawing
from gelfand.text.catalogue import say
from gelfand.text.errors import shortened
from gelfand.words.notation import Notation

NOTE_TYPE = 10
LONGEST_NAME = 400  # characters


class MapDrawing(ABC):
    """A game's map on paper."""

    is_upright = False  # whether it is as tall as it is wide, which leaves room to write beside it

    def __init__(self, notation: Notation, stars: Collection[Position]) -> None:
        self.notation = notation
        self.stars = stars

    @abstractmethod
    def height(self, width: float) -> float:
        """Return how tall all of it is at that width, at a size that is easy to mark."""

    @abstractmethod
    def fits(self, box: Box) -> bool:
        """Say whether all of it can be read in that box."""

    @abstractmethod
    def draw_from_the_end(self, page: Drawing, box: Box) -> float:
        """Draw as much as can be read in the box, from the end back, and return where that ends."""

    def draw(self, page: Drawing, box: Box) -> float:
        """Draw it in the box, and return where it ends. If only a part fits, say so."""
        if not self.fits(box):
            page.is_whole = False
            start = shortened(self.notation.name(self.notation.game.start), LONGEST_NAME)
            note = say("sheet.part", position=start)
            box = box.below(page.paragraph(note, box, NOTE_TYPE) + 4)
        return self.draw_from_the_end(page, box)

    @property
    def own_words(self) -> str:
        """The text in it that a person wrote."""
        return ""
