"""The front door: the rules, a size, who sits where, and Enter.

The screens behind it are imported when they are opened, so that the window appears sooner.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gelfand import Board
from gelfand.coach.challenges import is_attempt, title
from gelfand.game import describe
from gelfand.game.draft import OPPONENTS, WATCH, Design, Draft
from gelfand.game.notes import Notes
from gelfand.game.players import LEVELS
from gelfand.game.scene import Scene
from gelfand.game.sizes import size_name
from gelfand.game.state import PERSON, Game, against
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.help import Help
from gelfand.screens.pencil import Pencil
from gelfand.screens.setup import Setup
from gelfand.screens.sizing import SizeField
from gelfand.text.catalogue import Phrase, next_language, say
from gelfand.view.layout import Row, caption, heading, paragraph
from gelfand.view.widgets import Button, Chip, Label, Link, Stepper, Widget


class Start(Screen):
    def __init__(self, app: App, draft: Draft) -> None:
        self.app, self.setup = app, Setup(app, draft)
        self._size = SizeField(self.setup)
        self.pencil = Pencil(app, self, self._page, lambda: None)
        super().__init__(self.pencil, self._size, self.setup)
        self._saved: tuple[str, Game] | None = None
        self._games = 0
        self._sketch: tuple[str, Design] | None = None
        app.to_challenges = self._to_challenges

    def _page(self) -> tuple[Board, Notes]:
        return self.setup.draft.board, self.app.notes(self.setup.draft.board)

    def _to_challenges(self, game: Game | None = None, saved_as: str | None = None) -> None:
        from gelfand.screens.challenges import Challenges

        self.app.home()
        self.app.open(challenges := Challenges(self.app, game.challenge if game else None))
        if game:
            challenges.attempt(game, saved_as)

    def _to_editor(self) -> None:
        from gelfand.screens.editor import Editor

        self.app.open(Editor(self.app, self.setup.draft))

    def _to_learn(self) -> None:
        from gelfand.screens.learn import Learn

        self.app.open(Learn(self.app, self.setup.draft))

    def _to_settings(self) -> None:
        from gelfand.screens.settings import SettingsPanel

        self.app.open(SettingsPanel(self.app))

    def shown(self) -> None:
        self._saved, self.pencil.in_hand = self.app.saves.latest(), False
        self._games, self._sketch = len(self.app.saves.listing()), self.app.sketches.latest()

    def resume(self) -> None:
        app = self.app
        self.shown()  # another window may have played on since
        if not self._saved:
            app.tell(Phrase("start.nothing_saved"))
            return
        self.open_game(self._saved[1], self._saved[0])

    def open_game(self, game: Game, saved_as: str | None = None) -> None:
        if is_attempt(game):
            self._to_challenges(game, saved_as)
        else:
            self.setup.open_game(game, saved_as)

    def _play(self) -> None:
        if self._size.take_typed():
            self.setup.play()

    def _classic(self) -> None:
        self.setup.draft.make_classic()
        self.setup.shown()
        self.focus = ""

    def scene(self) -> Scene:
        return self.pencil.over(self.setup.scene())

    def chips(self) -> Iterator[Chip]:
        return self.pencil.chips()

    def rows(self) -> Iterator[Row]:
        app, draft = self.app, self.setup.draft
        yield heading(say("start.name"))
        yield paragraph(self.pencil.message or describe.rules(draft.board))
        yield from self._size.rows()
        yield caption(say("start.opponent"))
        yield Row(40, self._stepper("opponent", draft.opponent, OPPONENTS, draft.oppose), gap=10)
        yield caption(*(["COM 1", "COM 2"] if draft.opponent == WATCH else [say("start.starts")]))
        yield Row(40, *self._starters(), gap=12)
        yield Row(26, Link("rules", self._to_editor), gap=0)
        yield Row(26, *self._way_back(), gap=0)
        others = [Link("games", self._pick, say("button.games", count=self._games), "right")]
        yield Row(24, *others * (self._games > 1), gap=2)
        yield Row(50, Button("play", self._play, primary=True, size=19), *self._continue())
        learn = Button("learn", self._to_learn)
        yield Row(40, *[learn] * app.hints, Button("challenges", app.to_challenges), gap=10)
        yield Row(24, *self._footer(), shares=(8, 5, 4))

    def _way_back(self) -> Iterator[Link]:
        draft = self.setup.draft
        if not draft.is_classic:
            yield Link("classic", self._classic, key="escape")
        elif self._sketch:
            yield Link("sketch", partial(draft.take_up, self._sketch[1]))

    def _pick(self) -> None:
        from gelfand.screens.picker import Entry, Picker

        entries = [
            Entry(
                title(game.challenge) if is_attempt(game) else describe.label(game.board),
                say("start.so_far", count=len(game.path) - 1, square=game.square),
                partial(game.scene(game.ply).with_notes, game.notes),
                partial(self.open_game, game, name),
            )
            for name, game in self.app.saves
        ]
        if entries:
            self.app.open(Picker(self.app, "start.games", entries))

    def _continue(self) -> Iterator[Button]:
        if self._saved:
            _, game = self._saved
            where = f"{size_name(game.board)} · {game.square}"
            yield Button("continue", self.resume, caption=where)

    def _footer(self) -> Iterator[Link]:
        app, codes = self.app, sorted({next_language(0), next_language()})
        names = " · ".join(Phrase("language.name").text(code) for code in codes)
        yield Link("language", lambda: app.set_language(next_language()), names)
        yield Link("settings", self._to_settings, align="centre")
        yield Link("keys", lambda: app.open(Help(app)), align="right")

    def _stepper(
        self, name: str, chosen: str, among: Sequence[str], choose: Callable[[str], None]
    ) -> Stepper:
        def change(steps: int) -> None:
            choose(among[(among.index(chosen) + steps) % len(among)])

        return Stepper(name, say(f"seat.{chosen}"), change)

    def _starters(self) -> Iterator[Widget]:
        draft = self.setup.draft
        (first, second), sit = draft.seats, partial(setattr, draft, "seats")
        if draft.opponent == WATCH:
            yield self._stepper("level1", first, list(LEVELS), lambda level: sit((level, second)))
            yield self._stepper("level2", second, list(LEVELS), lambda level: sit((first, level)))
        elif draft.opponent == PERSON:
            yield Label(say("seat.player", number=1), tone="text")
        else:
            for name, seat in ("com", 1), ("you", 0):
                seats = against(draft.opponent, seat)
                yield Button(name, partial(sit, seats), selected=draft.seats == seats)
