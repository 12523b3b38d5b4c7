"""A map drawing tells the page's layout how much room it needs, and draws itself there."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from gelfand.draw.paper.drawing import Box, Drawing
from gelfand.game import Position
from gelfand.notation.notation import Notation
from gelfand.support.catalogue import say
from gelfand.support.errors import shortened

NOTE_TYPE = 10
LONGEST_NAME = 400  # characters


class MapDrawing(ABC):
    """A game's map on paper, or a picture of its start."""

    is_a_map = True

    def __init__(self, notation: Notation, stars: Collection[Position]) -> None:
        self.notation = notation
        self.stars = stars

    @abstractmethod
    def height(self, width: float) -> float:
        """Return the least height at which the drawing is easy to use, or else infinity."""

    def size_in(self, box: Box) -> float:
        """Return a number that is greater for a box in which it would be drawn larger."""
        return box.width

    def fits(self, box: Box) -> bool:
        """Say whether the whole drawing can be read in that box."""
        return True

    @abstractmethod
    def draw_from_the_end(self, page: Drawing, box: Box) -> float:
        """Draw as much as can be read in the box, from the end back, and return where that ends."""

    def draw(self, page: Drawing, box: Box) -> float:
        """Draw in the box, and return where the drawing ends. Add a note if only a part fits."""
        if not self.fits(box):
            start = shortened(self.notation.name(self.notation.game.start), LONGEST_NAME)
            note = say("sheet.part", position=start)
            box = box.below(page.paragraph(note, box, NOTE_TYPE) + 4)
        return self.draw_from_the_end(page, box)

    @property
    def legend(self) -> str:
        """A sentence that explains a sign in the drawing, if one needs it."""
        return ""

    @property
    def own_words(self) -> str:
        """The text in the drawing that a person wrote."""
        return ""


class NoDrawing(MapDrawing):
    """The drawing of a problem that is words alone."""

    is_a_map = False

    def __init__(self) -> None:
        pass

    def height(self, width: float) -> float:
        return 0

    def size_in(self, box: Box) -> float:
        return 0

    def draw_from_the_end(self, page: Drawing, box: Box) -> float:
        return box.top
