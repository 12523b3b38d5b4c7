"""The front door: the rules, a size, who sits where, and Enter."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach.challenges import is_attempt
from gelfand.game import describe
from gelfand.game.draft import Draft
from gelfand.game.players import LEVELS
from gelfand.game.sizes import size_name
from gelfand.game.state import PERSON, Game
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.challenges import Challenges
from gelfand.screens.editor import Editor
from gelfand.screens.help import Help
from gelfand.screens.learn import Learn
from gelfand.screens.play import Play
from gelfand.screens.settings import SettingsPanel
from gelfand.screens.setup import Setup
from gelfand.screens.sizing import SizeField
from gelfand.text.catalogue import Phrase, next_language, say
from gelfand.view.inputs import Key
from gelfand.view.layout import Row, caption, heading, paragraph
from gelfand.view.widgets import Button, Link, Stepper, Widget

SEATS = 0, 1


class Start(Screen):
    def __init__(self, app: App, draft: Draft) -> None:
        self.app, self.setup = app, Setup(app, draft)
        self._size = SizeField(self.setup)
        super().__init__(self._size, self.setup)
        self._last: Draft | None = None
        self._saved: tuple[str, Game] | None = None

    def reset(self) -> None:
        """The classic game is always one Enter away, and the last setup one click."""
        if not self.setup.draft.is_classic:
            self._last = self.setup.draft
        self.setup.draft = Draft(self.setup.draft.seed)
        self.focus = ""

    def shown(self) -> None:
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

    def _play(self) -> None:
        if self._size.take_typed():
            self.setup.play()

    def _restore(self) -> None:
        self.setup.draft, self._last = self._last or self.setup.draft, None
        self.setup.shown()

    def on_key(self, key: Key) -> bool:
        if key.name == "escape" and not (self.setup.typed or key.again):
            self.app.home()
            return True
        return False

    def rows(self) -> Iterator[Row]:
        app = self.app
        yield heading(say("start.name"))
        yield paragraph(describe.rules(self.setup.draft.board))
        yield from self._size.rows()
        yield caption(say("start.first"), say("start.second"))
        yield Row(36, *(self._kind(seat, "person") for seat in SEATS), gap=6)
        yield Row(36, *(self._kind(seat, "computer") for seat in SEATS), gap=6)
        yield Row(36, *map(self._level, SEATS))
        yield Row(26, Link("rules", lambda: app.open(Editor(app, self.setup.draft))), gap=0)
        if self._last:
            label = say("button.last", board=size_name(self._last.board))
            yield Row(26, Link("last", self._restore, label), gap=6)
        else:
            yield Row(26, gap=6)
        yield Row(50, Button("play", self._play, primary=True, size=19), *self._continue())
        learn = (
            [Button("learn", lambda: app.open(Learn(app, self.setup.draft)))] if app.hints else []
        )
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
        draft, person = self.setup.draft, kind == "person"
        chosen = (draft.seats[seat] == PERSON) == person
        player = draft.seats[seat] if chosen else PERSON if person else draft.level
        choose = partial(self._seat, seat, player)
        return Button(f"{kind}{seat + 1}", choose, say(f"button.{kind}"), selected=chosen, size=14)

    def _level(self, seat: int) -> Widget:
        level, levels = self.setup.draft.seats[seat], list(LEVELS)
        if level == PERSON:
            return Widget()

        def change(steps: int) -> None:
            self._seat(seat, levels[(levels.index(level) + steps) % len(levels)])

        return Stepper(f"level{seat + 1}", say(f"seat.{level}"), change)

    def _seat(self, seat: int, player: str) -> None:
        self.setup.draft.seat(seat, player)
        self._size.take_typed(finished=False)
