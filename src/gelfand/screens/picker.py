"""A list to choose from, of games or of boards, with the one that is chosen on show."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from gelfand.game import describe
from gelfand.game.scene import Scene
from gelfand.screens.app import App
from gelfand.screens.base import Backdrop, Screen
from gelfand.text.catalogue import Phrase, say
from gelfand.text.errors import BadInput
from gelfand.view.inputs import ARROW_STEPS, Key, Wheel
from gelfand.view.layout import SPRING, Row, heading, paragraph
from gelfand.view.widgets import Action, Button, Stepper

LINES = 7


class Entry(NamedTuple):
    label: str
    caption: str
    scene: Callable[[], Scene]  # may raise BadInput, since a file is read only when it is chosen
    open: Action


class Picker(Screen):
    def __init__(self, app: App, name: str, entries: Sequence[Entry]) -> None:
        super().__init__(Backdrop(app.screens.top))
        self.app = app
        self.name = name
        self._entries = entries
        self._choose(0)

    def _choose(self, index: int) -> None:
        self.index = max(0, min(index, len(self._entries) - 1))
        self._shown: Scene | Phrase
        try:
            self._shown = self._entries[self.index].scene()
        except BadInput as error:
            self._shown = error.phrase

    def _turn(self, pages: int) -> None:
        self._choose((self.index // LINES + pages) * LINES)

    def _open(self) -> None:
        self.app.screens.back()
        self._entries[self.index].open()

    def on_key(self, key: Key) -> None:
        if key.name in ("up", "down"):
            self._choose(self.index - ARROW_STEPS[key.name])

    def on_wheel(self, wheel: Wheel) -> bool:
        self._choose(self.index - wheel.steps)
        return True

    def scene(self) -> Scene:
        return self._shown if isinstance(self._shown, Scene) else super().scene()

    def rows(self) -> Iterator[Row]:
        page = self.index // LINES
        pages = ceil(len(self._entries) / LINES)
        first = page * LINES
        yield heading(say(self.name))
        for index, entry in enumerate(self._entries[first : first + LINES], first):
            line = Button(
                f"entry{index}",
                partial(self._choose, index),
                entry.label,
                selected=index == self.index,
                size=15,
                caption=entry.caption,
            )
            yield Row(50, line, gap=4)
        if pages > 1:
            yield Row(32, Stepper("page", f"{page + 1} / {pages}", self._turn))
        yield SPRING
        if isinstance(self._shown, Phrase):
            yield paragraph(str(self._shown), 4, "warning", 14)
        else:  # the row stays when it has nothing to add, so that no button moves
            rules = describe.summary(self._shown.board)
            yield paragraph("" if rules == self._entries[self.index].label else rules, 3, size=14)
        ready = isinstance(self._shown, Scene)
        back = Button("back", self.app.screens.back, key="escape")
        yield Row(46, back, Button("open", self._open, primary=True, enabled=ready), shares=(1, 2))
