"""The list of moves, two to a line."""

from collections.abc import Callable, Sequence

from pygame import Rect

from gelfand.view.geometry import Pixel
from gelfand.view.pen import Pen
from gelfand.view.theme import Side
from gelfand.view.widgets import Widget

LINE = 28


class MoveList(Widget):
    """Unlike other widgets it lives as long as its screen, to remember how far it is scrolled."""

    name = "moves"

    def __init__(self, pick: Callable[[int], object]) -> None:
        self._pick = pick  # told the ply after the move that was picked
        self._moves: Sequence[str] = ()
        self._current = 0
        self._top: int | None = None  # the first line shown, or None to follow the current move
        self.cells: dict[int, Rect] = {}
        self._shown = range(0)

    def show(
        self,
        moves: Sequence[str],
        current: int,
        sides: tuple[Side, Side],
        badges: Sequence[int] = (),
    ) -> "MoveList":
        """`badges` gives a seat to show beside each move."""
        self._badges = badges
        if (moves, current) != (self._moves, self._current):
            self._top = None
        self._moves, self._current, self._sides = moves, current, sides
        self.enabled = bool(moves)
        return self

    def click(self, pixel: Pixel) -> None:
        for ply, cell in self.cells.items():
            if cell.collidepoint(pixel):
                self._pick(ply)

    def arrow(self, name: str) -> bool:
        ply = self._current + (1 if name in ("down", "right") else -1)
        if 0 <= ply <= len(self._moves):
            self._pick(ply)
        return True

    def scroll(self, steps: int) -> bool:
        self._top = (self._shown.start if self._top is None else self._top) - steps
        return True

    def draw(self, pen: Pen, hovered: bool) -> None:
        rect, height = self.rect, pen.px(LINE)
        lines, room = (len(self._moves) + 1) // 2, max(1, rect.height // height)
        top = self._top
        if top is None:
            current = (self._current - 1) // 2
            top = min(max(self._shown.start, current - room + 1), current)
        top = max(0, min(top, lines - room))
        if self._top is not None:
            self._top = top
        self._shown = range(top, min(lines, top + room))
        self.cells = {}
        for line in self._shown:
            self._draw_line(pen, line, rect.top + (line - top) * height)
        if lines > room:
            bar = Rect(0, 0, pen.px(5), max(pen.px(16), rect.height * room // lines))
            bar.topright = rect.right, rect.top + (rect.height - bar.height) * top // (lines - room)
            pen.box(bar, pen.theme.muted)

    def _draw_line(self, pen: Pen, line: int, y: int) -> None:
        number = Rect(self.rect.left, y, pen.px(38), pen.px(LINE))
        pen.text(f"{line + 1}.", number, 15, pen.theme.muted, align="left")
        width = (self.rect.width - number.width - pen.px(10)) // 2
        for seat, move in enumerate(self._moves[2 * line : 2 * line + 2]):
            ply = 2 * line + seat + 1
            cell = self.cells[ply] = Rect(number.right + seat * width, y, width, number.height)
            if ply == self._current:
                pen.box(cell, pen.theme.well, 6)
            made = ply <= self._current
            colour = self._sides[seat].text if made else pen.theme.muted
            pen.text(move, pen.inset(cell, 10), 16, colour, bold=made, align="left")
            if self._badges:
                held, centre = self._badges[ply - 1], (cell.right - pen.px(26), cell.centery)
                pen.badge(str(held + 1), centre, pen.px(10), self._sides[held])
