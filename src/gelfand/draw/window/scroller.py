"""A scroller moves content that is taller than its room, and draws the scroll bar."""

from collections.abc import Sequence

from pygame import Rect

from gelfand.draw.window.pen import Pen

BAR_WIDTH = 22  # units. The bar takes clicks over this width, but is drawn narrower
SHORTEST_THUMB = 36


class Scroller:
    def __init__(self) -> None:
        self.top = 0  # the row of the screen at which the content begins
        self.bar: Rect | None = None  # only if some of the content is out of sight
        self._height = 1
        self._hidden = 0  # pixels of the content that lie above the room
        self._hidden_before = 0  # where a glide starts from

    def fit(self, height: int, room: Rect, margin: int, scale: float) -> None:
        if height != self._height:  # the content has grown or shrunk, so keep to the same part
            share = self.share
            self._height = height
            self.share = share
        self._inside = room.inflate(0, -2 * margin)
        self._most_hidden = max(0, height - self._inside.height)
        self.bar = None
        if self._most_hidden:
            width = round(BAR_WIDTH * scale)
            self.bar = Rect(room.right - width, self._inside.top, width, self._inside.height)

    @property
    def share(self) -> float:
        """How much of the content lies above the room."""
        return self._hidden / self._height

    @share.setter
    def share(self, share: float) -> None:
        self._hidden = self._hidden_before = round(share * self._height)

    def _limited(self, hidden: int) -> int:
        return max(0, min(hidden, self._most_hidden))

    def move(self, pixels: int) -> None:
        self._hidden = self._limited(self._limited(self._hidden) + pixels)
        self._hidden_before = self._hidden

    def drag_to(self, y: int) -> None:
        """Put the middle of the view at the part that this row of the bar stands for."""
        middle = (y - self._inside.top) * self._height // max(1, self._inside.height)
        self._hidden = self._limited(middle - self._inside.height // 2)
        self._hidden_before = self._hidden

    def show(self, place: Rect, others: Sequence[Rect]) -> None:
        """Scroll just enough to show a place, with as many of the others as will fit."""
        self._hidden_before = self._hidden
        for wanted in place.unionall(others), place:
            lowest = wanted.bottom - self._inside.height
            self._hidden = min(max(self._hidden, lowest), wanted.top)

    def glide(self, share: float) -> None:
        """Place the content that share of the way from where it was to where it is going."""
        before = self._limited(self._hidden_before)
        after = self._limited(self._hidden)
        self._hidden_now = round(before + (after - before) * share)
        spare = max(0, self._inside.height - self._height)
        self.top = self._inside.top + spare // 2 - self._hidden_now

    def draw(self, pen: Pen) -> None:
        if not self.bar:
            return
        groove = pen.inset(self.bar, 6)
        thumb = groove.copy()
        thumb.height = max(pen.px(SHORTEST_THUMB), groove.height**2 // self._height)
        thumb.top += (groove.height - thumb.height) * self._hidden_now // self._most_hidden
        pen.box(groove, pen.theme.button)
        pen.box(thumb, pen.theme.muted)
