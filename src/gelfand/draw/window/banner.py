"""A banner shows words above the map, in type that the back of a class can read."""

from pygame import Rect

from gelfand.draw.window import text
from gelfand.draw.window.pen import Pen

SIZE = 24
PADDING = 20, 14


def banner_box(words: str, stage: Rect, scale: float) -> Rect:
    """Return the top part of the stage that the words need, which is at most about a third."""
    if not words:
        return Rect(stage.topleft, (stage.width, 0))
    across, down = (round(2 * units * scale) for units in PADDING)
    size = max(1, round(SIZE * scale))
    block = text.fit(words, size, False, stage.width - across, stage.height // 3)
    return Rect(stage.topleft, (stage.width, min(block.height + down, stage.height)))


def draw_banner(pen: Pen, box: Rect, words: str) -> None:
    if words:
        pen.fill(box, pen.theme.background)
        pen.text(words, pen.inset(box, *PADDING), SIZE, pen.theme.text)
