"""The list of the keys that work on the screen underneath."""

from collections.abc import Iterator

from gelfand.draw.window.layout import SPACER, Row, heading
from gelfand.draw.window.widgets import Button, Label
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.support.catalogue import say
from gelfand.support.platforms import COMMAND_KEY, FULL_SCREEN_KEY

# This maps a name from `Part.shortcuts`, or a button's `key`, to the keys that are shown for it.
KEYS = {
    "size": "0…9",
    "paste": f"{COMMAND_KEY}+V",
    "number": "0…9",
    "take": "0…9",
    "seat": "1 2",
    "grow": "← →",
    "move": "← ↑ →",
    "aim": "← ↑ → ↓",
    "pick": "← →",
    "skip": "↑ ↓ PgUp PgDn",
    "play": "Enter",
    "cursor": "← ↑ → ↓",
    "choose": "↑ ↓",
    "speed": "↑ ↓",
    "step": "← → PgUp PgDn",
    "page": "PgUp PgDn",
    "pencil": "P",
    "star": "Space",
    "wall": "Space",
    "cross": "X",
    "undo": f"{COMMAND_KEY}+Z U",
    "redo": f"{COMMAND_KEY}+Y",
    "hint": "H",
    "safe": "S",
    "restart": "R",
    "focus": "Tab",
    "back": "Esc",
    "mute": "M",
    "fullscreen": FULL_SCREEN_KEY,
    "help": "F1",
    "left": "←",
    "up": "↑",
    "right": "→",
    "space": "Space",
    "enter": "Enter",
    "escape": "Esc",
}
EVERYWHERE = "focus", "back", "mute", "fullscreen", "help"


def _offers(screen: Screen) -> Iterator[tuple[str, str]]:
    """Yield each key and what it does, in the order in which the screen is offered a key."""
    for part in screen.parts:
        for name in part.shortcuts():
            yield KEYS[name], say(f"keys.{name}")
    for button in screen.widgets:
        if isinstance(button, Button) and button.enabled:
            if button.primary:
                yield KEYS["enter"], button.label
            if button.key and button.key not in ("less", "more"):
                yield KEYS[button.key], button.label
    for name in EVERYWHERE:
        yield KEYS[name], say(f"keys.{name}")


class KeyList(Screen):
    name = "keys.name"

    def __init__(self, app: App) -> None:
        super().__init__(Backdrop(app.screens.top))
        self.app = app
        self._lines: list[tuple[str, str]] = []
        taken: set[str] = set()
        for keys, does in _offers(app.screens.top):
            if free := [key for key in keys.split() if key not in taken]:
                self._lines.append(("  ".join(free), does))
            taken.update(free)

    def rows(self) -> Iterator[Row]:
        yield heading(say(self.name))
        for keys, does in self._lines:
            pressed = Label(keys, 14, "text", bold=True)
            yield Row(29, pressed, Label(does, 14), shares=(9, 14), gap=0, between=4)
        yield SPACER
        yield Row(42, Button("back", self.app.screens.back, primary=True))
