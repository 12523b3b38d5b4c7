"""The front door: the rules, a size, who starts, and Enter."""

from collections.abc import Iterator
from functools import partial

from gelfand import describe
from gelfand.draft import Draft
from gelfand.game import CLASSIC_SEATS, Seats
from gelfand.screens.app import App
from gelfand.screens.rules import Rules
from gelfand.screens.setup import Setup
from gelfand.sizes import size_name
from gelfand.view.inputs import ARROW_STEPS, Key
from gelfand.view.layout import SPRING, Row, caption, heading, paragraph
from gelfand.view.widgets import Button, Field, Label, Link
from gelfand.words import say


class Start(Setup):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft)
        self._last: Draft | None = None

    def reset(self) -> None:
        """The classic game is always one Enter away, and the last setup one click."""
        if not self.draft.is_classic:
            self._last = self.draft
        self.draft = Draft(self.draft.seed)
        self.focus = ""

    def _restore(self) -> None:
        self.draft, self._last = self._last or self.draft, None
        self.shown()

    def on_key(self, key: Key) -> bool:
        if super().on_key(key):
            return True
        if key.name in ARROW_STEPS:
            self.on_wheel(ARROW_STEPS[key.name])
        elif key.name == "escape" and not key.again:
            self.app.home()
        else:
            return False
        return True

    def on_wheel(self, steps: int) -> None:
        self.grow(steps, steps)

    def rows(self) -> Iterator[Row]:
        app = self.app
        yield heading(say("start.name"))
        yield paragraph(describe.rules(self.draft.board))
        yield from self._size_rows()
        yield caption(say("start.first"))
        yield Row(
            42, self._seats("computer", CLASSIC_SEATS), self._seats("person", CLASSIC_SEATS[::-1])
        )
        yield Row(26, Link("rules", lambda: app.open(Rules(app, self.draft))), gap=2)
        if self._last:
            label = say("button.last", board=describe.summary(self._last.board))
            yield Row(26, Link("last", self._restore, label), gap=2)
        yield SPRING
        yield Row(52, Button("play", self.play, primary=True, size=19))

    def _size_rows(self) -> Iterator[Row]:
        board = self.draft.board
        shown = size_name(board, " × ") if self.typed is None else self.typed
        yield caption(say("start.size"))
        yield Row(
            46,
            Button("less", partial(self.grow, -1, -1), "−", repeats=True, size=22),
            Field(shown, self.typed is not None, wrong=self.problem is not None),
            Button("more", partial(self.grow, 1, 1), "+", repeats=True, size=22),
            shares=(1, 3, 1),
            gap=4,
        )
        yield Row(
            38, Label(str(self.problem or describe.warning(board)), 14, "warning", top=True), gap=0
        )

    def _seats(self, name: str, seats: Seats) -> Button:
        choose = partial(setattr, self.draft, "seats", seats)
        return Button(name, choose, selected=self.draft.seats == seats)
