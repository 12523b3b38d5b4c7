"""A face is the text that pictures a position. If it has several lines, they line up in columns."""

from collections.abc import Iterable
from functools import lru_cache

import pygame

from gelfand.draw.window import text
from gelfand.draw.window.picture_cache import cached_picture
from gelfand.draw.window.theme import Colour

MOST_LINES = 24
LINE_HEIGHT = 1.1  # times the size of the type


@lru_cache(maxsize=1024)
def _lines(face: str) -> tuple[str, ...]:
    lines = face.expandtabs(4).splitlines() or [""]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = ["…"]
    return tuple(map(text.shortened, lines))


def column_width(faces: Iterable[str], size: int) -> int:
    """Return the width of the widest character, or 0 if no face has several lines."""
    all_lines = [_lines(face) for face in faces]
    if all(len(lines) == 1 for lines in all_lines):
        return 0
    characters = set("".join(line for lines in all_lines for line in lines))
    return max([1, *(text.width_of(character, size, True) for character in characters)])


def measure(face: str, size: int, column: int) -> tuple[int, int]:
    """Return a face's width and height. `column` is 0 for ordinary spacing."""
    lines = _lines(face)
    height = len(lines) * round(size * LINE_HEIGHT)
    if column:
        return max(map(len, lines)) * column, height
    return text.width_of(lines[0], size, True), height


@cached_picture
def picture(face: str, size: int, column: int, colour: Colour) -> pygame.Surface:
    lines = _lines(face)
    if not column:
        return text.render(lines[0], size, True, colour)
    pitch = round(size * LINE_HEIGHT)
    width, height = measure(face, size, column)
    surface = pygame.Surface((width, height + pitch // 2), pygame.SRCALPHA)  # room for accents
    for row, line in enumerate(lines):
        for index, character in enumerate(line):
            glyph = text.render(character, size, True, colour)
            centre = (index + 0.5) * column, (row + 0.75) * pitch
            surface.blit(glyph, glyph.get_rect(center=centre))
    return surface
