"""Words fitted into a box: wrapped, shrunk a little, and only then cut."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

import pygame

from gelfand.draw.window.picture_cache import cached_picture
from gelfand.draw.window.theme import Colour
from gelfand.support.assets import font_file, runs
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
def font(size: int, bold: bool, symbols: bool = False) -> pygame.font.Font:
    return pygame.font.Font(font_file(bold, symbols), size)


def width_of(line: str, size: int, bold: bool) -> int:
    return sum(font(size, bold, symbols).size(run)[0] for run, symbols in runs(line))


@cached_picture
def render(line: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
    if not width_of(line, size, bold):  # pygame refuses to draw text with no width
        return pygame.Surface((0, 0))
    first, *others = parts = runs(line)
    if not others:
        return font(size, bold, first[1]).render(line, True, colour)
    baseline = ascent(line, size, bold)
    surface = pygame.Surface((width_of(line, size, bold), baseline + size // 4), pygame.SRCALPHA)
    left = 0
    for run, _ in parts:
        surface.blit(render(run, size, bold, colour), (left, baseline - ascent(run, size, bold)))
        left += width_of(run, size, bold)
    return surface


@lru_cache(maxsize=256)
def ascent(line: str, size: int, bold: bool) -> int:
    """Return how far a line's baseline is below its picture's top. A tall accent adds to it."""
    tops = []
    for run, symbols in runs(line):
        face = font(size, bold, symbols)
        tops += [face.get_ascent(), *(glyph[3] for glyph in face.metrics(run) if glyph)]
    return max(tops, default=0)


@lru_cache(maxsize=256)
def fit(text: str, size: int, bold: bool, width: int, height: int) -> Block:
    """Break the text into lines, at the largest size of type that stays inside the box."""
    text = drawable(text)
    smallest = max(1, round(size * SMALLEST_SHARE))
    for tried in range(size, smallest - 1, -1):
        fits = partial(_fits, size=tried, bold=bold, width=width)
        lines = [line for part in text.split("\n") for line in _wrap(part, fits)]
        room = max(1, int(height / (tried * LEADING) + 0.2))
        if len(lines) <= room and all(map(fits, lines)):
            return Block(tuple(lines), tried)
    if len(lines) > room:  # the last line that fits takes all the rest, and is cut
        lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    return Block(tuple(_cut(line, fits) for line in lines), tried, cut=True)


def shortened(line: str, longest: int = 48) -> str:
    """Return a person's line of text in a form that is safe to draw, and not too long."""
    return without_the_middle(drawable(line), longest)


def _fits(line: str, size: int, bold: bool, width: int) -> bool:
    return width_of(line, size, bold) <= width


def _wrap(text: str, fits: Callable[[str], bool]) -> list[str]:
    # A file's path may break too. A closing mark stays with its word, and (1, 4, 5) stays whole.
    first, *words = re.split(r"(?<=[ /\\])(?![★×=?]\.?$)(?![-\d, ]{1,30}\))", text)
    lines = [first]
    for word in words:
        if fits((lines[-1] + word).rstrip(" ")):
            lines[-1] += word
        else:
            lines.append(word)
    return [line.rstrip(" ") for line in lines]


def _cut(line: str, fits: Callable[[str], bool]) -> str:
    while len(line) > 1 and not fits(line):
        line = line[: len(line) * 9 // 10 - 1] + "…"
    return line
