"""The position itself, drawn large in a band above the map."""

from pygame import Rect

from gelfand.match.scene import Scene
from gelfand.view import faces
from gelfand.view.pen import Pen
from gelfand.view.piles import BAND, draw_piles

LARGEST_TYPE = 44  # units
LINE = 36
TALLEST = 190
PADDING = 14


def close_up_height(scene: Scene) -> float:
    """Return the band's height in units. It goes by the start, so that it never changes."""
    if scene.piles:
        return BAND
    if picture := scene.map.close_up(scene.game.start):
        return min(TALLEST, LINE * (picture.count("\n") + 1) + 3 * PADDING)
    return 0


def draw_close_up(pen: Pen, band: Rect, scene: Scene) -> None:
    if scene.piles:
        draw_piles(pen, band, scene)
    elif band:
        pen.fill(band, pen.theme.background)
        _draw_card(pen, pen.inset(band, 24, PADDING).move(0, pen.px(PADDING / 2)), scene)


def _draw_card(pen: Pen, room: Rect, scene: Scene) -> None:
    """Draw the position's card as large as fits. That of a move has the mover's colour."""
    picture = scene.map.close_up(scene.preview or scene.subject)
    largest = pen.px(LARGEST_TYPE)
    width, height = faces.measure(picture, largest, faces.column_width([picture], largest))
    share = min(1, room.width / (width + largest), room.height / height)
    size = max(1, int(largest * share))
    face = faces.picture(picture, size, faces.column_width([picture], size), pen.theme.ink)
    card = Rect(0, 0, face.get_width() + size, room.height + pen.px(PADDING / 2))
    card.center = room.center
    mover = pen.theme.side(scene.sides[(len(scene.path) - 1) % 2])
    pen.framed_box(card, pen.theme.light, mover.colour if scene.preview else pen.theme.light)
    pen.stamp(face, room.center)
