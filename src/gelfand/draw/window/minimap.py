"""The minimap shows where a zoomed view lies on the whole board."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect

from gelfand.board import Board
from gelfand.boards.square import Point, Square
from gelfand.draw.window import sprites
from gelfand.draw.window.geometry import DiamondGeometry, Pixel
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.theme import Theme
from gelfand.notation.maps.diamond import DiamondMap


class Minimap:
    def __init__(self, diamond: DiamondMap, stage: Rect, scale: float) -> None:
        board = diamond.board
        self.game = board
        self._walls = diamond.walls
        self.stage = stage
        side = max(8, round(128 * scale))
        gap = round(30 * scale)
        self.rect = Rect(stage.left + gap, stage.top + gap, side, side)
        self.frame = self.rect.inflate(2 * round(10 * scale), 2 * round(10 * scale))
        self._whole = _whole(board)
        self._shrink = side / ((board.files + board.ranks) * self._whole.half)

    def place(self, pixel: Pixel) -> Point:
        inside = Rect(pixel, (1, 1)).clamp(self.rect)
        x = inside.left - self.rect.left
        y = inside.top - self.rect.top
        return self._whole.place((x / self._shrink, y / self._shrink))

    def _pixel(self, place: Point) -> Point:
        x, y = self._whole.centre(place)
        return self.rect.left + x * self._shrink, self.rect.top + y * self._shrink

    def draw(self, pen: Pen, view: DiamondGeometry, path: Sequence[Square], here: Point) -> None:
        theme = pen.theme
        thumbnail = _thumbnail(self.game, self._walls, self.rect.width, theme, pen.scale)
        pen.stamp(thumbnail, self.rect.center)
        if len(path) > 1:
            pygame.draw.aalines(pen.surface, theme.ink, False, [self._pixel(s) for s in path])
        left, top = self._pixel(view.place(self.stage.topleft))
        right, bottom = self._pixel(view.place(self.stage.bottomright))
        seen = Rect(left, top, right - left, bottom - top).clip(pen.inset(self.frame, 4, 4))
        pygame.draw.rect(pen.surface, theme.accent, seen, pen.px(2))
        pen.stamp(sprites.picture("disc", pen.px(4), theme.goal), self._pixel(self.game.goal))
        pen.stamp(sprites.picture("disc", pen.px(5), theme.light), self._pixel(here))
        pen.stamp(sprites.picture("disc", pen.px(3), theme.ink), self._pixel(here))


def _whole(board: Board, half: int = 2) -> DiamondGeometry:
    origin = board.ranks * half, (board.files + board.ranks - 1) * half
    return DiamondGeometry(board.files, board.ranks, half, origin)


@lru_cache(maxsize=1)
def _thumbnail(
    board: Board, walls: frozenset[Square], side: int, theme: Theme, scale: float
) -> pygame.Surface:
    whole = _whole(board)
    span = (board.files + board.ranks) * whole.half
    surface = pygame.Surface((span, span), 0, 32)
    surface.fill(theme.panel)
    pygame.draw.polygon(surface, theme.dark, whole.outline(surface.get_rect()))
    pen = Pen(surface, theme, 1)
    wall = sprites.diamond(whole.half, theme.wall)
    for square in walls:
        pen.stamp(wall, whole.centre(square))
    framed_side = side + 2 * round(10 * scale)
    frame = Rect(0, 0, framed_side, framed_side)
    pen = Pen(pygame.Surface(frame.size, pygame.SRCALPHA), theme, scale)
    pen.framed_box(frame, theme.panel, theme.button)
    pen.stamp(pygame.transform.smoothscale(surface, (side, side)), frame.center)
    return pen.surface
