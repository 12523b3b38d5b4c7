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
    """A game's map on paper, or a picture of its start."""

    def __init__(self, notation: Notation, stars: Collection[Position]) -> None:
        self.notation = notation
        self.stars = stars

    @abstractmethod
    def height(self, width: float) -> float:
        """Return the least height at which all of it is easy to use, or infinity if none is."""

    def size_in(self, box: Box) -> float:
        """Return a number that is greater for a box in which it would be drawn larger."""
        return box.width

    def fits(self, box: Box) -> bool:
        """Say whether all of it can be read in that box."""
        return True

    @abstractmethod
    def draw_from_the_end(self, page: Drawing, box: Box) -> float:
        """Draw as much as can be read in the box, from the end back, and return where that ends."""

    def draw(self, page: Drawing, box: Box) -> float:
        """Draw it in the box, and return where it ends. If only a part fits, say so."""
        if not self.fits(box):
            start = shortened(self.notation.name(self.notation.game.start), LONGEST_NAME)
            note = say("sheet.part", position=start)
            box = box.below(page.paragraph(note, box, NOTE_TYPE) + 4)
        return self.draw_from_the_end(page, box)

    @property
    def legend(self) -> str:
        """What must be said of a sign in it."""
        return ""

    @property
    def own_words(self) -> str:
        """The text in it that a person wrote."""
        return ""
