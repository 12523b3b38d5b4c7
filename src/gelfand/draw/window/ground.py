"""The ground is what stays still on a board: its rim, squares, walls, marks and labels."""

from collections.abc import Iterable

import pygame

from gelfand.boards.square import Place, Point
from gelfand.draw.window import sprites, text
from gelfand.draw.window.geometry import DiamondGeometry
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.theme import Colour, Theme
from gelfand.match.scene import NONE, Scene
from gelfand.notation.maps.diamond import DiamondMap
from gelfand.support.catalogue import say

FADED = 90  # the opacity of a faded mark, out of 255
OVERHANG = 8  # pixels by which a mark on a tiny square may pass its edge


def ending_colour(scene: Scene, theme: Theme) -> Colour:
    return theme.trap if scene.endings_lose else theme.goal


def draw_ground(pen: Pen, geometry: DiamondGeometry, scene: Scene) -> None:
    """Draw as much of the ground as the surface's clip lets through."""
    goal = geometry.goal
    stars = scene.stars
    crosses = scene.crosses
    theme = pen.theme
    half = geometry.half
    area = pen.surface.get_clip().inflate(2 * OVERHANG, 2 * OVERHANG)
    corners = area.topleft, area.topright, area.bottomleft, area.bottomright
    if all(geometry.position_at(corner) for corner in corners):
        pen.surface.fill(theme.light)
    else:
        pen.surface.fill(theme.background)
        _draw_bare_board(pen, geometry, area)
    visible = set(geometry.visible(area))

    def stamp_all(sprite: pygame.Surface, places: Iterable[Place], aside: Point = (0, 0)) -> None:
        on_a1 = sprite.get_rect(center=geometry.origin)
        x, y = on_a1.move(aside[0] * half, aside[1] * half).topleft
        spots = [(sprite, (x + (f - r) * half, y - (f + r) * half)) for f, r in places]
        pen.surface.blits(spots, False)

    dead_ends = (visible & scene.endings) - {goal}
    ending = ending_colour(scene, theme)
    walls = visible & scene.walls
    dark_squares = [(file, rank) for file, rank in visible if (file + rank) % 2 == 0]
    stamp_all(sprites.diamond(half, theme.dark), dark_squares)
    stamp_all(sprites.diamond(half, ending), [goal])
    stamp_all(sprites.diamond(half - half // 9, ending), dead_ends)
    stamp_all(sprites.diamond(half, theme.wall), walls)
    flag = theme.cross if scene.endings_lose else theme.ink
    if half >= sprites.SMALLEST_PICTURED:
        stamp_all(sprites.picture("bricks", half, theme.mortar), walls)
        stamp_all(sprites.picture("flag", half // 2, flag), dead_ends, (0, -0.56))
    _draw_flag(pen, geometry, flag)
    size = max(half, min(14, 2 * half))  # on small squares, as large as a star can be
    for name, colour, marks, crowded in (
        ("star", theme.star, stars, NONE),
        ("cross", theme.cross, crosses, NONE),
        ("noted star", theme.pencil, scene.noted_stars, stars | crosses),
        ("noted cross", theme.pencil, scene.noted_crosses, stars | crosses),
    ):
        for square in marks & visible & scene.faded:
            stamp_all(sprites.picture(name, size, colour, FADED), [square])
        shown = (marks & visible) - scene.faded
        if shown:
            small = sprites.picture(name, size * 3 // 5, colour)
            stamp_all(sprites.picture(name, size, colour), shown - crowded - {goal})
            stamp_all(small, shown & crowded, (0, 0.62))
            stamp_all(small, (shown - crowded) & {goal}, (0.22, 0.26))  # under the flag
    stamp_all(sprites.diamond(half, theme.background, 150), visible & scene.shaded)


def _draw_bare_board(pen: Pen, geometry: DiamondGeometry, area: pygame.Rect) -> None:
    """Draw the bare board and its rim.

    The rim is drawn as rings, since filling is slow. A mixed colour smooths each of its edges.
    """
    theme = pen.theme
    width = pen.px(8)
    inner = geometry.outline(area, -1)
    rim = pygame.Color(theme.rim)
    for outset, colour in (
        (width, rim.lerp(theme.background, 0.5)),
        (width - 1, rim),
        (0, rim.lerp(theme.light, 0.5)),
    ):
        outer = geometry.outline(area, outset)
        pygame.draw.polygon(pen.surface, colour, [*outer, outer[0], *inner, inner[0]])
    pygame.draw.polygon(pen.surface, theme.light, inner)


def _draw_flag(pen: Pen, geometry: DiamondGeometry, colour: Colour) -> None:
    x, y = geometry.centre(geometry.goal)
    half = geometry.half
    if half < sprites.SMALLEST_PICTURED:
        sprite = sprites.picture("flag", pen.px(26), pen.theme.text)
        pen.stamp(sprite, (x + pen.px(5), y - pen.px(16)))
    else:
        pen.stamp(sprites.picture("flag", half, colour), (x, y))


def draw_labels(
    pen: Pen, geometry: DiamondGeometry, scene: Scene, diamond: DiamondMap, stage: pygame.Rect
) -> list[pygame.Rect]:
    """Write the labels along the board's edges, and return the rectangles that they take."""
    written = []
    size = pen.px(min(20, max(13, geometry.half / pen.scale / 3)))
    every = next((n for n in (1, 2, 5, 10, 20) if n * geometry.half >= size * 1.2), 50)
    away = pen.px(7) + size * 0.75
    half = geometry.half
    for place, (across, down), name, number, bold in diamond.edge_labels():
        x, y = geometry.centre(place)
        if number % every == 0 and stage.collidepoint(x, y):
            colour = pen.theme.text if bold else pen.theme.muted
            sprite = text.render(name, size, bold, colour)
            middle = x + across * away
            # Never half a label: 12 would read as 2.
            if sprite.get_width() / 2 <= middle <= stage.width - sprite.get_width() / 2:
                written.append(sprite.get_rect(center=(round(middle), round(y + down * away))))
                pen.stamp(sprite, written[-1].center)
    if scene.endings_lose and not diamond.counted:
        # The warning goes beside the top corner, where there is room at any size.
        x, y = geometry.centre(geometry.goal)
        sprite = text.render(say("rules.flag_loses"), pen.px(16), True, pen.theme.warning)
        direction = 1 if geometry.ranks > geometry.files else -1
        aside = direction * (half // 2 + pen.px(22) + sprite.get_width() // 2)
        pen.stamp(sprite, (x + aside, y - half * 0.6 - pen.px(6)))
    return written
