"""The track and the cards both draw each position as a rectangle, in rows that scroll."""

from abc import abstractmethod
from collections.abc import Iterable

from pygame import Rect

from gelfand.boards.square import Point
from gelfand.draw.window import sprites
from gelfand.draw.window.geometry import Pixel
from gelfand.draw.window.ground import FADED
from gelfand.draw.window.map_view import MapView
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.scroller import Scroller
from gelfand.draw.window.theme import Colour
from gelfand.game import Position
from gelfand.match.scene import Scene

CORNER = 7  # units
MARGIN = 22
MOST_MOVES_FOLLOWED = 400


class CellView(MapView):
    """A view that scrolls and draws marks. A subclass lays out the cells and their faces."""

    def __init__(self) -> None:
        self._scroller = Scroller()
        self._followed: object = None

    @abstractmethod
    def lay_out(self, size: tuple[int, int], scale: float) -> int:
        """Give every cell its place for a room of that size, and return the height of them all."""

    @abstractmethod
    def place_of(self, position: Position) -> Rect:
        """Return a cell's place as it was laid out, from the top left corner of them all."""

    @abstractmethod
    def in_rows(self, top: int, bottom: int) -> Iterable[Position]:
        """Return the positions that may lie between those two heights of the layout."""

    @abstractmethod
    def draw_face(self, pen: Pen, position: Position) -> None: ...

    @abstractmethod
    def corner(self, position: Position) -> Point:
        """Return where a small mark or a dot goes when the middle of the cell is taken."""

    def arrange(self, scene: Scene, room: Rect, scale: float) -> None:
        self.scene = scene
        self.room = room
        margin = round(MARGIN * scale)
        inside = room.inflate(-2 * margin, -2 * margin)
        self._left = inside.left
        height = self.lay_out((max(1, inside.width), max(1, inside.height)), scale)
        self._scroller.fit(height, room, margin, scale)
        self.zoomed = self._scroller.bar is not None
        self._follow()
        self._scroller.glide(scene.glide.share if scene.glide else 1)

    def _follow(self) -> None:
        """Bring what the scene is about into sight, once, and its moves too if there is room."""
        scene = self.scene
        position = scene.aim or scene.follow or scene.piece or scene.cursor or scene.game.start
        if not self.holds(position):
            return
        followed = position, None if scene.map.is_whole else scene.follow  # which lays it out
        if followed != self._followed:
            self._followed = followed
            moves = () if scene.aim else scene.game.moves(position)[:MOST_MOVES_FOLLOWED]
            others = [self.place_of(move) for move in moves if self.holds(move)]
            self._scroller.show(self.place_of(position), others)

    def bounds(self, position: Position) -> Rect:
        return self.place_of(position).move(self._left, self._scroller.top)

    def visible(self, area: Rect) -> Iterable[Position]:
        return self.in_rows(area.top - self._scroller.top, area.bottom - self._scroller.top)

    def position_at(self, pixel: Pixel) -> Position | None:
        near = self.visible(Rect(pixel, (1, 1)))
        return next((each for each in near if self.bounds(each).collidepoint(pixel)), None)

    def between(self, start: Position, end: Position) -> list[Position]:
        """Return the cells of one row that a drag has come over. Other rows are not on its way."""
        if not self.holds(start) or self.bounds(start).top != self.bounds(end).top:
            return [end]
        way = self.bounds(start).union(self.bounds(end))
        return [each for each in self.visible(way) if each != start and self.covers(way, each)]

    @property
    def finder(self) -> Rect | None:
        return self._scroller.bar

    @property
    def place(self) -> float:
        return self._scroller.share

    @place.setter
    def place(self, share: float) -> None:
        self._scroller.share = share

    def look_at(self, pixel: Pixel) -> None:
        self._scroller.drag_to(pixel[1])

    def scroll(self, steps: int) -> None:
        self._scroller.move(-steps * self.room.height // 4)

    def draw_finder(self, pen: Pen) -> None:
        self._scroller.draw(pen)

    def draw_ground(self, pen: Pen, stage: Rect) -> None:
        pen.fill(stage, pen.theme.background)
        self.draw_cells(pen)

    def draw_cells(self, pen: Pen) -> None:
        scene = self.scene
        theme = pen.theme
        for position in self.visible(self.room):
            colour = theme.light
            if scene.game.is_ending(position):
                by_result = {"loss": theme.goal, "win": theme.trap, "draw": theme.dark}
                colour = by_result[scene.game.result_at(position)]
            pen.box(self._inside(pen, position), colour, CORNER)

    def _inside(self, pen: Pen, position: Position) -> Rect:
        return self.bounds(position).inflate(-pen.px(3), -pen.px(3))

    def draw_frame(self, pen: Pen, position: Position, colour: Colour) -> None:
        box = self._inside(pen, position)
        if self.room.colliderect(box):
            frame = sprites.plate(box.size, pen.px(CORNER), colour, 255, pen.px(4))
            pen.surface.blit(frame, box)

    def draw_tint(self, pen: Pen, position: Position, colour: Colour, alpha: int) -> None:
        box = self._inside(pen, position)
        if self.room.colliderect(box):
            pen.surface.blit(sprites.plate(box.size, pen.px(CORNER), colour, alpha), box)

    def draw_over_arrows(self, pen: Pen) -> None:
        for position in self.visible(self.room):
            self.draw_face(pen, position)
            self.draw_marks(pen, position)

    def marks_on(self, pen: Pen, position: Position) -> list[tuple[str, Colour]]:
        """List the pictures of a position's marks, with their colours."""
        scene = self.scene
        kinds = (
            ("star", pen.theme.star, scene.stars),
            ("cross", pen.theme.cross, scene.crosses),
            ("equals", pen.theme.nobody.colour, scene.draws),
            ("noted star", pen.theme.pencil, scene.noted_stars),
            ("noted cross", pen.theme.pencil, scene.noted_crosses),
        )
        return [(name, colour) for name, colour, marked in kinds if position in marked]

    def draw_marks(self, pen: Pen, position: Position) -> None:
        """Draw the first thing on a cell in its middle, and a second one small in its corner."""
        scene = self.scene
        theme = pen.theme
        marks = self.marks_on(pen, position)
        if position != scene.piece:
            if scene.game.is_ending(position):
                marks.append(("flag", theme.cross if scene.endings_lose else theme.ink))
            if marks:
                name, colour = marks.pop(0)
                alpha = FADED if position in scene.faded else 255
                size = self.half * 2 // 3 if name == "flag" else self.half  # it is taller
                pen.stamp(sprites.picture(name, size, colour, alpha), self.centre(position))
        if marks:
            name, colour = marks[0]
            pen.stamp(sprites.picture(name, self.half * 3 // 5, colour), self.corner(position))

    def dot_centre(self, position: Position) -> Point:
        is_taken = self.scene.is_marked(position) or self.scene.game.is_ending(position)
        return self.corner(position) if is_taken else self.centre(position)
