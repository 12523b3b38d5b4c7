"""The front door: the rules, a size, who starts, and Enter."""

from collections.abc import Iterator
from functools import partial

from gelfand.draft import Draft
from gelfand.game import CLASSIC_SEATS, Seats
from gelfand.screens.app import App
from gelfand.screens.base import ARROW_STEPS
from gelfand.screens.setup import Setup
from gelfand.view.inputs import Key
from gelfand.view.layout import SPRING, Row, caption, heading, paragraph
from gelfand.view.widgets import Button
from gelfand.words import say


class Start(Setup):
    def __init__(self, app: App) -> None:
        super().__init__(app, Draft())

    def on_key(self, key: Key) -> bool:
        if super().on_key(key):
            return True
        if key.name in ARROW_STEPS:
            self.on_wheel(1 if key.name in ("up", "right") else -1)
        return key.name in ARROW_STEPS

    def on_wheel(self, steps: int) -> None:
        self.grow(steps, steps)

    def rows(self) -> Iterator[Row]:
        yield heading(say("start.name"))
        yield paragraph(say("rules.classic"), 4)
        yield from self.size_rows()
        yield caption(say("start.first"))
        yield Row(
            42, self._seats("computer", CLASSIC_SEATS), self._seats("person", CLASSIC_SEATS[::-1])
        )
        yield SPRING
        yield Row(52, Button("play", self.play, primary=True, size=19))

    def _seats(self, name: str, seats: Seats) -> Button:
        choose = partial(setattr, self.draft, "seats", seats)
        return Button(name, choose, selected=self.draft.seats == seats)
