"""The position where play starts, for a problem that has no map."""

from math import inf

from gelfand.draw.paper.drawing import BLACK, GREY, SMALLEST_TYPE, Box, Drawing, Line, Patch, frame
from gelfand.draw.paper.faces import faces_of
from gelfand.draw.paper.map_drawing import MapDrawing
from gelfand.draw.tokens import LAYERS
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

    def __init__(self, notation: Notation, figure: Figure) -> None:
        super().__init__(notation, ())
        self._figure = figure
        # The window keeps room below for buttons.
        self._depth = max((tray.top + tray.height for tray in figure.trays), default=figure.height)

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
        for token in figure.tokens:
            _draw_token(page, token, placed(Area(*token.centre)), unit / 2)
        size = max(SMALLEST_TYPE, unit / 2)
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
    """The start's card, for a game that has no counters to show."""

    def __init__(self, notation: Notation) -> None:
        super().__init__(notation, ())
        start = notation.game.start
        self._text = notation.close_up(start) or notation.name(start)
        [self._face] = faces_of([self._text])
        self._width = max(self._face.width, 2) + 2 * PADDING
        self._height = self._face.height + 2 * PADDING

    @property
    def own_words(self) -> str:
        return self._text

    def height(self, width: float) -> float:
        return (self._height + LABEL_ROOM) * EASY_TYPE if self._width * EASY_TYPE <= width else inf

    def size_in(self, box: Box) -> float:
        size = min(box.width / self._width, box.height / (self._height + LABEL_ROOM))
        return max(SMALLEST_TYPE, min(size, LARGEST_TYPE))

    def draw_from_the_end(self, page: Drawing, box: Box) -> float:
        size = self.size_in(box)
        width = self._width * size
        card = Box(box.left + (box.width - width) / 2, box.top, width, self._height * size)
        page.add(frame(card, 1.4))
        self._face.draw(page, card, size)
        middle, bottom = card.at(0.5, 1)
        under = middle, bottom + LABEL_ROOM * size / 2
        page.label(say("sheet.start"), under, min(size, EASY_TYPE), bold=True)
        return bottom + LABEL_ROOM * size
