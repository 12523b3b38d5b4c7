"""The window's pictures, painted from their outlines.

pygame's polygons are jagged, so each picture is drawn large, scaled down once and kept.
"""

from collections.abc import Sequence
from itertools import chain
from math import ceil

import pygame

from gelfand.draw.outlines import PICTURES, SHRUNK, Outline, oval
from gelfand.draw.tokens import LAYERS
from gelfand.draw.window.picture_cache import cached_picture
from gelfand.draw.window.theme import Colour
from gelfand.games.figures.figure import Shape

SMALLEST_NUMBERED = 7  # the least `half` at which a path has numbers and arrowheads
SMALLEST_PICTURED = 9  # the least `half` at which walls and flags have pictures

GOLD = "#ffd045"


def _paint(outlines: Sequence[Outline], half: float, colour: Colour) -> pygame.Surface:
    """Paint outlines on a clear surface. Its sides are odd, so that it has a centre pixel."""
    corners = list(chain(*outlines))
    across = max(abs(x) for x, _ in corners)
    down = max(abs(y) for _, y in corners)
    width = 2 * ceil(half * across) + 1
    height = 2 * ceil(half * down) + 1
    zoom = 4 if max(width, height) < 160 else 2
    large = pygame.Surface((width * zoom, height * zoom), pygame.SRCALPHA)
    large.fill(colour + "00")  # clear black would darken the edges
    left, top = large.get_rect().center
    unit = half * zoom
    for outline in outlines:
        points = [(left + x * unit, top + y * unit) for x, y in outline]
        pygame.draw.polygon(large, colour, points)
    return pygame.transform.smoothscale(large, (width, height))


@cached_picture
def picture(name: str, half: int, colour: Colour, alpha: int = 255) -> pygame.Surface:
    sprite = _paint(PICTURES[name], half * SHRUNK.get(name, 1), colour)
    sprite.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@cached_picture
def medal(half: int, starred: bool = True) -> pygame.Surface:
    """Return a picture of a medal. It has its own colours, so that it is gold in any theme."""
    star = [(x * 1.05, y * 1.05 + 0.33) for x, y in PICTURES["star"][0]]
    layers = [
        ([(-0.62, -1), (-0.2, -1), (0.2, -0.2), (-0.22, -0.2)], "#1d76c4"),
        ([(0.62, -1), (0.2, -1), (-0.2, -0.2), (0.22, -0.2)], "#d43d2f"),
        (oval(0, 0.35, 0.64, 0.64), "#a86f00"),
        (oval(0, 0.35, 0.55, 0.55), GOLD),
        (star, "#a86f00" if starred else GOLD),
    ]
    sprite = pygame.Surface((2 * half + 1, 2 * half + 1), pygame.SRCALPHA)
    for outline, colour in layers:
        layer = _paint([outline], half, colour)
        sprite.blit(layer, layer.get_rect(center=(half, half)))
    return sprite


@cached_picture
def token(shape: Shape, half: int, alpha: int) -> pygame.Surface:
    """Return a counter, a pin or a square of chocolate, in its own colours."""
    first, *others = (_paint(outlines, half, colour) for outlines, colour in LAYERS[shape])
    for layer in others:
        first.blit(layer, layer.get_rect(center=first.get_rect().center))
    first.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return first


@cached_picture
def silhouette(shape: Shape, half: int, colour: Colour, alpha: int) -> pygame.Surface:
    outlines, _ = LAYERS[shape][0]
    sprite = _paint(outlines, half, colour)
    sprite.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@cached_picture
def ghost(shape: Shape, half: int, colour: Colour, alpha: int) -> pygame.Surface:
    """Return only the edge of a token, to show where it was."""
    sprite = silhouette(shape, half, colour, alpha).copy()
    solid = silhouette(shape, half, colour, 255)
    hollow = solid.copy()
    edge = max(2, half // 10)
    for shift in (edge, 0), (-edge, 0), (0, edge), (0, -edge):
        shifted = pygame.Surface(solid.get_size(), pygame.SRCALPHA)
        shifted.blit(solid, shift)
        hollow.blit(shifted, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    hollow.fill((0, 0, 0, alpha * 4 // 5), special_flags=pygame.BLEND_RGBA_MULT)
    sprite.blit(hollow, (0, 0), special_flags=pygame.BLEND_RGBA_SUB)
    return sprite


@cached_picture
def plate(
    size: tuple[int, int], radius: int, colour: Colour, alpha: int, edge: int = 0
) -> pygame.Surface:
    """Return a rectangle with round corners. Given the width of an `edge`, it is only a frame."""
    size = max(1, size[0]), max(1, size[1])
    large = pygame.Surface((2 * size[0], 2 * size[1]), pygame.SRCALPHA)
    large.fill(colour + "00")
    pygame.draw.rect(large, f"{colour}{alpha:02x}", large.get_rect(), 2 * edge, 2 * radius)
    return pygame.transform.smoothscale(large, size)


@cached_picture
def diamond(half: int, colour: Colour, alpha: int = 255) -> pygame.Surface:
    """Return a square on its corner. At 45° a rim of half-clear pixels smooths it exactly."""
    sprite = pygame.Surface((2 * half + 1, 2 * half + 1), pygame.SRCALPHA)
    for r, opacity in (half, alpha // 2), (half - 1, alpha):
        corners = [(half, half - r), (half + r, half), (half, half + r), (half - r, half)]
        pygame.draw.polygon(sprite, f"{colour}{opacity:02x}", corners)
    return sprite
