"""Finding a place for a square's tip at which it hides nothing that is needed."""

from collections.abc import Iterable, Sequence
from math import dist

from pygame import Rect

from gelfand.square import Square
from gelfand.view.geometry import Geometry
from gelfand.view.track import Track


def nearest_clear_place(
    wanted: Rect,
    stage: Rect,
    geometry: Geometry | Track,
    squares: Iterable[Square],
    others: Sequence[Rect],
) -> Rect | None:
    """Move a box as little as will take it off those squares and rectangles, if anything will."""
    bounds = [_bounds(geometry, square) for square in squares]
    bounds = [each for each in bounds if each.colliderect(stage)]

    def is_clear(box: Rect) -> bool:
        if box.collidelist(others) >= 0:
            return False
        near = [bounds[index] for index in box.collidelistall(bounds)]
        if isinstance(geometry, Track):
            return not near
        return not any(_touches_diamond(box, each) for each in near)

    wanted = wanted.clamp(stage)
    if is_clear(wanted):
        return wanted
    step = max(1, wanted.height // 3)
    places = [
        (x, y)
        for x in range(stage.left, stage.right - wanted.width + 1, step)
        for y in range(stage.top, stage.bottom - wanted.height + 1, step)
    ]
    places.sort(key=lambda place: dist(place, wanted.topleft))
    boxes = (Rect(place, wanted.size) for place in places)
    return next(filter(is_clear, boxes), None)


def _bounds(geometry: Geometry | Track, square: Square) -> Rect:
    if isinstance(geometry, Track):
        return geometry.cell(square)
    return Rect(geometry.centre(square), (1, 1)).inflate(2 * geometry.half, 2 * geometry.half)


def _touches_diamond(box: Rect, bounds: Rect) -> bool:
    x, y = bounds.center
    across = max(box.left - x, x - box.right, 0)
    down = max(box.top - y, y - box.bottom, 0)
    return across + down <= bounds.width // 2
