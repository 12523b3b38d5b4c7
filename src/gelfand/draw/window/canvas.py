"""The canvas keeps the board as it was last drawn, so that a frame draws only what has changed."""

from itertools import product

import pygame
from pygame import Rect

from gelfand.draw.window.geometry import DiamondGeometry
from gelfand.draw.window.ground import OVERHANG, draw_ground
from gelfand.draw.window.pen import Pen
from gelfand.match.scene import Positions, Scene


def _layers(scene: Scene) -> tuple[Positions, ...]:
    marks = (
        scene.stars,
        scene.crosses,
        scene.noted_stars,
        scene.noted_crosses,
        scene.shaded,
        scene.faded,
    )
    return scene.walls, scene.endings, *marks


class Canvas:
    """A picture of the board. All screens share one, since at 4K it takes 23 MB.

    The picture wraps around at its edges, like a ring buffer. When the view moves, no pixel has to
    be moved: the strip that comes into sight is drawn over the one that has gone out of sight.
    """

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._surface = pygame.Surface((0, 0))
        self._appearance: object = None
        self._origin = 0, 0
        self._layers: tuple[Positions, ...] = ()

    def draw(self, pen: Pen, stage: Rect, geometry: DiamondGeometry, scene: Scene) -> None:
        """Bring the picture up to date and copy it to the stage, which must start at (0, 0)."""
        if not stage:
            return
        if self._surface.get_size() != stage.size:
            self._surface = pygame.Surface((0, 0))  # let go of the old one first
            self._surface = pygame.Surface(stage.size, 0, pen.surface)
            self._appearance = None
        x, y = geometry.origin
        layers = _layers(scene)
        appearance = geometry._replace(origin=(0, 0)), scene.endings_lose, pen.theme, pen.scale
        if appearance == self._appearance:
            stale = [*self._uncovered(geometry, stage), *self._changed(geometry, layers)]
        else:
            stale = [stage]
        self._appearance = appearance
        self._origin = geometry.origin
        self._layers = layers
        left, top = -(x % stage.width), -(y % stage.height)
        for across, down in product((left, left + stage.width), (top, top + stage.height)):
            moved = geometry._replace(origin=(x + across, y + down))
            for rect in stale:
                on_canvas = rect.clip(stage).move(across, down).clip(stage)
                if on_canvas:
                    self._surface.set_clip(on_canvas)
                    draw_ground(Pen(self._surface, pen.theme, pen.scale), moved, scene)
            pen.surface.blit(self._surface, (-across, -down))

    def _uncovered(self, geometry: DiamondGeometry, stage: Rect) -> list[Rect]:
        """Return the two strips of the stage that have come into sight as the view moved."""
        across = geometry.origin[0] - self._origin[0]
        down = geometry.origin[1] - self._origin[1]
        left = 0 if across > 0 else stage.width + across
        top = 0 if down > 0 else stage.height + down
        return [Rect(left, 0, abs(across), stage.height), Rect(0, top, stage.width, abs(down))]

    def _changed(self, geometry: DiamondGeometry, layers: tuple[Positions, ...]) -> list[Rect]:
        """Return one rectangle around all the squares that have changed, if any have."""
        spots: list[Rect] = []
        for now, then in zip(layers, self._layers, strict=True):
            if now is not then:
                spots += [Rect(geometry.centre(square), (1, 1)) for square in now ^ then]
        side = 2 * (geometry.half + OVERHANG)
        return [spots[0].unionall(spots).inflate(side, side)] if spots else []


CANVAS = Canvas()
