"""Sending each input to the right part of a screen: a widget, the board, or the screen itself."""

from math import dist

from gelfand.screens.app import App
from gelfand.view.geometry import Pixel
from gelfand.view.inputs import ARROW_STEPS, NOWHERE, Click, Input, Key, Motion, Release, Wheel
from gelfand.view.widgets import Widget

TAPPING_SECONDS, TAPPING_PIXELS = 1.2, 6


class Router:
    """One lasts as long as its screen stays on top."""

    def __init__(self, app: App) -> None:
        self.app, self.screen = app, app.screen
        self._pressed = ""  # the widget that the last fresh click or key went to
        self._last_click = 0.0, NOWHERE
        self._on_board = False  # whether the button that is down went down on the board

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
                self.screen.offer(lambda part: part.on_release(self.screen.view.square_at(pixel)))
            case Wheel(steps):
                scrolled = (widget := self.screen.hovered_widget) and widget.scroll(steps)
                if not (scrolled or self.screen.offer(lambda part: part.on_wheel(steps))):
                    self.screen.view.scroll(steps)

    def _motion(self, pixel: Pixel, dragging: bool) -> None:
        before = self.screen.hovered_widget, self.screen.hovered_square
        self.app.pointer = self.screen.pointer = pixel
        if dragging and self._on_board:
            self.screen.offer(lambda part: part.on_drag(self.screen.hovered_square))
        elif dragging:
            self.screen.view.look_at(pixel)
        if dragging or before != (self.screen.hovered_widget, self.screen.hovered_square):
            self.app.stale = True
            self.screen.offer(lambda part: part.on_hover())

    def _click(self, pixel: Pixel, again: bool) -> None:
        if not again and self._is_tapping_on(pixel):
            again = True
        elif not again:
            self.app.pointer = self.screen.pointer = pixel
            self.screen.focus = self._pressed = ""
        if widget := self.screen.hovered_widget:
            if self._counts(widget, again):
                widget.click(pixel)
        elif (
            not again
            and not self.screen.view.look_at(pixel)
            and (square := self.screen.hovered_square)
        ):
            self._on_board = True
            self.screen.offer(lambda part: part.on_click(square))

    def _is_tapping_on(self, pixel: Pixel) -> bool:
        """Whether a run of clicks on one spot has outlasted the button that it began on.

        Someone tapping a move button must not press Play again when that takes its place.
        """
        (then, there), self._last_click = self._last_click, (self.app.now, pixel)
        in_a_run = self.app.now - then < TAPPING_SECONDS and dist(there, pixel) <= TAPPING_PIXELS
        widget = self.screen.hovered_widget
        return in_a_run and bool(self._pressed) and not (widget and widget.name == self._pressed)

    def _counts(self, widget: Widget, again: bool) -> bool:
        """A repeat counts only on the widget that got the first press, if that wants repeats."""
        if not again:
            self._pressed = widget.name
        return widget.enabled and widget.name == self._pressed and (widget.repeats or not again)

    def _key(self, key: Key) -> None:
        focused = self.screen.focused
        if key.name in ("tab", "backtab"):
            self._tab(1 if key.name == "tab" else -1)
        elif focused and key.name in ("enter", "space"):
            if self._counts(focused, key.again):
                focused.press()
        elif not (focused and key.name in ARROW_STEPS and focused.arrow(key.name)):
            if key.name in ARROW_STEPS or key.char.isdigit():
                self.screen.focus = ""  # so that the Enter that follows goes where these keys went
            if not self.screen.offer(lambda part: part.on_key(key)):
                self._shortcut(key)

    def _shortcut(self, key: Key) -> None:
        widget = next((w for w in self.screen.widgets if w.key and w.key == key.name), None)
        if widget and self._counts(widget, key.again):
            widget.press()
        elif not widget and key.name == "escape" and not key.again:
            self.app.back()

    def _tab(self, step: int) -> None:
        stops = [
            "",
            *(w.name for w in self.screen.widgets if w.enabled or w is self.screen.focused),
        ]
        at = stops.index(self.screen.focus) if self.screen.focus in stops else 0
        self.screen.focus = stops[(at + step) % len(stops)]
