"""The screen that lists the keys."""

from collections.abc import Iterator

from gelfand.screens.app import App
from gelfand.screens.base import Backdrop, Screen
from gelfand.system import COMMAND_KEY
from gelfand.text.catalogue import say
from gelfand.view.layout import SPRING, Row, heading
from gelfand.view.widgets import Button, Label

KEYS = {
    "size": "0…9, Enter",
    "move": "←↑→",
    "aim": "←↑→↓, Enter",
    "pencil": "P",
    "mark": "←↑→↓, Space",
    "cross": "X",
    "undo": "Ctrl+Z, U",
    "redo": "Ctrl+Y",
    "hint": "H",
    "safe": "S",
    "restart": "R",
    "pause": "Space, →",
    "step": "PgDn, PgUp",
    "focus": "Tab, Enter",
    "back": "Esc",
    "mute": "M",
    "fullscreen": "F11",
    "help": "F1",
}


class Help(Screen):
    name = "keys.name"

    def __init__(self, app: App) -> None:
        super().__init__(Backdrop(app.screens.top))
        self.app = app

    def rows(self) -> Iterator[Row]:
        yield heading(say(self.name))
        for name, keys in KEYS.items():
            if self.app.hints or name not in ("hint", "safe"):
                pressed = Label(keys.replace("Ctrl", COMMAND_KEY), 14, "text", bold=True)
                yield Row(
                    29, pressed, Label(say(f"keys.{name}"), 14), shares=(8, 15), gap=0, between=4
                )
        yield SPRING
        yield Row(42, Button("back", self.app.screens.back, primary=True))
