"""The position where play starts, for a problem that has no map."""

from collections.abc import Sequence
from math import inf

from gelfand.draw.paper.drawing import (
    BLACK,
    GREY,
    SMALLEST_TYPE,
    THICK,
    Box,
    Drawing,
    Line,
    Patch,
    frame,
)
from gelfand.draw.paper.faces import Face, faces_of
from gelfand.draw.paper.map_drawing import MapDrawing
from gelfand.draw.tokens import LAYERS
from gelfand.game import Position
from gelfand.games.figures.figure import Area, Figure, Shape, Token
from gelfand.notation.notation import Notation
from gelfand.support.catalogue import say

WHITE = 1.0

# The widths of a counter.
EASY_UNIT = 16
LARGEST_UNIT = 34

# To photocopy well, a token is printed as its outline and a few of its layers.
# This maps the index of such a layer to the grey that fills it, or to None for a line.
DETAILS: dict[Shape, dict[int, float | None]] = {
    "counter": {3: None},
    "pin": {2: BLACK},
    "chocolate": {3: None},
    "poison": {0: BLACK, 4: WHITE, 5: BLACK},
    "cut": {0: BLACK},
}

# The type on a card, and the room around and under it in multiples of that.
EASY_TYPE = 12
LARGEST_TYPE = 20
PADDING = 0.8
LABEL_ROOM = 1.5


class StartFigure(MapDrawing):
    """Counters, pins or chocolate, laid out as in the window."""

    is_a_map = False

    def __init__(self, notation: Notation, figure: Figure) -> None:
        super().__init__(notation, ())
        self._figure = figure
        # The window keeps room below for buttons.
        areas = [*figure.trays, *(caption.box for caption in figure.captions)]
        self._depth = max((area.top + area.height for area in areas), default=figure.height)

    @property
    def legend(self) -> str:
        has_poison = any(token.shape == "poison" for token in self._figure.tokens)
        return say("page.skull") if has_poison else ""

    def height(self, width: float) -> float:
        return self._depth * EASY_UNIT if self._figure.width * EASY_UNIT <= width else inf

    def size_in(self, box: Box) -> float:
        return min(box.width / self._figure.width, box.height / self._depth, LARGEST_UNIT)

    def draw_from_the_end(self, page: Drawing, box: Box) -> float:
        figure = self._figure
        unit = self.size_in(box)
        left = box.left + (box.width - figure.width * unit) / 2

        def placed(area: Area) -> Box:
            x, y, width, height = (unit * length for length in area)
            return Box(left + x, box.top + y, width, height)

        page.add(*(frame(placed(tray), grey=GREY) for tray in figure.trays))
        size = max(SMALLEST_TYPE, unit / 2)
        inside = size
        if self.notation.has_cells:  # where the things are characters
            size, inside = max(SMALLEST_TYPE, unit / 3), 0.8 * unit
        for area, lit, label in figure.bundles:
            page.add(frame(placed(area), THICK if lit else 0.6))
            page.label(label, placed(area).at(0.5, 0.5), inside, bold=True)
        for token in figure.tokens:
            _draw_token(page, token, placed(Area(*token.centre)), unit / 2)
        for count in figure.counts:
            large = 2 * size if count.replaces_counters else size
            page.label(str(count.number), placed(count.box).at(0.5, 0.5), large, bold=True)
        for caption in figure.captions:
            page.label(str(caption.words), placed(caption.box).at(0.5, 0.5), size, bold=True)
        return box.top + self._depth * unit


def _draw_token(page: Drawing, token: Token, place: Box, half: float) -> None:
    """Draw a token with its centre at the top left of `place`."""
    layers = [
        [[(place.left + x * half, place.top + y * half) for x, y in each] for each in outlines]
        for outlines, _ in LAYERS[token.shape]
    ]
    # White covers the inner half of each line, and so also the lines where its parts overlap.
    page.add(*(Line([*outline, outline[0]], 1.6) for outline in layers[0]))
    page.add(*(Patch(outline, WHITE) for outline in layers[0]))
    for index, fill in DETAILS[token.shape].items():
        for outline in layers[index]:
            page.add(Line([*outline, outline[0]], 0.4) if fill is None else Patch(outline, fill))


class StartCard(MapDrawing):
    """The start's card, for a game with no counters to show, and on a key its winning moves."""

    is_a_map = False

    def __init__(self, notation: Notation, wins: Sequence[Position] = ()) -> None:
        super().__init__(notation, ())
        shown = [notation.game.start, *wins[: notation.most_moves_named]]
        self._texts = [notation.close_up(each) or notation.name(each) for each in shown]
        self._faces = faces_of(self._texts)
        self._width = max(2, *(face.width for face in self._faces)) + 2 * PADDING
        self._height = max(face.height for face in self._faces) + 2 * PADDING

    @property
    def own_words(self) -> str:
        return " ".join(self._texts)

    def _lines(self, width: float, size: float) -> list[list[Face]]:
        """Return the cards of each line. The start has the first to itself."""
        start, *wins = self._faces
        across = max(1, int((width / size + PADDING) / (self._width + PADDING)))
        return [[start], *(wins[at : at + across] for at in range(0, len(wins), across))]

    def _height_at(self, width: float, size: float) -> float:
        if self._width * size > width:
            return inf
        return len(self._lines(width, size)) * (self._height + LABEL_ROOM) * size

    def height(self, width: float) -> float:
        return self._height_at(width, EASY_TYPE)

    def size_in(self, box: Box) -> float:
        sizes = range(LARGEST_TYPE, SMALLEST_TYPE, -1)
        fitting = (size for size in sizes if self._height_at(box.width, size) <= box.height + 0.01)
        return next(fitting, SMALLEST_TYPE)

    def draw_from_the_end(self, page: Drawing, box: Box) -> float:
        size = self.size_in(box)
        width, height, gap = self._width * size, self._height * size, PADDING * size
        top = box.top
        for number, faces in enumerate(self._lines(box.width, size)):
            if number and top + height + LABEL_ROOM * size > box.bottom + 0.01:
                break
            left = box.left + (box.width + gap - len(faces) * (width + gap)) / 2
            for index, face in enumerate(faces):
                card = Box(left + index * (width + gap), top, width, height)
                page.add(frame(card, 0.6 if number else 1.4))
                face.draw(page, card, size)
                middle, bottom = card.at(0.5, 1)
                under = middle, bottom + LABEL_ROOM * size / 2
                label = "★" if number else say("sheet.start")
                page.label(label, under, min(size, EASY_TYPE), bold=True)
            top += height + LABEL_ROOM * size
        return top

    @property
    def legend(self) -> str:
        return say("sheet.winning") if len(self._faces) > 1 else ""
