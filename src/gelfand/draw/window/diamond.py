"""A board that stands on its corner."""

from math import dist

from pygame import Rect

from gelfand.boards.square import Point, Square
from gelfand.draw.window import sprites
from gelfand.draw.window.canvas import CANVAS
from gelfand.draw.window.geometry import STRIDE, DiamondGeometry, Pixel, straight_line, viewpoint
from gelfand.draw.window.ground import draw_labels, ending_colour
from gelfand.draw.window.map_view import SMALLEST_BADGE, SMALLEST_STAMP, MapView
from gelfand.draw.window.minimap import Minimap
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.theme import Colour, Theme
from gelfand.draw.window.tip import nearest_clear_place
from gelfand.match.scene import Scene
from gelfand.notation.maps.diamond import DiamondMap


class DiamondView(MapView):
    """A board as a diamond, zoomed in if its squares would be tiny."""

    def __init__(self, diamond: DiamondMap) -> None:
        self.diamond = diamond
        self.place: Point | None = None  # where the person has moved the view, if they have
        self._followed: Square | None = None
        self._drawn: tuple[Scene, DiamondGeometry, Point | None] | None = None

    def arrange(self, scene: Scene, room: Rect, scale: float) -> None:
        self.scene = scene
        self.room = room
        followed = scene.aim or scene.follow
        if followed != self._followed:
            self._followed = followed
            self.place = None
        self.geometry = DiamondGeometry.fit(
            self.diamond.board, room, scale, self.place or self._viewpoint()
        )
        self.half = self.geometry.half
        self.zoomed = self.geometry.zoomed
        self._minimap = Minimap(self.diamond, room, scale) if self.zoomed else None

    def fills_corners(self, scene: Scene, room: Rect, scale: float) -> bool:
        if self.diamond.counted:  # the counters above the board push it down
            return True
        if self.diamond.board.ranks > self.diamond.board.files:  # it leans to the right
            return True
        return DiamondGeometry.fit(
            self.diamond.board, room, scale, scene.aim or scene.follow
        ).zoomed

    def _viewpoint(self) -> Point | None:
        """Return where a zoomed view should look. It glides along with the piece."""
        if not self._followed:
            return None
        file, rank = viewpoint(self._followed)
        glide = self.scene.glide
        if not glide or self._followed != self.scene.piece:
            return file, rank
        from_file, from_rank = viewpoint(glide.origin)
        if dist((file, rank), (from_file, from_rank)) > STRIDE:  # too far to follow, so jump
            return file, rank
        to_go = 1 - glide.share
        return file + (from_file - file) * to_go, rank + (from_rank - rank) * to_go

    def centre(self, position: Point) -> Pixel:
        return self.geometry.centre(position)

    def bounds(self, position: Square) -> Rect:
        return Rect(self.centre(position), (1, 1)).inflate(2 * self.half, 2 * self.half)

    def covers(self, box: Rect, position: Square) -> bool:
        return self.geometry.covers(box, position)

    def position_at(self, pixel: Pixel) -> Square | None:
        return self.geometry.position_at(pixel)

    def step(self, at: Square, arrow: str) -> Square:
        return self.geometry.step(at, arrow)

    def between(self, start: Square, end: Square) -> list[Square]:
        return straight_line(start, end)

    @property
    def finder(self) -> Rect | None:
        return self._minimap.frame if self._minimap else None

    def look_at(self, pixel: Pixel) -> None:
        if self._minimap:
            self.place = self._minimap.place(pixel)

    def scroll(self, steps: int) -> None:
        if self.zoomed:
            y = self.room.top + self.room.height * 0.6 - steps * 4 * self.half
            self.place = self.geometry.place((self.room.centerx, y))

    def damage(self, scale: float) -> Rect | None:
        """Return the area around the piece, if nothing but the piece has moved."""
        scene = self.scene
        if self._drawn is None or not scene.piece or scene.carried or scene.cheer is not None:
            return None
        drawn_scene, drawn_geometry, drawn_at = self._drawn
        only_piece_moved = drawn_scene._replace(glide=scene.glide) == scene
        if not (drawn_at and only_piece_moved and drawn_geometry == self.geometry):
            return None
        ends = Rect(drawn_at, (1, 1)).union(Rect(self.piece_centre(), (1, 1)))
        side = 2 * max(self.half, round(SMALLEST_STAMP * scale)) + 8
        return ends.inflate(side, side)

    def draw_ground(self, pen: Pen, stage: Rect) -> None:
        scene = self.scene
        self._drawn = scene, self.geometry, self.piece_centre() if scene.piece else None
        CANVAS.draw(pen, stage, self.geometry, scene)
        shown = Rect(stage.topleft, (stage.width, self.room.bottom - stage.top))
        self._labels = draw_labels(pen, self.geometry, scene, self.diamond, shown)
        if scene.piece and not scene.glide:
            self._cover_what_the_piece_stands_on(pen, scene.piece)

    def _cover_what_the_piece_stands_on(self, pen: Pen, square: Square) -> None:
        """Paint out a flag or a pencil mark, which would show behind the piece as a scribble."""
        scene = self.scene
        if square in scene.endings:
            colour = ending_colour(scene, pen.theme)
        elif square in scene.noted_stars or square in scene.noted_crosses:
            colour = pen.theme.light if sum(square) % 2 else pen.theme.dark
        else:
            return
        pen.stamp(sprites.diamond(self.half * 7 // 8, colour), self.centre(square))

    def draw_finder(self, pen: Pen) -> None:
        scene = self.scene
        if self._minimap:
            here = scene.piece or scene.cursor or self._followed or scene.game.start
            self._minimap.draw(pen, self.geometry, scene.path, here)

    def draw_frame(self, pen: Pen, position: Square, colour: Colour) -> None:
        self.stamp(pen, "frame", colour, self.centre(position))

    def cursor_colour(self, theme: Theme) -> Colour:
        return theme.goal if self.scene.cursor in self.diamond.walls else theme.ink

    def draw_tint(self, pen: Pen, position: Square, colour: Colour, alpha: int) -> None:
        tint = sprites.diamond(self.half - self.half // 12, colour, alpha)
        pen.stamp(tint, self.centre(position))

    def draw_arrow(self, pen: Pen, start: Square, end: Square, colour: Colour) -> None:
        pen.arrow(self.centre(start), self.centre(end), self.half, colour)

    def draw_over_arrows(self, pen: Pen) -> None:
        scene = self.scene
        half = self.half
        if half < sprites.SMALLEST_NUMBERED:
            return
        showing = pen.surface.get_clip().inflate(2 * half, 2 * half)
        for ply, square in enumerate(scene.path):
            x, y = self.centre(square)
            if not showing.collidepoint(x, y):
                continue
            occupied = square == scene.piece and not (scene.carried or scene.glide)
            if not (occupied or scene.is_marked(square) or square == self.diamond.board.goal):
                radius = min(max(SMALLEST_BADGE, half * 0.27), half * 0.6)
                self._draw_ply(pen, ply, (x, y), radius)
            elif half >= 20:
                self._draw_ply(pen, ply, (x + half * 0.6, y), max(SMALLEST_BADGE, half * 0.2))

    def _draw_ply(self, pen: Pen, ply: int, centre: Point, radius: float) -> None:
        """Draw the number of the player who made that move, or 0 for the start."""
        seat = (ply - 1) % 2
        side = pen.theme.side(self.scene.sides[seat]) if ply else pen.theme.nobody
        pen.badge(str(seat + 1) if ply else "0", centre, round(radius), side)

    def draw_piece(self, pen: Pen) -> None:
        if self.half < pen.px(SMALLEST_STAMP):
            # The piece is wider than its square, so give it a disc to stand on.
            self.stamp(pen, "disc", pen.theme.light, self.piece_centre())
        if not (self.scene.glide or self.scene.carried):
            self._draw_marks_under_the_piece(pen)
        super().draw_piece(pen)

    def _draw_marks_under_the_piece(self, pen: Pen) -> None:
        scene = self.scene
        half = self.half
        x, y = self.piece_centre()
        if scene.piece in scene.stars:  # drawn large, to show around the piece
            pen.stamp(sprites.picture("star", half * 2, pen.theme.star, 150), (x, y))
        for marks, name in (scene.noted_stars, "noted star"), (scene.noted_crosses, "noted cross"):
            if scene.piece in marks:  # drawn small, beside the piece
                mark = sprites.picture(name, half * 3 // 5, pen.theme.pencil)
                pen.stamp(mark, (x - half * 0.56, y))

    def dot_centre(self, position: Square) -> Point:
        x, y = self.centre(position)
        if self.scene.is_marked(position):
            return x, y + 0.62 * self.half
        if position == self.diamond.board.goal:  # under the flag
            return x + 0.2 * self.half, y + 0.28 * self.half
        return x, y

    def sign_centre(self, position: Square) -> Point:
        """Use the square's right corner, or the left if the numbers of a path need that."""
        x, y = self.centre(position)
        return x + self.half * (-0.6 if self.scene.path else 0.6), y

    def place_tag(self, pen: Pen, box: Rect, position: Square, switches: list[Rect]) -> Rect:
        """Use the square's lower corner, or the upper if an arrow comes to it."""
        x, y = self.centre(position)
        box.midtop = x, y + self.half // 2
        if any(arrow.end == position for arrow in self.scene.arrows):
            box.bottom = y - self.half // 2
        box.clamp_ip(self.room)
        if box.collidelist(self._labels) < 0:
            return box
        # It would hide a label of the edge, so it goes off the board.
        nearby = box.inflate(4 * box.width, 6 * box.height).clip(self.room)
        squares = (Square(*place) for place in self.geometry.visible(nearby))
        others = [pen.inset(label, -4, 0) for label in self._labels] + switches
        return nearest_clear_place(box, nearby, self, squares, others) or box
