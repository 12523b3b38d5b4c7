"""The part of the board that stays still: its rim, squares, walls, marks and coordinates."""

from collections.abc import Iterable

import pygame

from gelfand import Board
from gelfand.engine.survey import walls_of
from gelfand.game.scene import NONE, Squares
from gelfand.square import Place, file_name
from gelfand.view import sprites, text
from gelfand.view.geometry import Geometry
from gelfand.view.pen import Pen
from gelfand.view.theme import Colour


def draw_ground(
    pen: Pen,
    geometry: Geometry,
    board: Board,
    stars: Squares = NONE,
    crosses: Squares = NONE,
    shaded: Squares = NONE,
) -> None:
    theme, half = pen.theme, geometry.half
    pen.surface.fill(theme.background)
    _slab(pen, geometry, pen.px(8), theme.rim, theme.background)
    _slab(pen, geometry, 0, theme.light, theme.rim)
    visible = set(geometry.visible(pen.surface.get_rect()))

    def stamp_all(sprite: pygame.Surface, places: Iterable[Place]) -> None:
        x, y = sprite.get_rect(center=geometry.origin).topleft
        spots = [(sprite, (x + (f - r) * half, y - (f + r) * half)) for f, r in places]
        pen.surface.blits(spots, False)

    stamp_all(sprites.diamond(half, theme.dark), [(f, r) for f, r in visible if (f + r) % 2 == 0])
    stamp_all(sprites.diamond(half, theme.goal), [board.goal])
    stamp_all(sprites.diamond(half, theme.wall), walls := visible & walls_of(board))
    if half >= sprites.SMALLEST_STARRED:
        stamp_all(sprites.shape("bricks", half, theme.mortar), walls)
    size = max(half, min(14, 2 * half))  # on small squares, as large as a star can be
    stamp_all(sprites.shape("star", size, theme.star), (visible & stars) - {board.goal})
    stamp_all(sprites.shape("cross", half, theme.cross), (visible & crosses) - {board.goal})
    _goal(pen, geometry, board, stars, crosses)
    stamp_all(sprites.diamond(half, theme.background, 150), visible & shaded)
    _coordinates(pen, geometry)


def _slab(pen: Pen, geometry: Geometry, outset: int, colour: Colour, under: Colour) -> None:
    pygame.draw.polygon(
        pen.surface, pygame.Color(colour).lerp(under, 0.5), geometry.corners(outset)
    )
    pygame.draw.polygon(pen.surface, colour, geometry.corners(outset - 1))


def _goal(pen: Pen, geometry: Geometry, board: Board, stars: Squares, crosses: Squares) -> None:
    """The flag, with the goal's own mark tucked under it."""
    theme, half = pen.theme, geometry.half
    x, y = geometry.centre(board.goal)
    if half < sprites.SMALLEST_STARRED:
        pen.stamp(sprites.shape("flag", pen.px(26), theme.text), (x + pen.px(5), y - pen.px(16)))
        return
    pen.stamp(sprites.shape("flag", half, theme.ink), (x, y))
    for marks, name, colour in (stars, "star", theme.star), (crosses, "cross", theme.cross):
        if board.goal in marks:
            pen.stamp(sprites.shape(name, half * 2 // 3, colour), (x + half * 0.2, y + half * 0.28))


def _coordinates(pen: Pen, geometry: Geometry) -> None:
    size = pen.px(min(20, max(13, geometry.half / pen.scale / 3)))
    every = next((n for n in (1, 2, 5, 10, 20) if n * geometry.half >= size * 1.2), 50)
    away = pen.px(7) + size * 0.75
    stage = pen.surface.get_rect()
    files = [(file_name(f), (f, -0.5), away) for f in range(every - 1, geometry.files, every)]
    ranks = [(str(r + 1), (-0.5, r), -away) for r in range(every - 1, geometry.ranks, every)]
    for label, place, aside in (*files, *ranks):
        x, y = geometry.centre(place)
        if stage.collidepoint(x, y):
            sprite = text.render(label, size, False, pen.theme.muted)
            if sprite.get_width() / 2 <= x + aside <= stage.width - sprite.get_width() / 2:
                pen.stamp(sprite, (x + aside, y + away))  # never half a label: 12 would read as 2
