"""A short burst of stars for a win."""

from math import cos, sin

from gelfand.boards.square import Point
from gelfand.draw.window import sprites
from gelfand.draw.window.pen import Pen

STARS = 44
GOLDEN_ANGLE = 2.39996
COLOURS = sprites.GOLD, "#ffffff", "#4aa3f0", "#f0685a"


def draw_confetti(pen: Pen, centre: Point, progress: float) -> None:
    """Draw stars that fly out, fall and shrink as `progress` runs from 0 to 1."""
    flown = 1 - (1 - progress) ** 3
    fallen = pen.px(260) * progress**2
    size_step = min(4, round(10 * (1 - progress)) + 1)
    size = pen.px(8 * size_step)
    for i in range(STARS):
        distance = pen.px(60 + 6 * i) * flown
        x = distance * cos(i * GOLDEN_ANGLE)
        y = distance * sin(i * GOLDEN_ANGLE) + fallen
        star = sprites.picture("star", size, COLOURS[i % 4])
        pen.stamp(star, (centre[0] + x, centre[1] + y))
