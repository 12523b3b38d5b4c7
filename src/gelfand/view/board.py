"""The board on its corner, drawn from a `Scene` that says what is on it."""

from itertools import pairwise

from pygame import Rect

from gelfand.boards.square import Point, Square
from gelfand.match.scene import Ink, Scene
from gelfand.view import sprites, text
from gelfand.view.banner import banner_box, draw_banner
from gelfand.view.canvas import CANVAS
from gelfand.view.confetti import draw_confetti
from gelfand.view.geometry import Geometry, Pixel
from gelfand.view.ground import draw_labels, ending_colour
from gelfand.view.minimap import Minimap
from gelfand.view.pen import Pen
from gelfand.view.piles import BAND, draw_piles
from gelfand.view.theme import Colour
from gelfand.view.tip import nearest_clear_place
from gelfand.view.track import Track, draw_hop, draw_track

SMALLEST_STAMP = 12  # units
STRIP = 78  # units under a zoomed board, which are left to the switches
SMALLEST_BADGE = 7  # pixels of radius, for a sign that can be read


class BoardView:
    """Call `arrange` whenever the scene or the window changes, and then `draw`."""

    geometry: Geometry | Track

    def __init__(self) -> None:
        self.stage = Rect(0, 0, 0, 0)
        self._room = self.stage  # for the board, under the band of piles if there is one
        self.strip: Rect | None = None  # for the switches, if the board would run under them
        self.switches: list[Rect] = []  # where the screen has put them
        self._map: Minimap | None = None
        self._look: Point | None = None  # where the person has moved the view, if they have
        self._followed: Point | None = None
        self._drawn: tuple[Scene, Geometry | Track] | None = None

    def arrange(self, scene: Scene, stage: Rect, scale: float) -> None:
        if scene.follow != self._followed:
            self._followed = scene.follow
            self._look = None
        self.scene = scene
        self.stage = stage
        self._banner = banner_box(scene.banner, stage, scale)
        band = round(BAND * scale) if scene.piles else 0
        self._band = Rect(self._banner.bottomleft, (stage.width, band))
        self._room = Rect(
            self._band.bottomleft, (stage.width, max(0, stage.bottom - self._band.bottom))
        )
        self._map = None
        self.strip = None
        self.geometry = self._fit(scale)
        if self.geometry.fills_corners:
            height = min(round(STRIP * scale), self._room.height)
            self._room.height -= height
            self.strip = Rect(self._room.bottomleft, (stage.width, height))
            self.geometry = self._fit(scale)
            if isinstance(self.geometry, Geometry):
                self._map = Minimap(scene, self._room, scale)

    def _fit(self, scale: float) -> Geometry | Track:
        scene = self.scene
        look = self._look or scene.follow
        if numbers := scene.notation.track:
            look = look or scene.piece or scene.cursor
            return Track.fit(numbers, scene.game.files, self._room, scale, look)
        return Geometry.fit(scene.game, self._room, scale, look)

    @property
    def _is_track(self) -> bool:
        return isinstance(self.geometry, Track)

    def position_at(self, pixel: Pixel) -> Square | None:
        covered = self._map and self._map.rect.collidepoint(pixel)
        if covered or not self._room.collidepoint(pixel):
            return None
        return self.geometry.position_at(pixel)

    def look_at(self, pixel: Pixel) -> bool:
        """Move the view if the pixel is on the small map, and say whether it was."""
        if self._map and self._map.rect.collidepoint(pixel):
            self._look = self._map.place(pixel)
            return True
        return False

    def scroll(self, steps: int) -> None:
        if self.geometry.zoomed:
            middle = self._room.top + self._room.height * (0.5 if self._is_track else 0.6)
            y = middle - steps * 4 * self.geometry.half
            self._look = self.geometry.place((self._room.centerx, y))

    def damage(self, scale: float) -> Rect:
        """Return the area to draw again, which is small while a piece glides in a still view."""
        if self._drawn is None:
            return self.stage
        scene = self.scene
        drawn_scene, drawn_geometry = self._drawn
        if (
            self._is_track
            or drawn_geometry != self.geometry
            or scene.carried
            or scene.cheer is not None
        ):
            return self.stage
        only_piece_moved = drawn_scene._replace(piece=scene.piece, follow=scene.follow) == scene
        places = [place for place in (drawn_scene.piece, scene.piece) if place]
        if not (only_piece_moved and places):
            return self.stage
        ends = [Rect(self.geometry.centre(place), (1, 1)) for place in places]
        side = 2 * max(self.geometry.half, round(SMALLEST_STAMP * scale)) + 8
        return ends[0].unionall(ends).inflate(side, side).clip(self.stage)

    def draw(self, pen: Pen) -> None:
        """Draw the board and everything on it, within the surface's clip."""
        scene = self.scene
        clip = pen.surface.get_clip()
        self._drawn = self.scene, self.geometry
        shown = self.stage.copy()
        labels = []
        if self.strip:
            pen.fill(self.strip, pen.theme.background)
            shown.height -= self.strip.height
        pen.surface.set_clip(clip.clip(shown))
        if isinstance(self.geometry, Track):
            pen.fill(self.stage, pen.theme.background)
            draw_track(pen, self.geometry, scene, self._room)
        else:
            CANVAS.draw(pen, self.stage, self.geometry, scene)
            labels = draw_labels(pen, self.geometry, scene, shown)
            self._cover_what_the_piece_stands_on(pen)
        self._draw_reach(pen)
        if scene.cursor:
            on_wall = scene.cursor in scene.walls
            self._draw_frame(pen, scene.cursor, pen.theme.goal if on_wall else pen.theme.ink)
        for square in scene.ringed:
            self._draw_frame(pen, square, pen.theme.accent)
        self._draw_path(pen)
        for start, end, ink in scene.arrows:
            self._draw_arrow(pen, start, end, pen.theme.side(ink).colour)
        self._draw_piece(pen)
        for square in scene.queried:
            self._draw_sign(pen, "?", square, "cross")
        for square in scene.ticked:
            self._draw_sign(pen, "✓", square, "star")
        for square, name in scene.tags:
            if self._room.collidepoint(self.geometry.centre(square)):
                self._draw_tag(pen, square, name, labels)
        draw_banner(pen, self._banner, scene.banner)
        if scene.piles:
            draw_piles(pen, self._band, scene)
        if scene.cheer is not None and scene.piece:
            draw_confetti(pen, self.geometry.centre(scene.piece), scene.cheer)
        if scene.tip:
            self._draw_tip(pen, *scene.tip, shown)
        if self._map and scene.follow and isinstance(self.geometry, Geometry):
            here = scene.piece or scene.cursor or scene.follow
            if scene.path:
                here = scene.path[-1]
            self._map.draw(pen, self.geometry, scene.path, here)
        pen.surface.set_clip(clip)

    def _stamp(self, pen: Pen, name: str, colour: Colour, place: Point, alpha: int = 255) -> None:
        """Draw a picture at the size of the squares, but never too small to see."""
        half = max(self.geometry.half, pen.px(SMALLEST_STAMP))
        pen.stamp(sprites.picture(name, half, colour, alpha), self.geometry.centre(place))

    def _marked(self, place: Point) -> bool:
        """Say whether a square has a mark. Its middle is then left clear, so the pattern shows."""
        scene = self.scene
        marks = scene.stars, scene.crosses, scene.noted_stars, scene.noted_crosses
        return any(place in each for each in marks)

    def _cover_what_the_piece_stands_on(self, pen: Pen) -> None:
        """Paint out a flag or a pencil mark, which would show behind the piece as a scribble."""
        scene = self.scene
        place = scene.piece
        if place is None:
            return
        if place in scene.endings:
            colour = ending_colour(scene, pen.theme)
        elif place in scene.noted_stars or place in scene.noted_crosses:
            colour = pen.theme.light if sum(place) % 2 else pen.theme.dark
        else:
            return
        pen.stamp(sprites.diamond(self.geometry.half * 7 // 8, colour), self.geometry.centre(place))

    def _draw_frame(self, pen: Pen, square: Square, colour: Colour) -> None:
        if isinstance(self.geometry, Track):
            frame = sprites.picture("cell frame", self.geometry.half, colour)
            pen.stamp(frame, self.geometry.cell(square).center)
        else:
            self._stamp(pen, "frame", colour, square)

    def _tint(self, pen: Pen, square: Square, colour: Colour, alpha: int) -> None:
        half = self.geometry.half
        if isinstance(self.geometry, Track):
            pen.stamp(
                sprites.picture("cell", half, colour, alpha), self.geometry.cell(square).center
            )
        else:
            pen.stamp(
                sprites.diamond(half - half // 12, colour, alpha), self.geometry.centre(square)
            )

    def _draw_tag(self, pen: Pen, square: Square, name: str, labels: list[Rect]) -> None:
        """Write a square's name across its lower corner, or the upper if an arrow comes to it."""
        label = text.render(name, pen.px(19), True, pen.theme.on_accent)
        box = pen.inset(label.get_rect(), -7, -1)
        x, y = self.geometry.centre(square)
        box.midtop = x, y + self.geometry.half // 2
        if isinstance(self.geometry, Track):  # only its start has one, in the top row
            box.midbottom = self.geometry.cell(square).move(0, -pen.px(3)).midtop
        elif any(arrow.end == square for arrow in self.scene.arrows):
            box.bottom = y - self.geometry.half // 2
        box.clamp_ip(self._room)
        if box.collidelist(labels) >= 0:  # then it goes off the board, where it hides nothing
            nearby = box.inflate(4 * box.width, 6 * box.height).clip(self._room)
            squares = (Square(*place) for place in self.geometry.visible(nearby))
            others = [pen.inset(each, -4, 0) for each in labels] + self.switches
            box = nearest_clear_place(box, nearby, self.geometry, squares, others) or box
        pen.box(box, pen.theme.nobody.colour)
        pen.stamp(label, box.center)

    def _draw_sign(self, pen: Pen, sign: str, square: Square, ink: Ink) -> None:
        """Draw a badge in a square's right corner, or the left if a path's numbers need that."""
        x, y = self.geometry.centre(square)
        half = self.geometry.half
        aside = -0.6 if self.scene.path else 0.6
        radius = max(SMALLEST_BADGE, pen.px(7), round(half * 0.2))
        pen.badge(sign, (x + half * aside, y), radius, pen.theme.side(ink))

    def _draw_reach(self, pen: Pen) -> None:
        scene = self.scene
        half = self.geometry.half
        seat_to_move = (len(scene.path) - 1) % 2
        colour = pen.theme.side(scene.sides[seat_to_move]).colour
        for square in scene.lit:
            self._tint(pen, square, pen.theme.pencil, 44)
        for square in scene.reach:
            is_goal = square == scene.game.goal
            if not is_goal:  # which stays gold
                self._tint(pen, square, colour, 120 if square == scene.preview else 64)
            if self._marked(square):  # the mark keeps the middle, so the dot makes way
                across, down = (-0.62, 0.32) if self._is_track else (0, 0.62)
            elif square == scene.preview:
                continue
            else:
                across, down = (0.2, 0.28) if is_goal and not self._is_track else (0, 0)
            x, y = self.geometry.centre(square)
            dot = sprites.picture("dot", max(half, pen.px(SMALLEST_STAMP)), colour)
            pen.stamp(dot, (x + across * half, y + down * half))
        if scene.preview:
            self._draw_arrow(pen, scene.path[-1], scene.preview, colour)
            self._stamp(pen, scene.notation.picture, pen.theme.ink, scene.preview, 110)

    def _draw_path(self, pen: Pen) -> None:
        scene = self.scene
        half = self.geometry.half
        centres = [self.geometry.centre(square) for square in scene.path]
        colours = [pen.theme.side(ink).colour for ink in scene.sides]
        for ply, (start, end) in enumerate(pairwise(scene.path)):
            self._draw_arrow(pen, start, end, colours[ply % 2])
        if half < sprites.SMALLEST_NUMBERED or self._is_track:  # whose own numbers are enough
            return
        showing = pen.surface.get_clip().inflate(2 * half, 2 * half)
        for ply, square in enumerate(scene.path):
            x, y = centres[ply]
            if not showing.collidepoint(x, y):
                continue
            occupied = square == scene.piece and not scene.carried
            if not (occupied or self._marked(square) or square == scene.game.goal):
                self._draw_number(pen, ply, (x, y), 0.27)
            elif half >= 20:
                self._draw_number(pen, ply, (x + half * 0.6, y), 0.2)

    def _draw_number(self, pen: Pen, ply: int, centre: Point, share: float) -> None:
        seat = (ply - 1) % 2
        side = pen.theme.side(self.scene.sides[seat]) if ply else pen.theme.nobody
        label = str(seat + 1) if ply else "0"
        half = self.geometry.half
        radius = min(max(SMALLEST_BADGE, half * share), half * 0.6)
        pen.badge(label, centre, round(radius), side)

    def _draw_arrow(self, pen: Pen, start: Square, end: Square, colour: Colour) -> None:
        geometry = self.geometry
        if isinstance(geometry, Track):
            draw_hop(pen, geometry, start, end, colour)
        else:
            pen.arrow(geometry.centre(start), geometry.centre(end), geometry.half, colour)

    def _draw_piece(self, pen: Pen) -> None:
        scene = self.scene
        half = self.geometry.half
        if not scene.piece:
            return
        place = self.geometry.place(scene.carried) if scene.carried else scene.piece
        if half < pen.px(SMALLEST_STAMP):
            # The piece is wider than its square, so give it a disc to stand on.
            self._stamp(pen, "disc", pen.theme.light, place)
        if not self._is_track:
            self._draw_marks_under_the_piece(pen, place)
        self._stamp(pen, "shadow", pen.theme.ink, place, 60)
        self._stamp(pen, scene.notation.picture, pen.theme.ink, place)

    def _draw_marks_under_the_piece(self, pen: Pen, place: Point) -> None:
        scene = self.scene
        half = self.geometry.half
        x, y = self.geometry.centre(place)
        if place in scene.stars:  # drawn large, to show around the piece
            pen.stamp(sprites.picture("star", half * 2, pen.theme.star, 150), (x, y))
        for marks, name in (scene.noted_stars, "noted star"), (scene.noted_crosses, "noted cross"):
            if place in marks:  # drawn small, beside the piece
                mark = sprites.picture(name, half * 3 // 5, pen.theme.pencil)
                pen.stamp(mark, (x - half * 0.56, y))

    def _draw_tip(self, pen: Pen, square: Square, words: str, shown: Rect) -> None:
        """Write by a square, clear of the piece and its moves. With no room, write nothing."""
        scene = self.scene
        half = self.geometry.half
        label = text.render(words, pen.px(15), False, pen.theme.text)
        x, y = self.geometry.centre(square)
        here = scene.path[-1:]
        wanted = pen.inset(label.get_rect(), -10, -6)
        wanted.midbottom = x, y - half * 3 // 4
        if here and sum(square) <= sum(here[0]):  # behind the piece, there is more room below
            wanted.top = y + half * 3 // 4
        its_middle = Rect(x, y, 0, 0).inflate(half, half)
        others = [its_middle, *self.switches]
        if self._map:
            others.append(pen.inset(self._map.rect, -10, -10))
        squares = [*here, *scene.reach]
        if box := nearest_clear_place(wanted, shown, self.geometry, squares, others):
            pen.framed_box(box, pen.theme.panel, pen.theme.button)
            pen.stamp(label, box.center)
