"""Words fitted into a box: wrapped, shrunk a little, and only then cut."""

import re
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame

from gelfand.draw.window.picture_cache import cached_picture
from gelfand.draw.window.theme import Colour
from gelfand.support.assets import font_file
from gelfand.support.errors import without_the_middle
from gelfand.support.typed import drawable

LEADING = 1.4  # roomy, because Vietnamese stacks two accents on a letter
SMALLEST_SHARE = 0.75


class Block(NamedTuple):
    lines: tuple[str, ...]
    size: int
    cut: bool = False

    @property
    def height(self) -> int:
        return ceil(len(self.lines) * self.size * LEADING)


@lru_cache(maxsize=24)
def font(size: int, bold: bool) -> pygame.font.Font:
    return pygame.font.Font(font_file(bold), size)


@cached_picture
def render(line: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
    if not font(size, bold).size(line)[0]:  # pygame refuses to draw text with no width
        return pygame.Surface((0, 0))
    return font(size, bold).render(line, True, colour)


@lru_cache(maxsize=256)
def ascent(line: str, size: int, bold: bool) -> int:
    """Return how far a line's baseline is below its picture's top. A tall accent adds to it."""
    face = font(size, bold)
    glyph_tops = [glyph[3] for glyph in face.metrics(line) if glyph]
    return max([face.get_ascent(), *glyph_tops])


@lru_cache(maxsize=256)
def fit(text: str, size: int, bold: bool, width: int, height: int) -> Block:
    """Break the text into lines, at the largest size of type that stays inside the box."""
    text = drawable(text)
    smallest = max(1, round(size * SMALLEST_SHARE))
    for tried in range(size, smallest - 1, -1):
        face = font(tried, bold)
        lines = [line for part in text.split("\n") for line in _wrap(part, face, width)]
        room = max(1, int(height / (tried * LEADING) + 0.2))
        if len(lines) <= room and all(face.size(line)[0] <= width for line in lines):
            return Block(tuple(lines), tried)
    if len(lines) > room:  # the last line that fits takes all the rest, and is cut
        lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    return Block(tuple(_cut(line, face, width) for line in lines), tried, cut=True)


def shortened(line: str, longest: int = 48) -> str:
    """Return a person's line of text in a form that is safe to draw, and not too long."""
    return without_the_middle(drawable(line), longest)


def _wrap(text: str, face: pygame.font.Font, width: int) -> list[str]:
    # A file's path may break too. A closing mark stays with its word, and (1, 4, 5) stays whole.
    first, *words = re.split(r"(?<=[ /\\])(?![★×?]\.?$)(?![-\d, ]{1,30}\))", text)
    lines = [first]
    for word in words:
        if face.size((lines[-1] + word).rstrip(" "))[0] <= width:
            lines[-1] += word
        else:
            lines.append(word)
    return [line.rstrip(" ") for line in lines]


def _cut(line: str, face: pygame.font.Font, width: int) -> str:
    while len(line) > 1 and face.size(line)[0] > width:
        line = line[: len(line) * 9 // 10 - 1] + "…"
    return line
