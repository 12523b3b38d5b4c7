"""Sending each input to the right part of a screen: a widget, the board, or the screen itself."""

from math import dist

from pygame import Rect

from gelfand.screens.app import App
from gelfand.view.geometry import Pixel
from gelfand.view.inputs import (
    ARROW_STEPS,
    FINGER_PIXELS,
    NOWHERE,
    Click,
    Input,
    Key,
    Motion,
    Release,
    RightClick,
    Wheel,
)
from gelfand.view.widgets import Stepper, Widget

TAPPING_SECONDS = 1.2
BOARD = "the board"  # in place of a widget's name


class Router:
    """One lasts as long as its screen stays on top."""

    def __init__(self, app: App) -> None:
        self.app, self.screen = app, app.screens.top
        self._pressed = ""  # what the last fresh click or key went to
        self._seen: dict[str, Rect] = {}  # the widgets when that was a tap on a move button
        self._last_click = 0.0, NOWHERE
        self._on_board = False  # whether the button that is down went down on the board

    def let_go(self, pixel: Pixel = NOWHERE) -> None:
        """End the drag, if there is one."""
        if self._on_board:
            self._on_board = False
            self.app.redraw()
            square = self.screen.view.square_at(pixel)
            self.screen.offer(lambda part: part.on_release(square))

    def handle(self, got: Input) -> None:
        screen = self.screen
        if isinstance(got, Motion):
            self._motion(got)
            return
        self.app.redraw()
        if isinstance(got, Key | Click):
            self.app.notices.dismiss()
        match got:
            case Key():
                self._key(got)
            case Click():
                self._click(got)
            case RightClick(pixel):
                self.app.pointer = screen.pointer = pixel
                if square := screen.hovered_square:
                    screen.offer(lambda part: part.on_right_click(square))
            case Release(pixel):
                self.let_go(pixel)
            case Wheel(steps):
                widget = screen.hovered_widget
                scrolled = widget and widget.scroll(
                    got.turns if isinstance(widget, Stepper) else steps
                )
                if not (scrolled or screen.offer(lambda part: part.on_wheel(got))):
                    screen.view.scroll(steps)

    def _motion(self, motion: Motion) -> None:
        screen = self.screen
        before = screen.hovered_widget, screen.hovered_square
        self.app.pointer = screen.pointer = motion.pixel
        if not motion.dragging:
            self.let_go()
        elif self._on_board:
            trail = [*filter(None, map(screen.view.square_at, (*motion.via, motion.pixel)))]
            screen.offer(lambda part: part.on_drag(trail))
        else:
            screen.view.look_at(motion.pixel)
        if motion.dragging or before != (screen.hovered_widget, screen.hovered_square):
            self.app.redraw()
            screen.offer(lambda part: part.on_hover())

    def _click(self, click: Click) -> None:
        screen, pixel = self.screen, click.pixel
        if click.again:  # held down, which counts only on the widget that got the press
            if (held := screen.hovered_widget) and held.repeats and held.name == self._pressed:
                held.click(pixel)
            return
        self.let_go()
        self.app.pointer = screen.pointer = pixel
        widget, square = screen.hovered_widget, screen.hovered_square
        name = widget.name if widget else BOARD
        if self._is_tapping_on(pixel, widget) or (click.double and not self._pressed):
            return
        double, replaced = click.double, name != self._pressed
        screen.focus, self._pressed = "", name
        self._seen = (
            {each.name: each.rect for each in screen.widgets} if widget and widget.tapped else {}
        )
        if widget:
            if not double or (widget.doubles and not (replaced and widget.primary)):
                widget.click(pixel)
        elif not screen.view.look_at(pixel) and square:
            self._on_board = True
            screen.offer(lambda part: (part.on_double_click if double else part.on_click)(square))

    def _is_tapping_on(self, pixel: Pixel, widget: Widget | None) -> bool:
        """Whether a run of taps on one spot has outlasted the button that it began on.

        Someone tapping a move button must not press whatever takes its place at the end.
        """
        (then, there), self._last_click = self._last_click, (self.app.now, pixel)
        near = dist(there, pixel) <= FINGER_PIXELS * max(1, self.screen.frame.scale)
        if not (self._seen and near and self.app.now - then < TAPPING_SECONDS):
            return False
        if widget is None:
            return not self.screen.hovered_square
        return widget.name != self._pressed and self._seen.get(widget.name) != widget.rect

    def _press(self, widget: Widget, key: Key) -> None:
        """A held key counts only on the widget that got its first press, if that wants repeats."""
        if not key.again:
            self._pressed, self._seen = widget.name, {}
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
            self.app.screens.back()
