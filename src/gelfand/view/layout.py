"""The window is a stage for the board and a panel of rows, scaled together to any size."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from pygame import Rect

from gelfand.game.scene import Tone
from gelfand.view.widgets import Label, Widget

DEFAULT_SIZE = 1120, 720
PANEL_WIDTH, PANEL_HEIGHT, MARGIN, PADDING, GAP = 360, 680, 20, 24, 8


class Frame(NamedTuple):
    scale: float  # pixels to a unit
    stage: Rect
    panel: Rect

    @classmethod
    def of(cls, size: tuple[int, int]) -> Self:
        """The panel goes beside the board, or under it in a tall window."""
        width, height = size
        beside, under = min(width / 960, height / 720), min(width / 400, height / 1180)
        scale = max(beside, under)
        margin = round(MARGIN * scale)
        panel = Rect(0, 0, round(PANEL_WIDTH * scale), round(PANEL_HEIGHT * scale))
        if beside >= under:
            panel.midright = width - margin, height // 2
            return cls(scale, Rect(0, 0, max(0, panel.left - margin // 2), height), panel)
        panel.width = min(width - 2 * margin, panel.width * 3 // 2)
        panel.midbottom = width // 2, height - margin
        return cls(scale, Rect(0, 0, width, max(0, panel.top - margin // 2)), panel)


class Row:
    """Widgets side by side. A row of height 0 takes the room that the others leave."""

    def __init__(
        self, height: float, *widgets: Widget, shares: Sequence[float] = (), gap: float = GAP
    ) -> None:
        self.height, self.widgets, self.gap = height, widgets, gap
        self.shares = shares or [1] * len(widgets)


SPRING = Row(0, gap=0)


def heading(words: str) -> Row:
    return Row(40, Label(words, 28, "text", bold=True), gap=4)


def paragraph(words: str, lines: int = 0, tone: Tone = "muted", size: float = 16) -> Row:
    return Row(lines * size * 1.42, Label(words, size, tone, top=True))


def caption(*words: str) -> Row:
    return Row(20, *(Label(each, 14) for each in words), gap=4)


def arrange(rows: Iterable[Row], frame: Frame) -> list[Widget]:
    """Give every widget its place on the panel."""
    rows, scale = list(rows), frame.scale
    left, y = frame.panel.left + PADDING * scale, frame.panel.top + PADDING * scale
    width = frame.panel.width - 2 * PADDING * scale
    taken = sum(row.height + row.gap for row in rows) - rows[-1].gap
    spare = (PANEL_HEIGHT - 2 * PADDING - taken) / max(1, sum(not row.height for row in rows))
    for row in rows:
        x, height = left, (row.height or max(0, spare)) * scale
        for widget, share in zip(row.widgets, row.shares, strict=True):
            across = (width - GAP * scale * (len(row.widgets) - 1)) * share / sum(row.shares)
            widget.place(
                Rect(round(x), round(y), round(x + across) - round(x), round(height)), scale
            )
            x += across + GAP * scale
        y += height + row.gap * scale
    return [widget for row in rows for widget in row.widgets]
