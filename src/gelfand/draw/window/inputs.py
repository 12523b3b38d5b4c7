"""The few kinds of input that screens care about, made from pygame's events."""

import os
from collections.abc import Iterable, Iterator
from math import dist
from typing import NamedTuple

import pygame

from gelfand.draw.window.geometry import Pixel

DOUBLE_CLICK_SECONDS = 0.4
DOUBLE_CLICK_PIXELS = 6
FINGER_PIXELS = 32  # how far a finger may drift between taps, as SDL reckons
REPEAT_AFTER = 0.4
REPEAT_EVERY = 0.06


class Key(NamedTuple):
    name: str  # what it means, such as "left" or "undo"
    char: str = ""  # what it types
    again: bool = False  # it is being held down
    shifted: bool = False  # it is a digit of the top row, with Shift held
    forward: bool = False  # it is Delete, which acts as Backspace except in a text field

    @property
    def text(self) -> str:
        """What the key seems to type, as far as can be told with text input off."""
        return self.char or {"space": " ", "less": "-", "more": "+"}.get(self.name, "")


class Typed(NamedTuple):
    """Text in the keyboard's own layout. It arrives only while text input is on."""

    text: str


class Click(NamedTuple):
    pixel: Pixel
    again: bool = False  # it is being held down
    double: bool = False  # it comes quickly after another on the same spot


class RightClick(NamedTuple):
    pixel: Pixel


class Motion(NamedTuple):
    pixel: Pixel
    dragging: bool
    via: tuple[Pixel, ...] = ()  # where it has been since the last one


class Release(NamedTuple):
    pixel: Pixel
    lifted: bool = False  # it is a finger, which then points at nothing


class Wheel(NamedTuple):
    steps: int  # as the person's system would scroll
    flipped: bool = False  # by "natural" scrolling

    @property
    def turns(self) -> int:
        """The steps in the direction that the finger went, for changing a number."""
        return -self.steps if self.flipped else self.steps


class Drop(NamedTuple):
    path: str


Input = Key | Typed | Click | RightClick | Motion | Release | Wheel | Drop

NOWHERE = -1, -1
ARROW_STEPS = {"left": -1, "down": -1, "right": 1, "up": 1}

PAGE_STEPS = {"left": -1, "pageup": -1, "right": 1, "pagedown": 1}  # as a presenter's clicker sends

_NAMES = {
    "left": (pygame.K_LEFT, pygame.K_KP7),
    "up": (pygame.K_UP, pygame.K_KP8),
    "right": (pygame.K_RIGHT, pygame.K_KP9),
    "down": (pygame.K_DOWN,),
    "enter": (pygame.K_RETURN, pygame.K_KP_ENTER),
    "space": (pygame.K_SPACE,),
    "tab": (pygame.K_TAB,),
    "escape": (pygame.K_ESCAPE,),
    "backspace": (pygame.K_BACKSPACE, pygame.K_DELETE),
    "home": (pygame.K_HOME,),
    "end": (pygame.K_END,),
    "pagedown": (pygame.K_PAGEDOWN,),
    "pageup": (pygame.K_PAGEUP,),
    "more": (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS),
    "less": (pygame.K_MINUS, pygame.K_KP_MINUS),
    "help": (pygame.K_F1,),
    "fullscreen": (pygame.K_F11,),
}
_NAME_OF = {code: name for name, codes in _NAMES.items() for code in codes}
_LETTERS = {"u": "undo", "h": "hint", "s": "safe", "r": "restart", "m": "mute", "p": "pencil"}
_SHORTCUTS = {"z": "undo", "y": "redo", "q": "quit", "v": "paste"}
_TOP_ROW = {pygame.KSCAN_1 + i: digit for i, digit in enumerate("1234567890")}
_KEYPAD = {pygame.KSCAN_KP_1 + i: digit for i, digit in enumerate("1234567890")}


def pending_events() -> list[pygame.event.Event]:
    """Take the events that are waiting, one by one so that an unreadable one loses no others."""
    events: list[pygame.event.Event] = []
    while True:
        try:
            event = pygame.event.poll()
        except (SystemError, UnicodeDecodeError) as error:
            # pygame cannot report a dropped file whose name is not UTF-8.
            return [*events, pygame.event.Event(pygame.DROPFILE, file=_name_in(error))]
        if event.type == pygame.NOEVENT:
            return events
        events.append(event)


def _name_in(error: BaseException | None) -> str:
    """Return the file name that could not be decoded, or "" if the error does not hold it."""
    while error:
        if isinstance(error, UnicodeDecodeError):
            return os.fsdecode(error.object)
        error = error.__cause__
    return ""


def _letter(event: pygame.event.Event) -> str:
    """Return the key's letter, or on a layout with no Latin letters the one QWERTY has there."""
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    if event.key > 127 and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return chr(ord("a") + event.scancode - pygame.KSCAN_A)
    return ""


def _key(event: pygame.event.Event) -> Key:
    letter = _letter(event)
    shift = event.mod & pygame.KMOD_SHIFT
    alt = event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE)  # AltGr arrives as Ctrl+Alt on Windows
    command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not alt
    # With text input off, SDL does not say what a key types, so digits go by their places.
    # AZERTY and Czech type them with Shift, and Lithuanian with AltGr.
    if event.scancode in _TOP_ROW and not command:
        return Key("", _TOP_ROW[event.scancode], shifted=bool(shift))
    if alt:
        return Key("")
    if event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI and letter == "f":
        # On a Mac, SDL's own menu answers this key, except in a full screen that we asked for.
        return Key("windowed")
    if command:
        if letter == "z" and shift:
            return Key("redo")
        return Key(_SHORTCUTS.get(letter, ""))
    name = _NAME_OF.get(event.key) or _LETTERS.get(letter, "")
    if event.key == pygame.K_KP_MULTIPLY or (event.key == pygame.K_PLUS and shift):  # a German *
        return Key("", "*")
    plain = chr(event.key) if 32 < event.key < 127 and not name else ""
    char = _KEYPAD.get(event.scancode) or letter or plain
    if name == "tab" and shift:
        name = "backtab"
    return Key(name, char, forward=event.key == pygame.K_DELETE)


class InputReader:
    """A reader turns events into inputs. It repeats a held key itself, and marks each repeat."""

    def __init__(self) -> None:
        self._held: Key | Click | None = None
        self._repeat_at = 0.0
        self.density = 1.0  # pixels to one of the system's points
        self.scale = 1.0  # pixels to one of the layout's units
        self._last_click: tuple[float, Pixel] = -DOUBLE_CLICK_SECONDS, NOWHERE

    def read(self, events: Iterable[pygame.event.Event], now: float) -> Iterator[Input]:
        inputs: list[Input] = []
        for event in events:
            got = self._translate(event, now)
            last = inputs[-1] if inputs else None
            if isinstance(got, Key | Click):
                self._held = got
                self._repeat_at = now + REPEAT_AFTER
            if (
                isinstance(got, Motion)
                and isinstance(last, Motion)
                and got.dragging == last.dragging
            ):
                # A mouse reports far more often than a large board can be rebuilt.
                inputs[-1] = got._replace(via=(*last.via, last.pixel))
            elif got:
                inputs.append(got)
        yield from inputs
        if self._held and now >= self._repeat_at:
            self._repeat_at = now + REPEAT_EVERY
            yield self._held._replace(again=True)

    def _translate(self, event: pygame.event.Event, now: float) -> Input | None:
        x, y = getattr(event, "pos", NOWHERE)
        pixel = round(x * self.density), round(y * self.density)
        match event.type:
            case pygame.QUIT:
                return Key("quit")
            case pygame.KEYDOWN:
                return _key(event)
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.KEYUP:
                self._held = None
            case pygame.WINDOWFOCUSLOST:  # the release will go to another window
                self._held = None
                return Release(NOWHERE)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                last_time, last_pixel = self._last_click
                self._last_click = now, pixel
                drift = FINGER_PIXELS if getattr(event, "touch", False) else DOUBLE_CLICK_PIXELS
                near = dist(last_pixel, pixel) <= drift * max(1, self.scale)
                soon = now - last_time < DOUBLE_CLICK_SECONDS
                return Click(pixel, double=near and soon)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return RightClick(pixel)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._held = None
                return Release(pixel, lifted=getattr(event, "touch", False))
            case pygame.MOUSEMOTION:
                if isinstance(self._held, Click) and not event.buttons[0]:
                    self._held = None
                return Motion(pixel, bool(event.buttons[0]))
            case pygame.WINDOWLEAVE:
                return Motion(NOWHERE, False)
            case pygame.MOUSEWHEEL if event.y:
                return Wheel(event.y, bool(getattr(event, "flipped", False)))
            case pygame.DROPFILE:
                return Drop(event.file)
        return None
