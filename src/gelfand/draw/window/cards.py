"""A map of cards. A card has the piece or a flag on the left, and a mark on the right."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import ceil, dist
from typing import NamedTuple

from pygame import Rect

from gelfand.boards.square import Point
from gelfand.draw.window import faces, sprites
from gelfand.draw.window.cells import CellView
from gelfand.draw.window.figure import draw_things
from gelfand.draw.window.geometry import Pixel
from gelfand.draw.window.ground import FADED
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.theme import Colour
from gelfand.game import Position
from gelfand.match.scene import Scene
from gelfand.notation.maps.cards import MOST_MOVES_SHOWN, CardMap
from gelfand.support.catalogue import say

# Sizes of type, in units. The first at which the whole map fits is used.
TYPE_SIZES = 26, 22, 19, 17, 15, 14, 13, 12
SCROLLING_SIZE = 15
FEWEST_LINES = 2.5  # at least this many lines of cards are in sight, however large they are
SIZE_FOR_A_PART = 17  # for a game too large to show whole. It stays the same from move to move


class CardLayout(NamedTuple):
    size: int  # of the type, in pixels
    column: int  # the width of a character, or 0 for ordinary spacing
    places: dict[Position, Rect]  # in reading order
    bands: list[Rect]  # around each row of the map, which may take several lines

    @property
    def card(self) -> Rect:
        """The first card. All the cards have the same size."""
        return next(iter(self.places.values()))

    @property
    def height(self) -> int:
        return self.bands[-1].bottom + self.size  # the start's tag hangs below


def lay_out_cards(
    rows: Sequence[Sequence[Position]], pictures: Sequence[str], width: int, size: int
) -> CardLayout:
    """Centre each row of cards. A row that is too wide is shared evenly among several lines."""
    column = faces.column_width(pictures, size)
    sizes = [faces.measure(picture, size, column) for picture in pictures]
    card_width = max(across for across, _ in sizes) + round(3.3 * size)
    card_height = max(round(1.85 * size), max(down for _, down in sizes) + size * 3 // 4)
    gap = max(1, size // 5)
    most_in_a_line = max(1, (width + gap) // (card_width + gap))
    places = {}
    bands = []
    y = 0
    for row in rows:
        top = y
        in_a_line = ceil(len(row) / ceil(len(row) / most_in_a_line))
        for first in range(0, len(row), in_a_line):
            line = row[first : first + in_a_line]
            left = (width - len(line) * (card_width + gap) + gap) // 2
            for index, position in enumerate(line):
                x = left + index * (card_width + gap)
                places[position] = Rect(x, y, card_width, card_height)
            y += card_height + gap
        bands.append(Rect(0, top, width, y - gap - top))
        y += size // 2
    return CardLayout(size, column, places, bands)


class CardView(CellView):
    """Any game as rows of cards, with the endings at the top."""

    def __init__(self, cards: CardMap) -> None:
        super().__init__()
        self._cards = cards
        self._laid_out_for: object = None

    # Where things are

    def arrange(self, scene: Scene, room: Rect, scale: float) -> None:
        if not self._cards.is_whole:  # going through all the moves would hold up each frame
            shown = slice(MOST_MOVES_SHOWN)
            scene = scene._replace(reach=scene.reach[shown], lit=scene.lit[shown])
        super().arrange(scene, room, scale)

    def lay_out(self, size: tuple[int, int], scale: float) -> int:
        rows = self._cards.rows if self._cards.is_whole else self._nearby_rows()
        if (rows, size, scale) != self._laid_out_for:
            self._laid_out_for = rows, size, scale
            self._layout = self._largest_layout(rows, size, scale)
            self._order = list(self._layout.places)
            self.half = round(self._layout.size * 1.6)
        return self._layout.height

    def _nearby_rows(self) -> list[list[Position]]:
        """Return the rows for a game too large to show whole: one position and its moves."""
        scene = self.scene
        here = scene.follow or scene.piece or scene.game.start
        self._here = here
        before = scene.path[-2] if len(scene.path) > 1 and scene.path[-1] == here else None
        ends = [end for arrow in scene.arrows if arrow.start != scene.cursor for end in arrow[:2]]
        named = [scene.piece, scene.aim, *scene.ringed, *scene.queried, *ends]
        return self._cards.rows_around(here, before, filter(None, named))

    def _largest_layout(
        self, rows: list[list[Position]], room: tuple[int, int], scale: float
    ) -> CardLayout:
        width, height = room
        pictures = [self._cards.face(position) for row in rows for position in row]

        def at(units: float) -> CardLayout:
            return lay_out_cards(rows, pictures, width, max(1, round(units * scale)))

        for units in TYPE_SIZES if self._cards.is_whole else ():
            layout = at(units)
            if layout.height <= height and layout.card.width <= width:
                return layout
        units = SCROLLING_SIZE if self._cards.is_whole else SIZE_FOR_A_PART
        layout = at(units)
        share = min(width / layout.card.width, height / (FEWEST_LINES * layout.card.height))
        return layout if share >= 1 else at(0.95 * units * share)

    def holds(self, position: Position) -> bool:
        return position in self._layout.places

    def place_of(self, position: Position) -> Rect:
        return self._layout.places[position]

    def in_rows(self, top: int, bottom: int) -> list[Position]:
        first = bisect_left(self._order, top, key=lambda each: self.place_of(each).bottom)
        end = bisect_right(self._order, bottom, key=lambda each: self.place_of(each).top)
        return self._order[first:end]

    def centre(self, position: Position) -> Pixel:
        card = self.bounds(position)
        return card.left + round(self.half * 0.6), card.centery + self.half // 12

    def corner(self, position: Position) -> Point:
        card = self.bounds(position)
        return card.right - self.half * 0.6, card.centery

    def dot_centre(self, position: Position) -> Point:
        is_taken = self.scene.is_marked(position)
        return self.centre(position) if is_taken else self.corner(position)

    def sign_centre(self, position: Position) -> Point:
        x, y = self.bounds(position).bottomright
        return x - self.half * 0.1, y - self.half * 0.1

    def step(self, at: Position, arrow: str) -> Position:
        """Go left and right in reading order, and up and down to the nearest card of a line."""
        if not self.holds(at):
            return self._order[0]
        if arrow in ("left", "right"):
            index = self._order.index(at) + (1 if arrow == "right" else -1)
            return self._order[index] if 0 <= index < len(self._order) else at
        here = self.place_of(at)
        way = 1 if arrow == "down" else -1
        ahead = [each for each in self._order if (self.place_of(each).top - here.top) * way > 0]

        def distance(position: Position) -> tuple[int, int]:
            there = self.place_of(position)
            return abs(there.top - here.top), abs(there.left - here.left)

        return min(ahead, key=distance, default=at)

    def place_tag(self, pen: Pen, box: Rect, position: Position, switches: list[Rect]) -> Rect:
        """Put the tag under the card. Only the start has a tag, and it is alone in its row."""
        box.midtop = self.bounds(position).move(0, pen.px(4)).midbottom
        return box.clamp(self.room)

    # What things look like

    @property
    def caption(self) -> str:
        if self._cards.is_whole:
            return ""
        count = len(self.scene.game.moves(self._here))
        if count > MOST_MOVES_SHOWN:
            return say("map.some_moves", shown=MOST_MOVES_SHOWN, count=count)
        return say("map.too_large")

    def draw_cells(self, pen: Pen) -> None:
        """Draw a band behind each row too, so that a row of several lines is seen to be one."""
        first = self._order[0]
        shift = self.bounds(first).move(-self.place_of(first).left, -self.place_of(first).top)
        for band in self._layout.bands:
            box = band.move(shift.topleft).inflate(0, self._layout.size // 3)
            if box.colliderect(self.room):
                pen.box(box, pen.theme.panel)
        if self.scene.piece:  # the piece alone is too small to find among many cards
            pen.box(pen.inset(self.bounds(self.scene.piece), -3, -3), pen.theme.focus)
        super().draw_cells(pen)

    def draw_face(self, pen: Pen, position: Position) -> None:
        layout = self._layout
        notation = self.scene.notation
        if notation.cards_are_figures and (figure := notation.figure(position)):
            draw_things(pen, self._face_box(position), figure, has_trays=False)
        else:
            face = self._cards.face(position)
            picture = faces.picture(face, layout.size, layout.column, pen.theme.ink)
            pen.stamp(picture, self.bounds(position).center)

    def _face_box(self, position: Position) -> Rect:
        layout = self._layout
        box = Rect((0, 0), faces.measure(self._cards.face(position), layout.size, layout.column))
        box.center = self.bounds(position).center
        return box

    def draw_marks(self, pen: Pen, position: Position) -> None:
        """Draw a mark on the right. The left is for the piece, a flag, or else a second mark."""
        scene = self.scene
        marks = self.marks_on(pen, position)
        if marks:
            name, colour = marks.pop(0)
            alpha = FADED if position in scene.faded else 255
            pen.stamp(sprites.picture(name, self.half, colour, alpha), self.corner(position))
        if scene.game.is_ending(position):
            marks = [("flag", pen.theme.cross if scene.endings_lose else pen.theme.ink)]
        if marks and position != scene.piece:
            name, colour = marks[0]
            pen.stamp(sprites.picture(name, self.half * 2 // 3, colour), self.centre(position))

    def draw_moves(self, pen: Pen) -> None:
        """Draw the arrows as if they passed behind what is written on the cards."""
        clip = pen.surface.get_clip()
        boxes = [self._face_box(each).inflate(4, 0).clip(clip) for each in self.visible(self.room)]
        behind = [(pen.surface.subsurface(box).copy(), box) for box in boxes if box]
        super().draw_moves(pen)
        pen.surface.blits(behind)

    def draw_arrow(self, pen: Pen, start: Position, end: Position, colour: Colour) -> None:
        """Draw a straight arrow from the edge of one card to the facing edge of the other."""
        first, last = self.bounds(start), self.bounds(end)
        is_upwards = first.top > last.top
        tail = self.corner(start)[0], first.top if is_upwards else first.bottom
        tip = self.corner(end)[0], last.bottom if is_upwards else last.top
        half = self.half * 1.2
        # The pen leaves room at both ends, which is not wanted here.
        longer = 0.45 * half / max(1, dist(tail, tip))
        across, down = (tip[0] - tail[0]) * longer, (tip[1] - tail[1]) * longer
        start_at = tail[0] - across, tail[1] - down
        end_at = tip[0] + across, tip[1] + down
        if tail != tip:
            pen.arrow(start_at, end_at, round(half), colour)
