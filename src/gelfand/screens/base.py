"""What every screen has: a board, a panel, a keyboard focus, and input sent to the right one."""

from collections.abc import Iterable
from math import dist

from gelfand.analysis import Analysis
from gelfand.board import Square
from gelfand.screens.app import App
from gelfand.view.board import BoardView, Scene
from gelfand.view.geometry import Pixel
from gelfand.view.inputs import ARROW_STEPS, NOWHERE, Click, Input, Key, Motion, Release, Wheel
from gelfand.view.layout import Frame, Row, arrange
from gelfand.view.pen import Pen
from gelfand.view.widgets import Notice, Widget
from gelfand.words import say

TAPPING_SECONDS, TAPPING_PIXELS = 1.2, 6


class Screen:
    """A screen describes itself with `rows` and `scene`, and overrides the `on_` methods."""

    name = ""  # the catalogue's key for what the title calls this screen

    def __init__(self, app: App) -> None:
        self.app = app
        self.view = BoardView()
        self.widgets: list[Widget] = []
        self.focus = ""  # a widget's name. With none, the keys go to the board
        self._pressed = ""  # the widget that the last fresh click or key went to
        self._last_click = 0.0, NOWHERE
        self._on_board = False  # whether the button that is down went down on the board

    def rows(self) -> Iterable[Row]:
        raise NotImplementedError

    def scene(self) -> Scene:
        raise NotImplementedError

    def title(self) -> str:
        return f"{say('title.game')} - {say(self.name)}" if self.name else say("title.game")

    @property
    def animating(self) -> bool:
        return False

    @property
    def analysis(self) -> Analysis | None:
        """What the loop should be solving between frames."""
        return None

    def shown(self) -> None:
        """Called each time this screen comes to the top."""

    def closed(self) -> None:
        """Called when this screen is left for good."""

    def reset(self) -> None:
        """Called on the first screen when the others are all closed at once."""

    def update(self) -> None:
        """Called every frame, for whatever follows the clock."""

    def on_key(self, key: Key) -> bool:
        """Say whether the key was used. If not, it presses the button that has it."""
        return False

    def on_hover(self) -> None:
        """Called when the pointer comes onto something else."""

    def on_click(self, square: Square) -> None:
        pass

    def on_drag(self, square: Square | None) -> None:
        pass

    def on_release(self, square: Square | None) -> None:
        pass

    def on_wheel(self, steps: int) -> None:
        self.view.scroll(steps)

    # The rest is the same for every screen.

    def arrange(self, frame: Frame) -> None:
        self.frame = frame
        self.widgets = arrange(self.rows(), frame)
        # Twice, because what the pointer is over depends on where the board is, and the reverse.
        self.view.arrange(scene := self.scene(), frame.stage, frame.scale)
        if (again := self.scene()) != scene:
            self.view.arrange(again, frame.stage, frame.scale)

    def draw(self, pen: Pen) -> None:
        pen.surface.fill(pen.theme.background)
        self.view.draw(pen)
        pen.box(self.frame.panel, pen.theme.panel, 16)
        if focused := self._focused:
            pen.framed_box(pen.inset(focused.rect, -4, -4), pen.theme.panel, pen.theme.focus, 13)
        hovered = self.hovered_widget
        for widget in self.widgets:
            widget.draw(pen, widget is hovered)
        if self.app.notices:
            Notice("\n".join(map(str, self.app.notices)), self.frame.stage).draw(pen, False)

    @property
    def hovered_widget(self) -> Widget | None:
        pointer = self.app.pointer
        return next((w for w in self.widgets if w.enabled and w.rect.collidepoint(pointer)), None)

    @property
    def hovered_square(self) -> Square | None:
        return self.view.square_at(self.app.pointer)

    @property
    def _focused(self) -> Widget | None:
        return next((w for w in self.widgets if w.name and w.name == self.focus), None)

    def handle(self, got: Input) -> None:
        if isinstance(got, Motion):
            self._motion(got.pixel, got.dragging)
            return
        self.app.stale = True
        if isinstance(got, Key | Click):
            self.app.dismiss_notices()
        match got:
            case Key():
                self._key(got)
            case Click(pixel, again):
                self._click(pixel, again)
            case Release(pixel) if self._on_board:
                self._on_board = False
                self.on_release(self.view.square_at(pixel))
            case Wheel(steps):
                if not ((widget := self.hovered_widget) and widget.scroll(steps)):
                    self.on_wheel(steps)

    def _motion(self, pixel: Pixel, dragging: bool) -> None:
        before = self.hovered_widget, self.hovered_square
        self.app.pointer = pixel
        if dragging and self._on_board:
            self.on_drag(self.hovered_square)
        elif dragging:
            self.view.look_at(pixel)
        if dragging or before != (self.hovered_widget, self.hovered_square):
            self.app.stale = True
            self.on_hover()

    def _click(self, pixel: Pixel, again: bool) -> None:
        if not again and self._is_tapping_on(pixel):
            again = True
        elif not again:
            self.app.pointer, self.focus, self._pressed = pixel, "", ""
        if widget := self.hovered_widget:
            if self._counts(widget, again):
                widget.click(pixel)
        elif not again and not self.view.look_at(pixel) and (square := self.hovered_square):
            self._on_board = True
            self.on_click(square)

    def _is_tapping_on(self, pixel: Pixel) -> bool:
        """Whether a run of clicks on one spot has outlasted the button that it began on.

        Someone tapping a move button must not press Play again when that takes its place.
        """
        (then, there), self._last_click = self._last_click, (self.app.now, pixel)
        in_a_run = self.app.now - then < TAPPING_SECONDS and dist(there, pixel) <= TAPPING_PIXELS
        widget = self.hovered_widget
        return in_a_run and bool(self._pressed) and not (widget and widget.name == self._pressed)

    def _counts(self, widget: Widget, again: bool) -> bool:
        """A repeat counts only on the widget that got the first press, if that wants repeats."""
        if not again:
            self._pressed = widget.name
        return widget.enabled and widget.name == self._pressed and (widget.repeats or not again)

    def _key(self, key: Key) -> None:
        focused = self._focused
        if key.name in ("tab", "backtab"):
            self._tab(1 if key.name == "tab" else -1)
        elif focused and key.name in ("enter", "space"):
            if self._counts(focused, key.again):
                focused.press()
        elif not (focused and key.name in ARROW_STEPS and focused.arrow(key.name)):
            if key.name in ARROW_STEPS or key.char.isdigit():
                self.focus = ""  # so that the Enter that follows goes where these keys went
            if not self.on_key(key):
                self._shortcut(key)

    def _shortcut(self, key: Key) -> None:
        widget = next((w for w in self.widgets if w.key and w.key == key.name), None)
        if widget and self._counts(widget, key.again):
            widget.press()
        elif not widget and key.name == "escape" and not key.again:
            self.app.back()

    def _tab(self, step: int) -> None:
        stops = ["", *(w.name for w in self.widgets if w.enabled or w is self._focused)]
        at = stops.index(self.focus) if self.focus in stops else 0
        self.focus = stops[(at + step) % len(stops)]


class Overlay(Screen):
    """A panel of its own, beside the board of the screen that it was opened from."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._under = app.screen

    def scene(self) -> Scene:
        return self._under.scene()._replace(reach=(), preview=None, cursor=None, tip=None)
