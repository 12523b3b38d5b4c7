"""The front door: the rules, a size, who sits where, and Enter."""

from collections.abc import Iterator
from functools import partial

from gelfand import describe
from gelfand.coach.challenges import is_attempt
from gelfand.draft import Draft
from gelfand.game import PERSON, Game
from gelfand.players import LEVELS
from gelfand.screens.app import App
from gelfand.screens.challenges import Challenges
from gelfand.screens.help import Help
from gelfand.screens.learn import Learn
from gelfand.screens.play import Play
from gelfand.screens.rules import Rules
from gelfand.screens.settings import SettingsPanel
from gelfand.screens.sizing import Sizing
from gelfand.sizes import size_name
from gelfand.view.inputs import Key
from gelfand.view.layout import Row, caption, heading, paragraph
from gelfand.view.widgets import Button, Link, Stepper, Widget
from gelfand.words import Phrase, next_language, say

SEATS = 0, 1


class Start(Sizing):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft)
        self._last: Draft | None = None
        self._saved: tuple[str, Game] | None = None

    def reset(self) -> None:
        """The classic game is always one Enter away, and the last setup one click."""
        if not self.draft.is_classic:
            self._last = self.draft
        self.draft = Draft(self.draft.seed)
        self.focus = ""

    def shown(self) -> None:
        super().shown()
        self._saved = self.app.saves.latest()

    def resume(self) -> None:
        app = self.app
        self.shown()  # another window may have played on since
        if not self._saved:
            app.tell(Phrase("start.nothing_saved"))
            return
        name, game = self._saved
        if is_attempt(game):
            app.open(challenges := Challenges(app, at=game.challenge))
            challenges.attempt(game, name)
        else:
            app.open(Play(app, game, name))

    def _restore(self) -> None:
        self.draft, self._last = self._last or self.draft, None
        self.forget_input()

    def on_key(self, key: Key) -> bool:
        if key.name == "escape" and not (self.typed or key.again):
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
        yield Row(50, Button("play", self.play, primary=True, size=19), *self._continue())
        learn = [Button("learn", lambda: app.open(Learn(app, self.draft)))] if app.hints else []
        yield Row(40, *learn, Button("challenges", lambda: app.open(Challenges(app))), gap=10)
        yield Row(24, *self._footer(), shares=(8, 5, 4))

    def _continue(self) -> Iterator[Button]:
        if self._saved:
            _, game = self._saved
            where = f"{size_name(game.board)} · {game.square}"
            yield Button("continue", self.resume, caption=where)

    def _footer(self) -> Iterator[Link]:
        app, codes = self.app, sorted({next_language(0), next_language()})
        names = " · ".join(Phrase("language.name").text(code) for code in codes)
        yield Link("language", lambda: app.set_language(next_language()), names)
        yield Link("settings", lambda: app.open(SettingsPanel(app)), align="centre")
        yield Link("keys", lambda: app.open(Help(app)), align="right")

    def _kind(self, seat: int, kind: str) -> Button:
        draft, person = self.draft, kind == "person"
        chosen = (draft.seats[seat] == PERSON) == person
        player = draft.seats[seat] if chosen else PERSON if person else draft.level
        choose = partial(self._seat, seat, player)
        return Button(f"{kind}{seat + 1}", choose, say(f"button.{kind}"), selected=chosen, size=14)

    def _level(self, seat: int) -> Widget:
        level, levels = self.draft.seats[seat], list(LEVELS)
        if level == PERSON:
            return Widget()

        def change(steps: int) -> None:
            self._seat(seat, levels[(levels.index(level) + steps) % len(levels)])

        return Stepper(f"level{seat + 1}", say(f"seat.{level}"), change)

    def _seat(self, seat: int, player: str) -> None:
        self.draft.seat(seat, player)
        self.take_typed(finished=False)
