"""Sending each input to the right part of a screen: a widget, the board, or the screen itself."""

from math import dist

from gelfand.screens.app import App
from gelfand.view.geometry import Pixel
from gelfand.view.inputs import (
    ARROW_STEPS,
    NOWHERE,
    Click,
    Input,
    Key,
    Motion,
    Release,
    RightClick,
    Wheel,
)
from gelfand.view.widgets import Widget

TAPPING_SECONDS, TAPPING_PIXELS = 1.2, 6
BOARD = "the board"  # in place of a widget's name


class Router:
    """One lasts as long as its screen stays on top."""

    def __init__(self, app: App) -> None:
        self.app, self.screen = app, app.screen
        self._pressed = ""  # the widget that the last fresh click or key went to
        self._last_click = 0.0, NOWHERE
        self._on_board = False  # whether the button that is down went down on the board

    def handle(self, got: Input) -> None:
        screen = self.screen
        if isinstance(got, Motion):
            self._motion(got.pixel, got.dragging)
            return
        self.app.stale = True
        if isinstance(got, Key | Click):
            self.app.dismiss_notices()
        match got:
            case Key():
                self._key(got)
            case Click():
                self._click(got)
            case RightClick(pixel):
                self.app.pointer = screen.pointer = pixel
                if square := screen.hovered_square:
                    screen.offer(lambda part: part.on_right_click(square))
            case Release(pixel) if self._on_board:
                self._on_board = False
                screen.offer(lambda part: part.on_release(screen.view.square_at(pixel)))
            case Wheel(steps):
                scrolled = (widget := screen.hovered_widget) and widget.scroll(steps)
                if not (scrolled or screen.offer(lambda part: part.on_wheel(steps))):
                    screen.view.scroll(steps)

    def _motion(self, pixel: Pixel, dragging: bool) -> None:
        screen = self.screen
        before = screen.hovered_widget, screen.hovered_square
        self.app.pointer = screen.pointer = pixel
        if dragging and self._on_board:
            screen.offer(lambda part: part.on_drag(screen.hovered_square))
        elif dragging:
            screen.view.look_at(pixel)
        if dragging or before != (screen.hovered_widget, screen.hovered_square):
            self.app.stale = True
            screen.offer(lambda part: part.on_hover())

    def _click(self, click: Click) -> None:
        screen, pixel = self.screen, click.pixel
        if not click.again:
            self.app.pointer = screen.pointer = pixel
            if self._is_tapping_on(pixel):
                return
        widget, square = screen.hovered_widget, screen.hovered_square
        if click.again or click.double:  # it counts only on whatever got the first press
            if widget and widget.name == self._pressed:
                if widget.repeats if click.again else widget.doubles:
                    widget.click(pixel)
            elif square and self._pressed == BOARD and not click.again:
                self._on_board = screen.offer(lambda part: part.on_double_click(square))
            return
        screen.focus, self._pressed = "", widget.name if widget else BOARD
        if widget:
            widget.click(pixel)
        elif not screen.view.look_at(pixel) and square:
            self._on_board = True
            screen.offer(lambda part: part.on_click(square))

    def _is_tapping_on(self, pixel: Pixel) -> bool:
        """Whether a run of clicks on one spot has outlasted the button that it began on.

        Someone tapping a move button must not press Play again when that takes its place.
        """
        (then, there), self._last_click = self._last_click, (self.app.now, pixel)
        in_a_run = self.app.now - then < TAPPING_SECONDS and dist(there, pixel) <= TAPPING_PIXELS
        name = widget.name if (widget := self.screen.hovered_widget) else BOARD
        return in_a_run and self._pressed not in ("", BOARD, name)

    def _press(self, widget: Widget, key: Key) -> None:
        """A held key counts only on the widget that got its first press, if that wants repeats."""
        if not key.again:
            self._pressed = widget.name
        if widget.enabled and widget.name == self._pressed and (widget.repeats or not key.again):
            widget.press()

    def _key(self, key: Key) -> None:
        screen, focused = self.screen, self.screen.focused
        if key.name in ("tab", "backtab"):
            stops = ["", *(w.name for w in screen.widgets if w.enabled or w is focused)]
            at = stops.index(screen.focus) if screen.focus in stops else 0
            screen.focus = stops[(at + (1 if key.name == "tab" else -1)) % len(stops)]
        elif focused and key.name in ("enter", "space"):
            self._press(focused, key)
        elif not (focused and key.name in ARROW_STEPS and focused.arrow(key.name)):
            if key.name in ARROW_STEPS or key.char.isdigit():
                screen.focus = ""  # so that the Enter that follows goes where these keys went
            if not screen.offer(lambda part: part.on_key(key)):
                self._shortcut(key)

    def _shortcut(self, key: Key) -> None:
        keyed = (
            w for w in self.screen.widgets if key.name in (w.key or None, w.primary and "enter")
        )
        if widget := next(keyed, None):
            self._press(widget, key)
        elif key.name == "escape" and not key.again:
            self.app.back()
