"""A pen draws on a surface, in units that grow with the window."""

from math import dist
from typing import Literal

import pygame
from pygame import Rect

from gelfand.boards.square import Point
from gelfand.draw.window import sprites, text
from gelfand.draw.window.theme import Colour, Side, Theme

Align = Literal["left", "centre", "right"]


class Pen:
    """Rects and points are in pixels. Sizes are in units, which are pixels at 1120×720."""

    def __init__(self, surface: pygame.Surface, theme: Theme, scale: float) -> None:
        self.surface = surface
        self.theme = theme
        self.scale = scale
        self.cut: list[str] = []  # texts that did not fit their box

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def inset(self, rect: Rect, across: float, down: float = 0) -> Rect:
        return rect.inflate(-2 * round(across * self.scale), -2 * round(down * self.scale))

    def stamp(self, sprite: pygame.Surface, centre: Point) -> None:
        width, height = sprite.get_size()
        self.surface.blit(sprite, (round(centre[0]) - width // 2, round(centre[1]) - height // 2))

    def box(self, rect: Rect, colour: Colour, radius: float = 9) -> None:
        """Draw a rectangle with smooth round corners."""
        r = min(self.px(radius), (min(rect.size) - 1) // 2)
        if r < 1:
            return
        disc = sprites.picture("disc", r, colour)
        for x in rect.left + r, rect.right - r - 1:
            for y in rect.top + r, rect.bottom - r - 1:
                self.stamp(disc, (x, y))
        for top in rect.top, rect.bottom - r:
            self.fill(Rect(rect.left + r, top, rect.width - 2 * r, r), colour)
        self.fill(rect.inflate(0, -2 * r), colour)

    def fill(self, rect: Rect, colour: Colour) -> None:
        showing = rect.clip(self.surface.get_clip())
        if showing:
            self.surface.fill(colour, showing)

    def framed_box(self, rect: Rect, colour: Colour, frame: Colour, radius: float = 9) -> None:
        self.box(rect, frame, radius)
        self.box(rect.inflate(-2 * self.px(2), -2 * self.px(2)), colour, radius - 2)

    def text(
        self,
        words: str,
        rect: Rect,
        size: float,
        colour: Colour,
        *,
        bold: bool = False,
        align: Align = "centre",
        top: bool = False,
    ) -> None:
        """Draw words fitted into a box, in its middle or from its top."""
        block = text.fit(words, self.px(size), bold, rect.width, rect.height)
        if block.cut:
            self.cut.append(words)
        pitch = block.size * text.LEADING
        y = rect.top if top else rect.centery - pitch * len(block.lines) / 2
        for line in block.lines:
            sprite = text.render(line, block.size, bold, colour)
            spare = rect.width - sprite.get_width()
            x = rect.left + {"left": 0, "centre": spare // 2, "right": spare}[align]
            baseline = round(y + pitch / 2 + 0.36 * block.size)
            self.surface.blit(sprite, (x, baseline - text.ascent(line, block.size, bold)))
            y += pitch

    def line(self, words: str, rect: Rect, size: float, colour: Colour, bold: bool = False) -> None:
        """Draw one centred line of words, which shrink rather than wrap."""
        one_line = rect.inflate(0, self.px(size * 1.4) - rect.height)
        self.text(words, one_line, size, colour, bold=bold)

    def arrow(self, start: Point, end: Point, half: int, colour: Colour) -> None:
        """Draw an arrow between the centres of two positions, leaving room for what is on them."""
        if not self.surface.get_clip().inflate(half, half).clipline(start, end):
            return
        length = dist(start, end)
        x = (end[0] - start[0]) / length
        y = (end[1] - start[1]) / length
        tail = 0.33 * half
        tip = length - 0.33 * half
        width = max(0.5, 0.05 * half - 0.5)
        side = [
            (tail, width),
            (tip - 0.32 * half, width),
            (tip - 0.32 * half, 0.19 * half),
            (tip, 0),
        ]
        if half < sprites.SMALLEST_NUMBERED:  # a bold line is all that would show
            side = [(0, 1.5), (length, 1.5)]
        other_side = [(along, -aside) for along, aside in reversed(side)]
        outline = [
            (round(start[0] + x * along - y * aside), round(start[1] + y * along + x * aside))
            for along, aside in (*side, *other_side)
        ]
        pygame.draw.polygon(self.surface, colour, outline)
        pygame.draw.aalines(self.surface, colour, True, outline)

    def badge(self, label: str, centre: Point, radius: int, side: Side) -> None:
        """Draw a player's disc with a digit on it."""
        self.stamp(sprites.picture("disc", radius, side.colour), centre)
        if radius >= 5:
            self.stamp(text.render(label, round(radius * 1.35), True, side.digit), centre)
