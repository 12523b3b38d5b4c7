"""The window has a stage for the game and a panel of rows, which scale together to any size."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple, Self

from pygame import Rect

from gelfand.draw.window.geometry import ALIGNED
from gelfand.draw.window.widgets import Chip, Label, Widget
from gelfand.match.scene import Tone

DEFAULT_SIZE = 1120, 720
PANEL_WIDTH = 360
PANEL_HEIGHT = 680
MARGIN = 20
PADDING = 24
GAP = 8
TWO_COLUMN_WIDTH = 2 * PANEL_WIDTH - PADDING  # of the panel under the stage, in a tall window
TWO_COLUMN_HEIGHT = 450
CHIP_HEIGHT = 42
CHIP_GAP = 4
SLOTS = 4
SLOT_WIDTH = 200
CAPTION = 20


class Frame(NamedTuple):
    """A frame says how a window of one size is divided between the stage and the panel."""

    scale: float  # pixels to a unit
    stage: Rect
    panel: Rect
    rest: Rect  # all that is not the stage
    in_two_columns: bool = False

    @classmethod
    def of(cls, size: tuple[int, int]) -> Self:
        """Divide a window. The panel goes beside the stage, or under it in a tall window."""
        width, height = size
        if height > width:
            scale = min(width / (TWO_COLUMN_WIDTH + MARGIN), height / 1120)
            panel = Rect(0, 0, round(TWO_COLUMN_WIDTH * scale), round(TWO_COLUMN_HEIGHT * scale))
            panel.midbottom = width // 2, height - round(MARGIN * scale) // 2
            edge = max(0, panel.top)
            stage = Rect(0, 0, width, edge)
            rest = Rect(0, edge, width, height)
            return cls(scale, stage, panel, rest, in_two_columns=True)
        scale = min(width / 960, height / 720)
        margin = round(MARGIN * scale)
        panel = Rect(0, 0, round(PANEL_WIDTH * scale), round(PANEL_HEIGHT * scale))
        panel.midright = width - margin, height // 2
        edge = max(0, panel.left - margin // 2) // ALIGNED * ALIGNED
        stage = Rect(0, 0, edge, height)
        rest = Rect(edge, 0, width, height)
        return cls(scale, stage, panel, rest)


class Row:
    """A row holds widgets side by side. A row of height 0 takes the room that the others leave."""

    def __init__(
        self,
        height: float,
        *widgets: Widget,
        shares: Sequence[float] = (),
        gap: float = GAP,
        between: float = GAP,
    ) -> None:
        self.height = height
        self.widgets = widgets
        self.gap = gap
        self.between = between
        self.shares = shares or [1] * len(widgets)


SPACER = Row(0, gap=0)  # an empty row that stretches, and so pushes the rows after it down


def heading(words: str) -> Row:
    return Row(40, Label(words, 28, "text", bold=True), gap=4)


def paragraph(words: str, lines: float = 0, tone: Tone = "muted", size: float = 16) -> Row:
    return Row(lines * size * 1.42, Label(words, size, tone, top=True))


def caption(*words: str) -> Row:
    return Row(CAPTION, *(Label(each, 14) for each in words), gap=4)


def arrange(rows: Iterable[Row], frame: Frame) -> list[Widget]:
    """Give every widget its place on the panel."""
    rows = list(rows)
    left, top = frame.panel.topleft
    if not frame.in_two_columns:
        return _column(rows, left, top, PANEL_HEIGHT, frame.scale)
    # Cut near the middle, but never between a row and the caption that is close above it.
    tops = list(accumulate(_likely_height(row) + row.gap for row in rows))
    cuts = [i for i in range(1, len(rows)) if rows[i - 1].height != CAPTION]
    cut = min(cuts, key=lambda i: abs(2 * tops[i - 1] - tops[-1]))
    second = left + (PANEL_WIDTH - PADDING) * frame.scale
    return [
        *_column(rows[:cut], left, top, TWO_COLUMN_HEIGHT, frame.scale),
        *_column(rows[cut:], second, top, TWO_COLUMN_HEIGHT, frame.scale),
    ]


def _likely_height(row: Row) -> float:
    """Return a row's height, or a guess at it for a row that takes the room left over."""
    if row.height:
        return row.height
    return 110 if row.widgets else 0


def place_chips(chips: Sequence[Chip], frame: Frame, in_strip: bool) -> None:
    """Put each chip in its slot: along the foot of the stage, or else up from its lower corner."""
    scale = frame.scale
    across = min(SLOT_WIDTH, (frame.stage.width / scale - 1.5 * MARGIN) / SLOTS)
    right = frame.stage.width / scale - 6
    for slot in {chip.slot for chip in chips}:
        sharing = [chip for chip in chips if chip.slot == slot]
        wanted = sum(chip.width + CHIP_GAP for chip in sharing)
        width = wanted if len(sharing) > 1 and not in_strip else min(across, wanted)
        aside, up = (slot * across, 0) if in_strip else (0, slot * (CHIP_HEIGHT + CHIP_GAP))
        x = right - aside - width
        y = frame.stage.height / scale - MARGIN - CHIP_HEIGHT - up
        for chip in sharing:
            share = (chip.width + CHIP_GAP) * width / wanted
            box = x, y, share - CHIP_GAP, CHIP_HEIGHT
            chip.place(Rect([round(units * scale) for units in box]), scale)
            x += share


def _column(rows: list[Row], left: float, top: float, units: int, scale: float) -> list[Widget]:
    left = left + PADDING * scale
    y = top + PADDING * scale
    width = (PANEL_WIDTH - 2 * PADDING) * scale
    taken = sum(row.height + row.gap for row in rows) - rows[-1].gap
    stretching = [row for row in rows if not row.height]
    spare = (units - 2 * PADDING - taken) / max(1, len(stretching))
    for row in rows:
        x = left
        height = (row.height or max(0, spare)) * scale
        gaps = row.between * scale * (len(row.widgets) - 1)
        for widget, share in zip(row.widgets, row.shares, strict=True):
            across = (width - gaps) * share / sum(row.shares)
            rect = Rect(round(x), round(y), round(x + across) - round(x), round(height))
            widget.place(rect, scale)
            x += across + row.between * scale
        y += height + row.gap * scale
    return [widget for row in rows for widget in row.widgets]
