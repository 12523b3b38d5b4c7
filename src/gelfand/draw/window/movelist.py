"""The move list shows two moves to a line, or one if their names are long."""

from collections.abc import Callable, Sequence
from math import ceil

from pygame import Rect

from gelfand.draw.window.geometry import Pixel
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.text import fit
from gelfand.draw.window.widgets import Widget
from gelfand.match.scene import Ink

LINE = 28
NUMBER = 38
BAR = 10
BADGE = 28
LONGEST_PAIRED = 11  # characters


def _shortened_to_fit(name: str, size: int, room: Rect) -> str:
    """Leave out the middle of a name that is too long, so that a mark at its end stays."""
    shown = name
    kept = len(name) // 2
    while kept > 2 and fit(shown, size, True, room.width, room.height).cut:
        kept = kept * 4 // 5
        shown = f"{name[:kept]}…{name[-kept:]}"
    return shown


class MoveList(Widget):
    """Unlike other widgets, this one lasts as long as its screen, to keep its scroll position."""

    name = "moves"

    def __init__(self, pick: Callable[[int], object]) -> None:
        self._pick = pick  # is called with the number of the move that was picked, counted from 1
        self._moves: Sequence[str] = ()
        self._current = 0
        self._top = 0  # the first line shown
        self._following = True  # whether the current move is kept in view
        self.cells: dict[int, Rect] = {}

    def show(
        self,
        moves: Sequence[str],
        current: int,
        sides: tuple[Ink, Ink],
        badges: Sequence[int | None] = (),
    ) -> "MoveList":
        """Set the moves to list. `badges` gives a seat to show beside each, or None for a draw."""
        if moves != self._moves or current != self._current:
            self._following = True
        self._moves = moves
        self._columns = 1 if max(map(len, moves), default=0) > LONGEST_PAIRED else 2
        self._current = current
        self._sides = sides
        self._badges = badges
        self.enabled = bool(moves)
        return self

    def place(self, rect: Rect, scale: float) -> None:
        self.rect = rect
        height = max(1, round(LINE * scale))
        columns = self._columns
        self._lines = ceil(len(self._moves) / columns)
        self._room = max(1, rect.height // height)
        if self._following:
            line = (self._current - 1) // columns
            self._top = min(max(self._top, line - self._room + 1), line)
        self._top = max(0, min(self._top, self._lines - self._room))
        left = rect.left + NUMBER * scale
        width = (rect.width - (NUMBER + BAR) * scale) / columns
        first = columns * self._top
        shown = min(columns * self._room, len(self._moves) - first)
        self.cells = {}
        for i in range(shown):
            row, column = divmod(i, columns)
            cell = Rect(left + column * width, rect.top + row * height, width, height)
            self.cells[first + i + 1] = cell

    def click(self, pixel: Pixel) -> None:
        if pixel[0] > self.rect.right - self.rect.width // 25:  # on the scroll bar
            line = (pixel[1] - self.rect.top) * self._lines // self.rect.height
            self.scroll(self._top - line + self._room // 2)
            return
        for ply, cell in self.cells.items():
            if cell.collidepoint(pixel):
                self._pick(ply)

    def arrow(self, name: str) -> bool:
        step = 1 if name in ("down", "right") else -1
        ply = self._current + step
        if 0 <= ply <= len(self._moves):
            self._pick(ply)
        return True

    def scroll(self, steps: int) -> bool:
        self._top -= steps
        self._following = False
        return True

    def draw(self, pen: Pen, hovered: bool) -> None:
        rect = self.rect
        lines = self._lines
        room = self._room
        for ply, cell in self.cells.items():
            self._draw_move(pen, ply, cell)
        if lines > room:
            bar = Rect(0, 0, pen.px(5), max(pen.px(16), rect.height * room // lines))
            down = (rect.height - bar.height) * self._top // (lines - room)
            bar.topright = rect.right, rect.top + down
            pen.box(bar, pen.theme.muted)

    def _draw_move(self, pen: Pen, ply: int, cell: Rect) -> None:
        line, seat = divmod(ply - 1, 2)
        if not seat:
            number = Rect(self.rect.left, cell.top, pen.px(NUMBER), cell.height)
            pen.text(f"{line + 1}.", number, 15, pen.theme.muted, align="left")
        if ply == self._current:
            pen.box(cell, pen.theme.well, 6)
        made = ply <= self._current
        colour = pen.theme.side(self._sides[seat]).text if made else pen.theme.muted
        room = pen.inset(cell, 10)
        if self._badges and self._columns == 1:
            room.width -= pen.px(BADGE)
        name = _shortened_to_fit(self._moves[ply - 1], pen.px(16), room)
        pen.text(name, room, 16, colour, bold=made, align="left")
        if self._badges:
            held = self._badges[ply - 1]
            centre = cell.right - pen.px(26), cell.centery
            if held is None:
                pen.badge("=", centre, pen.px(10), pen.theme.nobody)
            else:
                pen.badge(str(held + 1), centre, pen.px(10), pen.theme.side(self._sides[held]))
