"""The front door: the rules, a size, who sits where, and Enter."""

from collections.abc import Iterator
from functools import partial

from gelfand import describe
from gelfand.draft import Draft
from gelfand.game import PERSON
from gelfand.players import LEVELS
from gelfand.screens.app import App
from gelfand.screens.challenges import Challenges
from gelfand.screens.learn import Learn
from gelfand.screens.rules import Rules
from gelfand.screens.setup import Sizing
from gelfand.sizes import size_name
from gelfand.view.inputs import Key
from gelfand.view.layout import Row, caption, heading, paragraph
from gelfand.view.widgets import Button, Link, Stepper, Widget
from gelfand.words import say

SEATS = 0, 1


class Start(Sizing):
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
        if key.name == "escape" and self.typed is None:
            self.app.home()
            return True
        return super().on_key(key)

    def rows(self) -> Iterator[Row]:
        app = self.app
        yield heading(say("start.name"))
        yield paragraph(describe.rules(self.draft.board))
        yield from self.size_rows()
        yield caption(say("start.first"), say("start.second"))
        yield Row(36, *(self._kind(seat, "person") for seat in SEATS), gap=6)
        yield Row(36, *(self._kind(seat, "computer") for seat in SEATS), gap=6)
        yield Row(36, *map(self._level, SEATS))
        yield Row(26, Link("rules", lambda: app.open(Rules(app, self.draft))), gap=0)
        if self._last:
            label = say("button.last", board=size_name(self._last.board))
            yield Row(26, Link("last", self._restore, label), gap=6)
        else:
            yield Row(26, gap=6)
        yield Row(50, Button("play", self.play, primary=True, size=19))
        learn = [Button("learn", lambda: app.open(Learn(app, self.draft)))] if app.hints else []
        yield Row(40, *learn, Button("challenges", lambda: app.open(Challenges(app))))

    def _kind(self, seat: int, kind: str) -> Button:
        draft, person = self.draft, kind == "person"
        chosen = (draft.seats[seat] == PERSON) == person
        player = draft.seats[seat] if chosen else PERSON if person else draft.level
        choose = partial(self._seat, seat, player)
        return Button(f"{kind}{seat + 1}", choose, say(f"button.{kind}"), selected=chosen, size=15)

    def _level(self, seat: int) -> Widget:
        level, levels = self.draft.seats[seat], list(LEVELS)
        if level == PERSON:
            return Widget()

        def change(steps: int) -> None:
            self._seat(seat, levels[(levels.index(level) + steps) % len(levels)])

        return Stepper(f"level{seat + 1}", say(f"seat.{level}"), change)

    def _seat(self, seat: int, player: str) -> None:
        self.draft.seat(seat, player)
        self.problem = None
