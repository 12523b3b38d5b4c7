"""A map view draws a scene. A subclass says where each position is, and what it looks like."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from pygame import Rect

from gelfand.boards.square import Point
from gelfand.draw.window import sprites, text
from gelfand.draw.window.geometry import Pixel
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.theme import Colour, Theme
from gelfand.game import Position
from gelfand.match.scene import Ink, Scene

SMALLEST_STAMP = 12  # units
SMALLEST_BADGE = 7  # pixels of radius, for a sign that can be read


class MapView(ABC):
    """A view lasts as long as its screen shows one map, and so knows how far it is scrolled."""

    scene: Scene
    room: Rect
    half: int  # the size of the pictures, in pixels: half the diagonal of a diamond's square
    zoomed = False  # whether only a part of the map is in sight
    place: Any  # which part is in sight. Setting it moves the view back there

    # Where things are

    @abstractmethod
    def arrange(self, scene: Scene, room: Rect, scale: float) -> None: ...

    @abstractmethod
    def centre(self, position: Position) -> Pixel:
        """Return where a piece or a mark goes on that position."""

    @abstractmethod
    def bounds(self, position: Position) -> Rect: ...

    @abstractmethod
    def position_at(self, pixel: Pixel) -> Position | None: ...

    @abstractmethod
    def step(self, at: Position, arrow: str) -> Position:
        """Return the position that an arrow key moves the cursor to."""

    def fills_corners(self, scene: Scene, room: Rect, scale: float) -> bool:
        """Say whether switches in a corner of that room would lie over a position."""
        return True

    def holds(self, position: Position) -> bool:
        """Say whether the position has a place on the map, even one that is out of sight."""
        return True

    def covers(self, box: Rect, position: Position) -> bool:
        return box.colliderect(self.bounds(position))

    @abstractmethod
    def between(self, start: Position, end: Position) -> list[Position]:
        """Return the positions that a drag has come over, even those that it skipped."""

    def piece_centre(self) -> Point:
        """Return where the piece is. It may be dragged, gliding or standing on its position."""
        scene = self.scene
        if scene.carried:
            return scene.carried
        x, y = self.centre(scene.piece)
        if not (scene.glide and self.holds(scene.glide.origin)):
            return x, y
        from_x, from_y = self.centre(scene.glide.origin)
        share = scene.glide.share
        return from_x + (x - from_x) * share, from_y + (y - from_y) * share

    # Moving the view

    @property
    @abstractmethod
    def finder(self) -> Rect | None:
        """The minimap or the scroll bar, which shows what part of the map is in sight."""

    @abstractmethod
    def look_at(self, pixel: Pixel) -> None:
        """Move the view to the part that this pixel of the finder stands for."""

    @abstractmethod
    def scroll(self, steps: int) -> None: ...

    # What things look like

    @property
    def caption(self) -> str:
        """A line to write above the map, or "" if it needs none."""
        return ""

    @abstractmethod
    def draw_ground(self, pen: Pen, stage: Rect) -> None: ...

    @abstractmethod
    def draw_finder(self, pen: Pen) -> None: ...

    @abstractmethod
    def draw_frame(self, pen: Pen, position: Position, colour: Colour) -> None: ...

    @abstractmethod
    def draw_tint(self, pen: Pen, position: Position, colour: Colour, alpha: int) -> None: ...

    @abstractmethod
    def draw_arrow(self, pen: Pen, start: Position, end: Position, colour: Colour) -> None: ...

    @abstractmethod
    def draw_over_arrows(self, pen: Pen) -> None:
        """Draw what no arrow may hide, such as the numbers of the path."""

    @abstractmethod
    def dot_centre(self, position: Position) -> Point:
        """Return where the dot of a move goes, which makes way for a mark."""

    @abstractmethod
    def sign_centre(self, position: Position) -> Point: ...

    @abstractmethod
    def place_tag(self, pen: Pen, box: Rect, position: Position, switches: list[Rect]) -> Rect:
        """Move the box for a position's name to where it should be written."""

    def cursor_colour(self, theme: Theme) -> Colour:
        return theme.com.colour

    def damage(self, scale: float) -> Rect | None:
        """Return the area that has changed since the last drawing, or None for all of it."""
        return None

    # Drawing the scene

    def draw(self, pen: Pen, stage: Rect, switches: list[Rect]) -> None:
        scene = self.scene
        self.draw_ground(pen, stage)
        self._draw_reach(pen)
        for position in self._placed([scene.cursor]):
            self.draw_frame(pen, position, self.cursor_colour(pen.theme))
        for position in self._placed(scene.ringed):
            self.draw_frame(pen, position, pen.theme.accent)
        self.draw_moves(pen)
        self.draw_over_arrows(pen)
        if scene.piece and self.holds(scene.piece):
            self.draw_piece(pen)
        for position in self._placed(scene.queried):
            self._draw_sign(pen, "?", position, "cross")
        for position in self._placed(scene.ticked):
            self._draw_sign(pen, "✓", position, "star")
        for position, name in scene.tags:
            if self.holds(position) and self.room.collidepoint(self.centre(position)):
                self._draw_tag(pen, position, name, switches)

    def draw_moves(self, pen: Pen) -> None:
        """Draw the arrows of the path, of the scene and of the move that is pointed at."""
        scene = self.scene
        for ply, (start, end) in enumerate(pairwise(scene.path)):
            self._draw_move(pen, start, end, scene.sides[ply % 2])
        for start, end, ink in scene.arrows:
            self._draw_move(pen, start, end, ink)
        if scene.preview:
            mover = scene.sides[(len(scene.path) - 1) % 2]
            self._draw_move(pen, scene.path[-1], scene.preview, mover)

    def stamp(self, pen: Pen, name: str, colour: Colour, centre: Point, alpha: int = 255) -> None:
        """Draw a picture at the size of the positions, but never too small to see."""
        half = max(self.half, pen.px(SMALLEST_STAMP))
        pen.stamp(sprites.picture(name, half, colour, alpha), centre)

    def draw_piece(self, pen: Pen) -> None:
        self.stamp(pen, "shadow", pen.theme.ink, self.piece_centre(), 60)
        self.stamp(pen, self.scene.notation.picture, pen.theme.ink, self.piece_centre())

    def _placed(self, positions: Iterable[Position | None]) -> list[Position]:
        """Return those positions that are on the map. Two moves may lead to one place."""
        return [each for each in dict.fromkeys(positions) if each and self.holds(each)]

    def _draw_move(self, pen: Pen, start: Position, end: Position, ink: Ink) -> None:
        if self.holds(start) and self.holds(end):
            self.draw_arrow(pen, start, end, pen.theme.side(ink).colour)

    def _draw_reach(self, pen: Pen) -> None:
        scene = self.scene
        ink = scene.sides[(len(scene.path) - 1) % 2]
        colour = pen.theme.side(ink).colour
        for position in self._placed(scene.lit):
            self.draw_tint(pen, position, pen.theme.pencil, 44)
        for position in self._placed(scene.reach):
            is_pointed_at = position == scene.preview
            if not scene.notation.is_goal(position):  # the goal stays gold
                self.draw_tint(pen, position, colour, 120 if is_pointed_at else 64)
            if scene.is_marked(position) or not is_pointed_at:
                self.stamp(pen, "dot", colour, self.dot_centre(position))
        for position in self._placed([scene.preview]):
            self.stamp(pen, scene.notation.picture, pen.theme.ink, self.centre(position), 110)

    def _draw_sign(self, pen: Pen, sign: str, position: Position, ink: Ink) -> None:
        radius = max(SMALLEST_BADGE, pen.px(7), round(self.half * 0.2))
        pen.badge(sign, self.sign_centre(position), radius, pen.theme.side(ink))

    def _draw_tag(self, pen: Pen, position: Position, name: str, switches: list[Rect]) -> None:
        label = text.render(text.shortened(name), pen.px(19), True, pen.theme.on_accent)
        box = self.place_tag(pen, pen.inset(label.get_rect(), -7, -1), position, switches)
        pen.box(box, pen.theme.nobody.colour)
        pen.stamp(label, box.center)
