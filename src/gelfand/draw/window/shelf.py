"""The tiles of More games, each with a small picture, and their layout."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import ceil

from pygame import Rect

from gelfand.draw.window import sprites
from gelfand.draw.window.figure import draw_things
from gelfand.draw.window.layout import MARGIN, Frame
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.text import render
from gelfand.draw.window.widgets import Chip
from gelfand.notation.maps.track import TrackMap
from gelfand.notation.notation import Notation

COLUMNS = 4
GAP = 12  # units
LAST_HEIGHT = 78
LARGEST_TILE = 200
TALLEST = 1.35  # of a tile's width
NAME_HEIGHT = 44


@dataclass(eq=False, kw_only=True)
class GameTile(Chip):
    """A game's picture above its name, with a tick once it is won, or its medal."""

    notation: Notation
    won: bool
    medal: bool

    def draw(self, pen: Pen, hovered: bool) -> None:
        theme = pen.theme
        pen.box(self.rect, theme.button_hover if hovered else theme.panel, 12)
        name = pen.inset(self.rect, 5)
        name.height = pen.px(NAME_HEIGHT)
        name.bottom = self.rect.bottom - pen.px(6)
        pen.text(self.label, name, 16, theme.text, bold=True)
        room = pen.inset(self.rect, 8, 8)
        room.height = name.top - room.top
        self._draw_picture(pen, room)
        corner = pen.inset(self.rect, 18, 18).topright
        if self.medal:
            pen.stamp(sprites.medal(pen.px(18)), corner)
        elif self.won:
            pen.stamp(sprites.picture("disc", pen.px(13), theme.star), corner)
            pen.stamp(render("✓", pen.px(17), True, theme.on_accent), corner)

    def _draw_picture(self, pen: Pen, room: Rect) -> None:
        notation = self.notation
        if figure := notation.figure(notation.game.start):
            draw_things(pen, room, figure)
        elif isinstance(notation.map, TrackMap):
            _draw_track(pen, room, notation.picture)
        else:
            _draw_board(pen, room, notation.picture)


class EditorTile(Chip):
    """The wide tile under the games, which leads to the editor."""

    def draw(self, pen: Pen, hovered: bool) -> None:
        theme = pen.theme
        pen.box(self.rect, theme.button_hover if hovered else theme.panel, 12)
        room = pen.inset(self.rect, 16, 6)
        room.width = room.height
        _draw_board(pen, room, "pawn", walls=[(0, 2), (2, 1)])
        words = pen.inset(self.rect, 16, 6)
        words.width -= room.width + pen.px(16)
        words.left = room.right + pen.px(16)
        words.height //= 2
        pen.text(self.label, words.move(0, pen.px(4)), 16, theme.text, bold=True, align="left")
        below = words.move(0, words.height - pen.px(4))
        pen.text(self.caption, below, 14, theme.muted, align="left")


def place_tiles(games: Sequence[GameTile], last: EditorTile, frame: Frame) -> None:
    """Lay the games out in rows in the middle of the stage, with the last tile under them."""
    scale = frame.scale
    room = frame.stage.inflate(-2 * MARGIN * scale, -2 * MARGIN * scale)
    gap = round(GAP * scale)
    last_height = round(LAST_HEIGHT * scale)
    rows = ceil(len(games) / COLUMNS)
    across = int(min((room.width + gap) / COLUMNS, LARGEST_TILE * scale))
    down = int(min((room.height - last_height) / rows, across * TALLEST))
    grid = Rect(0, 0, COLUMNS * across - gap, rows * down + last_height)
    grid.center = room.center
    for index, tile in enumerate(games):
        row, column = divmod(index, COLUMNS)
        corner = grid.left + column * across, grid.top + row * down
        tile.place(Rect(corner, (across - gap, down - gap)), scale)
    last.place(Rect(grid.left, grid.bottom - last_height, grid.width, last_height), scale)


def _draw_board(pen: Pen, room: Rect, piece: str, walls: Sequence[tuple[int, int]] = ()) -> None:
    """Draw three squares by three, with the flag on top and the piece large in front."""
    theme = pen.theme
    half = max(1, min(room.size) // 6 - 1)
    x, y = room.center
    pen.stamp(sprites.diamond(3 * half + pen.px(3), theme.rim), (x, y))
    for file, rank in product(range(3), repeat=2):
        colour = theme.light if (file + rank) % 2 else theme.dark
        if (file, rank) in walls:
            colour = theme.wall
        centre = x + (file - rank) * half, y + (2 - file - rank) * half
        pen.stamp(sprites.diamond(half, colour), centre)
    pen.stamp(sprites.diamond(half, theme.goal), (x, y - 2 * half))
    pen.stamp(sprites.picture("flag", half, theme.ink), (x, y - 2 * half))
    pen.stamp(sprites.picture(piece, round(2.6 * half), theme.ink), (x, y + half // 2))


def _draw_track(pen: Pen, room: Rect, piece: str) -> None:
    """Draw three rows of three places, from the piece to the flag."""
    theme = pen.theme
    side = max(2, min(room.size) * 2 // 7)
    rim = Rect(0, 0, 3 * side, 3 * side)
    rim.center = room.center
    pen.box(pen.inset(rim, -3, -3), theme.rim, 7)
    for index in range(9):
        row, column = divmod(index, 3)
        place = Rect(rim.left + column * side, rim.top + row * side, side, side)
        colour = theme.light if index % 2 else theme.dark
        pen.box(pen.inset(place, 1, 1), theme.goal if index == 8 else colour, 4)
        if index in (0, 8):
            name = "flag" if index else piece
            pen.stamp(sprites.picture(name, side * 3 // 4, theme.ink), place.center)
        else:
            pen.stamp(render(str(index), max(pen.px(14), side // 2), True, theme.ink), place.center)
