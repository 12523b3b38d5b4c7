"""A level track: a cell for each number, in rows of ten.

It reads like a page, up to the flag, and each column ends in one digit.
"""

from math import floor, pi, sin
from typing import NamedTuple, Self

import pygame
from pygame import Rect

from gelfand.boards.square import Point, Square
from gelfand.match.scene import Scene
from gelfand.view import sprites, text
from gelfand.view.geometry import MARGIN, Pixel, straight_line
from gelfand.view.ground import FADED, ending_colour
from gelfand.view.pen import Pen
from gelfand.view.theme import Colour

ROW = 10
LONGEST_UNWRAPPED = 12  # cells
MOST_ROWS_OVER_SWITCHES = 3
SMALLEST_CELL, LARGEST_CELL = 44, 96  # units


class Track(NamedTuple):
    """Where each cell is on screen. It answers what a `Geometry` does."""

    numbers: range  # on the cells
    first: int  # the file of the first cell
    columns: int
    side: int  # of a cell
    pitch: int  # from one row to the next
    origin: Pixel  # the top left corner of the first row
    zoomed: bool = False

    @classmethod
    def fit(
        cls, numbers: range, files: int, stage: Rect, scale: float, follow: Point | None = None
    ) -> Self:
        """Fit the whole track on the stage, or else the rows around `follow`."""
        room = stage.inflate(-2 * round(MARGIN * scale), -2 * round(MARGIN * scale))
        cells = len(numbers)
        columns = cells if cells <= LONGEST_UNWRAPPED else ROW
        rows = -(-cells // columns)
        widest = max(4, min(room.width // columns, round(LARGEST_CELL * scale)))
        fitting = room.height * 10 // (11 * rows)
        zoomed = fitting < min(widest, SMALLEST_CELL * scale)
        side = widest if zoomed else min(widest, fitting)
        pitch = side * 13 // 10 if zoomed else max(side, min(side * 8 // 5, room.height // rows))
        left = room.centerx - columns * side // 2
        top = room.centery - ((rows - 1) * pitch + side) // 2
        track = cls(numbers, files - cells, columns, side, pitch, (left, top), zoomed)
        if zoomed:
            row, _ = track.row_and_column(follow[0] if follow else track.first)
            lowest = room.bottom - (rows - 1) * pitch - side
            top = min(room.top, max(lowest, room.centery - row * pitch - side // 2))
        return track._replace(origin=(left, top))

    @property
    def half(self) -> int:
        """The size of the pictures on it, as half a diamond's diagonal would give it."""
        return self.side * 5 // 8

    @property
    def fills_corners(self) -> bool:
        return len(self.numbers) > MOST_ROWS_OVER_SWITCHES * self.columns

    @property
    def _shift(self) -> int:
        """What to add to a file, so that the goal comes at the end of a row."""
        return -len(self.numbers) % self.columns - self.first

    @property
    def _files(self) -> range:
        return range(self.first, self.first + len(self.numbers))

    def row_and_column(self, file: float) -> tuple[int, float]:
        row = floor((file + self._shift + 0.5) / self.columns)
        return row, file + self._shift - row * self.columns

    def cell(self, place: Point) -> Rect:
        row, column = self.row_and_column(place[0])
        left, top = self.origin
        return Rect(round(left + column * self.side), top + row * self.pitch, self.side, self.side)

    def centre(self, place: Point) -> Pixel:
        """Where a picture goes: a little low and to the right, which leaves room for the number."""
        return self.cell(place).move(self.side // 12, self.side // 9).center

    def place(self, pixel: Point) -> Point:
        left, top = self.origin
        column = min(max((pixel[0] - left) / self.side - 0.5, 0), self.columns - 1)
        row = floor((pixel[1] - top) / self.pitch)
        return row * self.columns + column - self._shift, 0

    def position_at(self, pixel: Pixel) -> Square | None:
        square = Square(round(self.place(pixel)[0]), 0)
        on_it = square.file in self._files and self.cell(square).collidepoint(pixel)
        return square if on_it else None

    def visible(self, stage: Rect) -> list[Square]:
        first = floor(self.place(stage.topleft)[0])
        last = round(self.place(stage.bottomright)[0])
        return [Square(file, 0) for file in range(first, last + 1) if file in self._files]

    def step(self, at: Square, arrow: str) -> Square:
        """Return the cell that an arrow key leads to."""
        file = at.file + {"left": -1, "right": 1, "up": -ROW, "down": ROW}[arrow]
        return Square(file, 0) if file in self._files else at

    def between(self, start: Square, end: Square) -> list[Square]:
        """The cells that a drag has come over. Those of other rows are not on its way."""
        if self.cell(start).top != self.cell(end).top:
            return [end]
        return straight_line(start, end)

    def covers(self, box: Rect, square: Square) -> bool:
        return box.colliderect(self.cell(square))


def draw_track(pen: Pen, track: Track, scene: Scene, stage: Rect) -> None:
    """Draw the cells with their numbers, flags and marks."""
    theme = pen.theme
    half = track.half
    flags = scene.endings
    size = max(pen.px(13), track.side * 3 // 10)
    for square in track.visible(stage):
        cell = track.cell(square).inflate(-pen.px(3), -pen.px(3))
        colour = ending_colour(scene, theme) if square in flags else theme.light
        pen.box(cell, colour, 7)
        number = text.render(str(track.numbers[square.file - track.first]), size, True, theme.ink)
        pen.surface.blit(number, cell.move(track.side // 14, 0))
        x, y = track.centre(square)
        if square in flags and square != scene.piece:
            flag = sprites.picture(
                "flag", half * 3 // 5, theme.cross if scene.endings_lose else theme.ink
            )
            pen.stamp(flag, (x + half * 0.36, y - half * 0.56))
        marks = [
            (name, ink)
            for name, ink, squares in (
                ("star", theme.star, scene.stars),
                ("cross", theme.cross, scene.crosses),
                ("noted star", theme.pencil, scene.noted_stars),
                ("noted cross", theme.pencil, scene.noted_crosses),
            )
            if square in squares
        ]
        alpha = FADED if square in scene.faded else 255
        for index, (name, ink) in enumerate(marks):
            if index or square == scene.piece:  # the middle is taken
                pen.stamp(
                    sprites.picture(name, half * 3 // 5, ink), (x - half * 0.6, y + half * 0.25)
                )
            else:
                pen.stamp(sprites.picture(name, half, ink, alpha), (x, y))


def draw_hop(pen: Pen, track: Track, start: Square, end: Square, colour: Colour) -> None:
    """Draw a move as a hop over the cells. One that changes row leaves at the right edge."""
    first = track.cell(start)
    last = track.cell(end)
    height = track.side * min(0.5, 0.2 + 0.07 * (end.file - start.file))
    left = track.origin[0] - track.side * 0.3
    right = left + (track.columns + 0.6) * track.side
    arcs: list[tuple[float, float, float, float, float]]
    if first.top == last.top:
        arcs = [(first.centerx, last.centerx, first.top, 0.0, pi)]
    else:
        arcs = [
            (first.centerx, right, first.top, 0, pi / 2),
            (left, last.centerx, last.top, pi / 2, pi),
        ]
    for from_x, to_x, y, from_angle, to_angle in arcs:
        shares = [step / 16 for step in range(17)]
        angles = [from_angle + (to_angle - from_angle) * share for share in shares]
        xs = [from_x + (to_x - from_x) * share for share in shares]
        above = [
            (x, y - height * sin(a) ** 0.6 - pen.px(1.5)) for x, a in zip(xs, angles, strict=True)
        ]
        below = [(x, top + pen.px(3)) for x, top in reversed(above)]
        pygame.draw.polygon(pen.surface, colour, above + below)
        pygame.draw.aalines(pen.surface, colour, True, above + below)
    pen.stamp(sprites.picture("arrowhead", track.half, colour), (last.centerx, last.top))
