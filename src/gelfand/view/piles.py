"""The piles themselves, in a band above the board."""

from pygame import Rect

from gelfand.match.scene import Scene
from gelfand.view import sprites
from gelfand.view.pen import Pen
from gelfand.words.notation import Pile

BAND = 104  # units
MOST_DRAWN = 40  # counters. Any more could not be counted at a glance
ROW = 20


def draw_piles(pen: Pen, band: Rect, scene: Scene) -> None:
    pen.fill(band, pen.theme.background)
    room = pen.inset(band, 24).move(0, pen.px(12))
    width = room.width // len(scene.piles)
    for index, pile in enumerate(scene.piles):
        box = Rect(room.left + index * width, room.top, width, pen.px(32))
        pen.line(pile.caption, box, 22, pen.theme.text, bold=True)
        if pile.full and pile.left <= MOST_DRAWN:
            _draw_counters(pen, pen.inset(box, 10).move(0, box.height), pile)


def _draw_counters(pen: Pen, box: Rect, pile: Pile) -> None:
    """Draw them in fives. Those that are gone leave a trace, and those about to go are blue."""
    places = min(pile.full, MOST_DRAWN)
    across = min(places, ROW)
    pitch = min(pen.px(28), box.width / (across * 1.1))
    fives = (across - 1) // 5
    left = box.centerx - (across - 1 + 0.4 * fives) * pitch / 2
    for index in range(places):
        row, column = divmod(index, ROW)
        if index >= pile.left:
            colour = pen.theme.button
        elif index >= pile.left - pile.about_to_go:
            colour = pen.theme.accent
        else:
            colour = pen.theme.counter
        centre = left + (column + 0.4 * (column // 5)) * pitch, box.top + (row + 0.6) * pitch
        pen.stamp(sprites.picture("disc", max(1, round(pitch * 0.43)), colour), centre)
