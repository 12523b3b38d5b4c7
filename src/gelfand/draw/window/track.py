"""A track has a cell for each number, in rows of ten.

It is read like a page and ends at the flag. The numbers in a column all end in the same digit.
"""

from math import ceil, pi, sin

import pygame
from pygame import Rect

from gelfand.boards.square import Point, Square
from gelfand.draw.window import sprites, text
from gelfand.draw.window.cells import CellView
from gelfand.draw.window.geometry import Pixel
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.theme import Colour
from gelfand.notation.maps.track import TrackMap

ROW = 10
LONGEST_UNWRAPPED = 12  # cells
LONGEST_PERIOD_SHOWN = 16
SMALLEST_CELL, LARGEST_CELL = 33, 96  # units


class TrackView(CellView):
    def __init__(self, track: TrackMap) -> None:
        super().__init__()
        self._numbers = track.numbers
        count = len(track.numbers)
        self._files = range(track.board.files - count, track.board.files)

    def _row_length(self) -> int:
        """Return ten, or for an idea whole periods, so that its safe numbers stand in columns."""
        scene = self.scene
        idea = scene.notation.idea(scene.game.start) if scene.shows_idea else None
        if idea and 0 < idea.period <= LONGEST_PERIOD_SHOWN:
            return idea.period * max(1, ROW // idea.period)
        return len(self._numbers) if len(self._numbers) <= LONGEST_UNWRAPPED else ROW

    def lay_out(self, size: tuple[int, int], scale: float) -> int:
        width, height = size
        self._columns = self._row_length()
        rows = ceil(len(self._numbers) / self._columns)
        # The first row is the short one, so that the goal comes at the end of a row.
        self._first_file = self._files.stop - rows * self._columns
        widest = max(4, min(width // self._columns, round(LARGEST_CELL * scale)))
        fitting = height * 10 // (11 * rows)
        if fitting < min(widest, SMALLEST_CELL * scale):
            self._side = widest
            self._pitch = widest * 13 // 10  # from one row to the next
        else:
            self._side = min(widest, fitting)
            self._pitch = max(self._side, min(self._side * 8 // 5, height // rows))
        self._indent = (width - self._columns * self._side) // 2
        self.half = self._side * 5 // 8
        return (rows - 1) * self._pitch + self._side

    def place_of(self, position: Square) -> Rect:
        row, column = divmod(position[0] - self._first_file, self._columns)
        return Rect(self._indent + column * self._side, row * self._pitch, self._side, self._side)

    def in_rows(self, top: int, bottom: int) -> list[Square]:
        first = self._first_file + top // self._pitch * self._columns
        end = self._first_file + (bottom // self._pitch + 1) * self._columns
        return [Square(file, 0) for file in range(first, end) if file in self._files]

    def centre(self, position: Square) -> Pixel:
        """Use a spot a little low and to the right, which leaves room for the number."""
        return self.bounds(position).move(self._side // 12, self._side // 9).center

    def corner(self, position: Square) -> Point:
        x, y = self.centre(position)
        return x - self.half * 0.6, y + self.half * 0.3

    def sign_centre(self, position: Square) -> Point:
        x, y = self.centre(position)
        return x + self.half * 0.6, y

    def step(self, at: Square, arrow: str) -> Square:
        file = (
            at.file + {"left": -1, "right": 1, "up": -self._columns, "down": self._columns}[arrow]
        )
        return Square(file, 0) if file in self._files else at

    def place_tag(self, pen: Pen, box: Rect, position: Square, switches: list[Rect]) -> Rect:
        """Put the tag above the cell. Only the start has a tag, and it is in the top row."""
        box.midbottom = self.bounds(position).move(0, -pen.px(3)).midtop
        return box.clamp(self.room)

    def draw_face(self, pen: Pen, position: Square) -> None:
        number = str(self._numbers[position.file - self._files.start])
        size = max(pen.px(13), self._side * 3 // 10)
        cell = self.bounds(position).move(self._side // 14 + pen.px(1.5), pen.px(1.5))
        pen.surface.blit(text.render(number, size, True, pen.theme.ink), cell)

    def draw_arrow(self, pen: Pen, start: Square, end: Square, colour: Colour) -> None:
        """Draw a move as a hop over the cells. One that changes row leaves at the right edge."""
        first = self.bounds(start)
        last = self.bounds(end)
        if not self.room.colliderect(first.union(last).inflate(0, self._side)):
            return
        height = self._side * min(0.5, 0.2 + 0.07 * (end.file - start.file))
        left = self.bounds(Square(self._first_file, 0)).left - self._side * 0.3
        right = left + (self._columns + 0.6) * self._side
        if first.top == last.top:
            _draw_arc(pen, first.midtop, last.centerx, height, (0, pi), colour)
        else:
            _draw_arc(pen, first.midtop, right, height, (0, pi / 2), colour)
            _draw_arc(pen, (left, last.top), last.centerx, height, (pi / 2, pi), colour)
        pen.stamp(sprites.picture("arrowhead", self.half, colour), last.midtop)


def _draw_arc(
    pen: Pen, start: Point, to_x: float, height: float, angles: Point, colour: Colour
) -> None:
    """Draw the part of an arch between two angles. The whole arch runs from 0 to pi."""
    from_x, y = start
    above = []
    for step in range(17):
        share = step / 16
        angle = angles[0] + (angles[1] - angles[0]) * share
        x = from_x + (to_x - from_x) * share
        above.append((x, y - height * sin(angle) ** 0.6 - pen.px(1.5)))
    below = [(x, top + pen.px(3)) for x, top in reversed(above)]
    pygame.draw.polygon(pen.surface, colour, above + below)
    pygame.draw.aalines(pen.surface, colour, True, above + below)
