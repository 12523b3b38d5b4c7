"""A short burst of stars, for a win."""

from math import cos, sin

from gelfand.game.scene import Point
from gelfand.view import sprites
from gelfand.view.pen import Pen

STARS, GOLDEN_ANGLE = 44, 2.39996
COLOURS = sprites.GOLD, "#3fb68b", "#4aa3f0", "#f0685a"


def draw_confetti(pen: Pen, centre: Point, gone: float) -> None:
    """`gone` runs from 0 to 1. Each star flies out, falls and shrinks."""
    flown, size = 1 - (1 - gone) ** 3, pen.px(8 * min(4, round(10 * (1 - gone)) + 1))
    for i in range(STARS):
        far = pen.px(60 + 6 * i) * flown
        x, y = far * cos(i * GOLDEN_ANGLE), far * sin(i * GOLDEN_ANGLE) + pen.px(260) * gone**2
        pen.stamp(sprites.picture("star", size, COLOURS[i % 4]), (centre[0] + x, centre[1] + y))
