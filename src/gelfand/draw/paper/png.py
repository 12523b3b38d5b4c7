"""A page as a PNG picture. It needs pygame, but no display."""

import io
from collections.abc import Sequence

import pygame

from gelfand.boards.square import Point
from gelfand.draw.outlines import PICTURES
from gelfand.draw.paper.drawing import Drawing, Line, Patch, Picture, Text, width_of
from gelfand.draw.window import text

SCALE = 300 / 72  # dots to a point


def _dots(points: Sequence[Point]) -> list[Point]:
    return [(x * SCALE, y * SCALE) for x, y in points]


def _colour(grey: float) -> tuple[int, int, int]:
    level = round(255 * grey)
    return level, level, level


def as_png(page: Drawing) -> bytes:
    pygame.font.init()
    width, height = page.size
    surface = pygame.Surface((round(width * SCALE), round(height * SCALE)), 0, 32)
    surface.fill("white")
    for item in page.items:
        match item:
            case Line(points, thickness, grey):
                dots = max(1, round(thickness * SCALE))
                pygame.draw.lines(surface, _colour(grey), False, _dots(points), dots)
            case Patch(points, grey):
                pygame.draw.polygon(surface, _colour(grey), _dots(points))
            case Picture(name, (left, top), half):
                for outline in PICTURES[name]:
                    corners = [(left + x * half, top + y * half) for x, y in outline]
                    pygame.draw.polygon(surface, "black", _dots(corners))
            case Text():
                _write(surface, item)
    text.font.cache_clear()  # a font crashes the program if it is used after `pygame.quit()`
    file = io.BytesIO()
    pygame.image.save(surface, file, "png")
    return file.getvalue()


def _write(surface: pygame.Surface, item: Text) -> None:
    """Write a line, stretched to its laid-out width, since pygame sets type in whole dots."""
    size = max(1, round(item.size * SCALE))
    line = text.render(item.words, size, item.bold, "#000000")
    if line.get_width():
        width = round(width_of(item.words, item.size, item.bold) * SCALE)
        top = item.baseline * SCALE - text.ascent(item.words, size, item.bold)
        fitted = pygame.transform.smoothscale(line, (width, line.get_height()))
        surface.blit(fitted, (item.left * SCALE, top))
