"""The router sends each input to a widget, to the stage or to the screen itself."""

from math import dist

from pygame import Rect

from gelfand.draw.window.geometry import Pixel
from gelfand.draw.window.inputs import (
    ARROW_STEPS,
    FINGER_PIXELS,
    NOWHERE,
    Click,
    Input,
    Key,
    Motion,
    Release,
    RightClick,
    Typed,
    Wheel,
)
from gelfand.draw.window.widgets import Field, Stepper, Widget
from gelfand.game import Position
from gelfand.screens.parts.app import App

TAPPING_SECONDS = 1.2
TYPING_SECONDS = 2  # between the digits of one number
MOST_DIGITS = 4
STAGE = "the stage"  # in place of a widget's name


class Router:
    """A router serves the top screen, and lasts only as long as that screen stays on top."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.screen = app.screens.top
        self._pressed = ""  # what the last fresh click or key went to
        self._seen: dict[str, Rect] = {}  # the widgets when that was a tap on a move button
        self._last_click = 0.0, NOWHERE
        self._last_digit = -TAPPING_SECONDS, [STAGE]  # when it was typed, and the widgets then
        self._number = "", 0.0, ""  # the stepper being typed on, until when, and its digits
        self._on_map: Position | None = None  # where a press that began on the map last was
        self._on_finder = False  # whether a press began on the minimap or the scroll bar

    @property
    def field(self) -> Field | None:
        """The text field while it has the focus, and otherwise None."""
        focused = self.screen.focused
        return focused if isinstance(focused, Field) else None

    def let_go(self, pixel: Pixel = NOWHERE) -> None:
        """End the drag, if there is one."""
        self._on_finder = False
        if self._on_map:
            self._on_map = None
            self.app.redraw()
            position = self.screen.view.position_at(pixel)
            self.screen.offer(lambda part: part.on_release(position))

    def handle(self, got: Input) -> None:
        screen = self.screen
        if isinstance(got, Motion):
            self._motion(got)
            return
        if isinstance(got, Release):  # which changes nothing unless it ends a drag
            self.let_go(got.pixel)
            if got.lifted:
                self._motion(Motion(NOWHERE, dragging=False))
            return
        self.app.redraw()
        if isinstance(got, Key | Click):
            self.app.notices.dismiss()
        match got:
            case Key():
                self._key(got)
            case Typed(text) if self.field:
                self.field.on_text(text)
            case Click():
                self._click(got)
            case RightClick(pixel):
                self.app.pointer = screen.pointer = pixel
                if position := screen.hovered_position:
                    screen.offer(lambda part: part.on_right_click(position))
            case Wheel():
                self._wheel(got)

    def _wheel(self, wheel: Wheel) -> None:
        """Offer the wheel to the widget under the pointer, then the parts, then the map."""
        screen = self.screen
        widget = screen.hovered_widget
        amount = wheel.turns if isinstance(widget, Stepper) else wheel.steps
        if widget and widget.scroll(amount):
            return
        if not screen.offer(lambda part: part.on_wheel(wheel)):
            screen.view.scroll(wheel.steps)

    def _hovered(self) -> object:
        screen = self.screen
        return screen.hovered_widget, screen.hovered_position, screen.hovered_touch

    def _motion(self, motion: Motion) -> None:
        screen = self.screen
        before = self._hovered()
        self.app.pointer = screen.pointer = motion.pixel
        if not motion.dragging:
            self.let_go()
        elif self._on_map:
            trail: list[Position] = []
            for pixel in *motion.via, motion.pixel:
                if position := screen.view.position_at(pixel):
                    trail += screen.view.map.between(self._on_map, position)
                    self._on_map = position
            screen.offer(lambda part: part.on_drag(trail))
        elif self._on_finder:
            screen.view.map.look_at(motion.pixel)
        if motion.dragging or before != self._hovered():
            self.app.redraw()
            screen.offer(lambda part: part.on_hover())

    def _click(self, click: Click) -> None:
        screen = self.screen
        pixel = click.pixel
        if click.again:  # held down, which counts only on the widget that got the press
            held = screen.hovered_widget
            if held and held.repeats and held.name == self._pressed:
                held.click(pixel)
            return
        self.let_go()
        self.app.pointer = screen.pointer = pixel
        widget = screen.hovered_widget
        position = screen.hovered_position
        name = widget.name if widget else STAGE
        if self._is_tapping_on(pixel, widget) or (click.double and not self._pressed):
            return
        replaced = name != self._pressed
        screen.focus = ""
        self._pressed = name
        self._seen = {}
        if widget:
            if widget.tapped:
                self._seen = {each.name: each.rect for each in screen.widgets}
            takes_double = widget.takes_double_click and not (replaced and widget.primary)
            if takes_double or not click.double:
                widget.click(pixel)
        elif touch := screen.hovered_touch:
            if touch.only_aims or not click.double:
                screen.offer(lambda part: part.on_touch(touch))
        elif screen.view.is_on_finder(pixel):
            self._on_finder = True
            screen.view.map.look_at(pixel)
        elif position:
            self._on_map = position
            if click.double:
                screen.offer(lambda part: part.on_double_click(position))
            else:
                screen.offer(lambda part: part.on_click(position))

    def _is_tapping_on(self, pixel: Pixel, widget: Widget | None) -> bool:
        """Say whether a run of taps on one spot has outlasted the button that it began on.

        Someone tapping a move button must not press whatever takes its place at the end.
        """
        last_time, last_pixel = self._last_click
        self._last_click = self.app.now, pixel
        near = dist(last_pixel, pixel) <= FINGER_PIXELS * max(1, self.screen.frame.scale)
        soon = self.app.now - last_time < TAPPING_SECONDS
        if not (self._seen and near and soon):
            return False
        if widget is None:
            return not (self.screen.hovered_position or self.screen.hovered_touch)
        return widget.name != self._pressed and self._seen.get(widget.name) != widget.rect

    def _press(self, widget: Widget, key: Key) -> None:
        """Press a widget from the keyboard.

        A held key counts only on the widget that got its first press, and only if that repeats.
        """
        if not key.again:
            self._pressed = widget.name
            self._seen = {}
        if widget.enabled and widget.name == self._pressed and (widget.repeats or not key.again):
            widget.press()

    def _key(self, key: Key) -> None:
        screen = self.screen
        focused = screen.focused
        if key.char.isdigit():
            self._last_digit = self.app.now, [widget.name for widget in screen.widgets]
        if key.name in ("tab", "backtab"):
            self._move_focus(1 if key.name == "tab" else -1)
        elif self.field:
            if not self.field.on_key(key):
                self._offer(key)
        elif key.char.isdigit() and (stepper := self._stepper_for_digits()):
            self._type_on(stepper, key)
        elif focused and key.name in ("enter", "space"):
            self._press(focused, key)
        elif not (focused and key.name in ARROW_STEPS and focused.arrow(key.name)):
            if key.name in ARROW_STEPS or key.char.isdigit():
                screen.focus = ""  # so that the Enter that follows goes where these keys went
            self._offer(key)

    def _stepper_for_digits(self) -> Stepper | None:
        """Return the number that has the focus or the pointer, or that was clicked last."""
        screen = self.screen
        clicked = [widget for widget in screen.widgets if widget.name == self._pressed]
        for widget in screen.focused, screen.hovered_widget, *clicked:
            if isinstance(widget, Stepper) and widget.takes_digits:
                return widget
        return None

    def _type_on(self, stepper: Stepper, key: Key) -> None:
        """Make a digit the stepper's number, or add it to one that has just been typed."""
        name, until, digits = self._number
        if not key.again:
            goes_on = name == stepper.name and self.app.now < until and len(digits) < MOST_DIGITS
            digits = digits + key.char if goes_on else key.char
            self._number = stepper.name, self.app.now + TYPING_SECONDS, digits
            stepper.change(int(digits) - int(stepper.label))

    def _offer(self, key: Key) -> None:
        if not self.screen.offer(lambda part: part.on_key(key)):
            self._shortcut(key)

    def _move_focus(self, steps: int) -> None:
        screen = self.screen
        focused = screen.focused
        stops = [""]  # the stage
        stops += [widget.name for widget in screen.widgets if widget.enabled or widget is focused]
        at = stops.index(screen.focus) if screen.focus in stops else 0
        stop = stops[(at + steps) % len(stops)]
        for widget in screen.widgets:
            if isinstance(widget, Field) and widget.name == stop:
                widget.press()  # which readies it for typing, as a click does
        screen.focus = stop

    def _just_appeared(self, widget: Widget) -> bool:
        """Say whether a digit has just made it appear, so that Enter was meant for the number."""
        when, names = self._last_digit
        return self.app.now - when < TAPPING_SECONDS and widget.name not in names

    def _shortcut(self, key: Key) -> None:
        """Press the first widget that has this key. Escape goes back if no widget has it."""
        for widget in self.screen.widgets:
            is_its_key = widget.key and widget.key == key.name
            is_entered = widget.primary and key.name == "enter" and not self._just_appeared(widget)
            if is_its_key or is_entered:
                self._press(widget, key)
                return
        if key.name == "escape" and not key.again:
            self.app.screens.back()
