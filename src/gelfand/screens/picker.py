"""A list of games or boards to choose from, with the chosen one on the stage."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from math import ceil

from gelfand.draw.window.inputs import ARROW_STEPS, PAGE_STEPS, Key, Wheel
from gelfand.draw.window.layout import SPACER, Row, heading, paragraph
from gelfand.draw.window.stage import BareStage, Stage
from gelfand.draw.window.widgets import Action, Button, Stepper
from gelfand.match.scene import Scene
from gelfand.notation import describe
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.screens.parts.entries import Entry
from gelfand.screens.parts.preview import folded
from gelfand.support.catalogue import Phrase, say
from gelfand.support.errors import BadInput, Problem

LINES = 6


class Picker(Screen):
    def __init__(self, app: App, name: str, entries: Sequence[Entry]) -> None:
        super().__init__(Backdrop(app.screens.top))
        self.app = app
        self.name = name
        self._entries = [entry._replace(words=cache(entry.words)) for entry in entries]
        self._deleted: list[tuple[int, Entry, Action]] = []
        self._choose(0)

    def _choose(self, index: int) -> None:
        self.index = max(0, min(index, len(self._entries) - 1))
        self._shown: Scene | Phrase | None = Phrase("list.empty")
        if self._entries:
            try:
                self._shown = self._entries[self.index].scene()
            except BadInput as error:
                self._shown = error.phrase
        self.view = BareStage() if self._shown is None else Stage()

    def _turn(self, pages: int) -> None:
        self._choose((self.index // LINES + pages) * LINES)

    def _open(self) -> None:
        self.app.screens.back()
        self._entries[self.index].open()

    def _delete(self) -> None:
        entry = self._entries[self.index]
        assert entry.delete
        try:
            self._deleted.append((self.index, entry, entry.delete()))
        except Problem as problem:
            self.app.notices.tell(problem.phrase)
        else:
            del self._entries[self.index]
            self._choose(self.index)

    def _undo(self) -> None:
        index, entry, bring_back = self._deleted[-1]
        try:
            bring_back()
        except Problem as problem:
            self.app.notices.tell(problem.phrase)
        else:
            self._deleted.pop()
            self._entries.insert(index, entry)
            self._choose(index)

    def shortcuts(self) -> Iterator[str]:
        yield "choose"

    def on_key(self, key: Key) -> None:
        if key.name in ("up", "down"):
            self._choose(self.index - ARROW_STEPS[key.name])
        elif key.name in PAGE_STEPS:
            self._turn(PAGE_STEPS[key.name])
        elif key.name in ("home", "end"):
            self._choose(0 if key.name == "home" else len(self._entries))

    def on_wheel(self, wheel: Wheel) -> bool:
        self._choose(self.index - wheel.steps)
        return True

    def scene(self) -> Scene:
        return folded(self._shown) if isinstance(self._shown, Scene) else super().scene()

    def rows(self) -> Iterator[Row]:
        page = self.index // LINES
        pages = ceil(len(self._entries) / LINES)
        first = page * LINES
        yield heading(say(self.name))
        for index, entry in enumerate(self._entries[first : first + LINES], first):
            label, caption = entry.words()
            choose = partial(self._choose, index)
            line = Button(f"entry{index}", choose, label, size=15, caption=caption)
            line.selected = index == self.index
            yield Row(50, line, gap=4)
        if pages > 1:
            yield Row(32, Stepper("page", f"{page + 1} / {pages}", self._turn))
        yield SPACER
        if isinstance(self._shown, Phrase):
            yield paragraph(str(self._shown), 5, "warning", 14)
        else:  # the row stays when it has nothing to add, so that no button moves
            rules = describe.summary(self._shown.game) if self._shown else ""
            label, _ = self._entries[self.index].words()
            yield paragraph("" if rules == label else rules, 4, size=14)
        can_delete = bool(self._entries and self._entries[self.index].delete)
        remove = Button("delete", self._delete, enabled=can_delete, takes_double_click=False)
        undo = Button("undelete", self._undo, key="undo", enabled=bool(self._deleted))
        yield Row(36, remove, undo)
        ready = not isinstance(self._shown, Phrase)
        back = Button("back", self.app.screens.back, key="escape")
        yield Row(46, back, Button("open", self._open, primary=True, enabled=ready), shares=(1, 2))
