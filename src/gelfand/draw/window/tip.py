"""A place for a tip or a tag at which it hides nothing that is needed."""

from collections.abc import Iterable, Sequence
from math import dist

from pygame import Rect

from gelfand.draw.window.map_view import MapView
from gelfand.game import Position


def nearest_clear_place(
    wanted: Rect, stage: Rect, view: MapView, positions: Iterable[Position], others: Sequence[Rect]
) -> Rect | None:
    """Return the nearest place that is clear of those positions and rectangles, or None."""
    showing = [position for position in positions if view.covers(stage, position)]
    bounds = [view.bounds(position) for position in showing]

    def is_clear(box: Rect) -> bool:
        near = (showing[index] for index in box.collidelistall(bounds))
        return box.collidelist(others) < 0 and not any(view.covers(box, each) for each in near)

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
