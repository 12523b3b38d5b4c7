"""The board on its corner, drawn from a `Scene` that says what is on it."""

from itertools import pairwise

import pygame
from pygame import Rect

from gelfand import Square
from gelfand.engine.survey import kind
from gelfand.game.scene import Point, Scene
from gelfand.view import sprites, text
from gelfand.view.confetti import draw_confetti
from gelfand.view.geometry import Geometry, Pixel
from gelfand.view.ground import draw_ground, ending_colour, ground_of
from gelfand.view.minimap import Minimap
from gelfand.view.pen import Pen
from gelfand.view.theme import Colour


class BoardView:
    """Call `arrange` whenever the scene or the window changes, and then `draw`."""

    def __init__(self) -> None:
        self.stage = Rect(0, 0, 0, 0)
        self._map: Minimap | None = None
        self._look: Point | None = None  # where the person has moved the view, if they have
        self._followed: Point | None = None
        self._ground = pygame.Surface((0, 0))
        self._ground_shows: object = None

    def arrange(self, scene: Scene, stage: Rect, scale: float) -> None:
        if scene.follow != self._followed:
            self._followed, self._look = scene.follow, None
        self.scene, self.stage = scene, stage
        self.geometry = Geometry.fit(scene.board, stage, scale, self._look or scene.follow)
        self._map = Minimap(scene.board, stage, scale) if self.geometry.zoomed else None

    def square_at(self, pixel: Pixel) -> Square | None:
        covered = self._map and self._map.rect.collidepoint(pixel)
        if covered or not self.stage.collidepoint(pixel):
            return None
        return self.geometry.square_at(pixel)

    def look_at(self, pixel: Pixel) -> bool:
        """Move the view if the pixel is on the small map, and say whether it was."""
        if self._map and self._map.rect.collidepoint(pixel):
            self._look = self._map.place(pixel)
            return True
        return False

    def scroll(self, steps: int) -> None:
        if self.geometry.zoomed:
            y = self.stage.top + self.stage.height * 0.6 - steps * 4 * self.geometry.half
            self._look = self.geometry.place((self.stage.centerx, y))

    def draw(self, pen: Pen) -> None:
        scene = self.scene
        pen.surface.set_clip(self.stage)
        self._draw_ground(pen)
        if scene.piece == scene.board.goal:  # the flag would show behind it
            cover = sprites.diamond(
                self.geometry.half * 7 // 8, ending_colour(scene.board, pen.theme)
            )
            pen.stamp(cover, self.geometry.centre(scene.board.goal))
        self._draw_reach(pen)
        self._draw_path(pen)
        for start, end, ink in scene.arrows:
            self._draw_arrow(pen, start, end, pen.theme.side(ink).colour)
        if scene.cursor:
            on_wall = scene.board.is_wall(scene.cursor)
            self._stamp(pen, "frame", pen.theme.goal if on_wall else pen.theme.ink, scene.cursor)
        self._draw_piece(pen)
        for square in scene.flagged:
            (x, y), half = self.geometry.centre(square), self.geometry.half
            radius = max(pen.px(7), round(half * 0.22))
            pen.badge("?", (x - half * 0.6, y), radius, pen.theme.side("cross"))
        if scene.cheer is not None and scene.piece:
            draw_confetti(pen, self.geometry.centre(scene.piece), scene.cheer)
        if scene.tip:
            self._draw_tip(pen, *scene.tip)
        if self._map and scene.follow:
            self._map.draw(pen, self.geometry, scene.path, scene.piece or scene.follow)
        pen.surface.set_clip(None)

    def _stamp(self, pen: Pen, name: str, colour: Colour, place: Point, alpha: int = 255) -> None:
        """Like the squares, but never too small to see."""
        half = max(self.geometry.half, pen.px(12))
        pen.stamp(sprites.shape(name, half, colour, alpha), self.geometry.centre(place))

    def _draw_ground(self, pen: Pen) -> None:
        ground = ground_of(self.scene)
        shows = ground, self.geometry, self.stage.size, pen.theme, pen.scale
        if shows != self._ground_shows:
            self._ground_shows = shows
            if self._ground.get_size() != self.stage.size:
                self._ground = pygame.Surface(self.stage.size)
            # The stage starts at the window's corner, so the two share their pixels.
            draw_ground(Pen(self._ground, pen.theme, pen.scale), self.geometry, ground)
        pen.surface.blit(self._ground, self.stage)

    def _marked(self, place: Point) -> bool:
        """A mark keeps the middle of its square, so that the pattern shows."""
        scene = self.scene
        marks = scene.stars, scene.crosses, scene.noted_stars, scene.noted_crosses
        return any(place in each for each in marks)

    def _draw_reach(self, pen: Pen) -> None:
        scene, half = self.scene, self.geometry.half
        colour = pen.theme.side(scene.sides[(len(scene.path) - 1) % 2]).colour
        for square in scene.lit:
            tint = sprites.diamond(half - half // 12, pen.theme.pencil, 44)
            pen.stamp(tint, self.geometry.centre(square))
        for square in scene.reach:
            if square == scene.board.goal:  # it stays gold, with the dot tucked under the flag
                if not self._marked(square):
                    self._stamp(pen, "dot", colour, (square.file - 0.04, square.rank - 0.24))
                continue
            alpha = 120 if square == scene.preview else 64
            pen.stamp(
                sprites.diamond(half - half // 12, colour, alpha), self.geometry.centre(square)
            )
            if not self._marked(square) and square != scene.preview:
                self._stamp(pen, "dot", colour, square)
        if scene.preview:
            self._draw_arrow(pen, scene.path[-1], scene.preview, colour)
            self._stamp(pen, kind(scene.board), pen.theme.ink, scene.preview, 110)

    def _draw_path(self, pen: Pen) -> None:
        scene, half = self.scene, self.geometry.half
        for ply, (start, end) in enumerate(pairwise(scene.path)):
            self._draw_arrow(pen, start, end, pen.theme.side(scene.sides[ply % 2]).colour)
        for ply, square in enumerate(scene.path if half >= sprites.SMALLEST_NUMBERED else ()):
            x, y = self.geometry.centre(square)
            occupied = square == scene.piece and not scene.carried
            if not (occupied or self._marked(square) or square == scene.board.goal):
                self._draw_number(pen, ply, (x, y), max(0.27, 7 / half))
            elif half >= 20:
                self._draw_number(pen, ply, (x + half * 0.6, y), max(0.2, 6 / half))

    def _draw_number(self, pen: Pen, ply: int, centre: Point, share: float) -> None:
        seat = (ply - 1) % 2
        side = pen.theme.side(self.scene.sides[seat]) if ply else pen.theme.nobody
        label = str(seat + 1) if ply else "0"
        pen.badge(label, centre, round(self.geometry.half * min(share, 0.6)), side)

    def _draw_arrow(self, pen: Pen, start: Square, end: Square, colour: Colour) -> None:
        centre = self.geometry.centre
        pen.arrow(centre(start), centre(end), self.geometry.half, colour)

    def _draw_piece(self, pen: Pen) -> None:
        scene, half = self.scene, self.geometry.half
        if not scene.piece:
            return
        place = self.geometry.place(scene.carried) if scene.carried else scene.piece
        if half < pen.px(12):  # the piece is wider than its square, so give it one to stand on
            self._stamp(pen, "disc", pen.theme.light, place)
        for marks, name, colour, alpha in (
            (scene.stars, "star", pen.theme.star, 150),
            (scene.noted_stars, "noted star", pen.theme.pencil, 255),
            (scene.noted_crosses, "noted cross", pen.theme.pencil, 255),
        ):
            if place in marks:  # drawn large, to show around the piece
                pen.stamp(sprites.shape(name, half * 2, colour, alpha), self.geometry.centre(place))
                break
        self._stamp(pen, "shadow", pen.theme.ink, place, 60)
        self._stamp(pen, kind(scene.board), pen.theme.ink, place)

    def _draw_tip(self, pen: Pen, square: Square, words: str) -> None:
        label = text.render(words, pen.px(15), False, pen.theme.text)
        x, y = self.geometry.centre(square)
        box = pen.inset(label.get_rect(), -10, -6)
        box.midbottom = x, y - self.geometry.half * 3 // 4
        if square == self.scene.piece:  # above it would hide the moves
            box.top = y + self.geometry.half * 3 // 4
        box.clamp_ip(self.stage)
        pen.framed_box(box, pen.theme.panel, pen.theme.button)
        pen.stamp(label, box.center)
