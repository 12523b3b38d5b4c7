"""The first screen shows the rules, and asks for a size and who plays whom."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach.challenges import is_attempt
from gelfand.draw.window.layout import SPACER, Row, caption, heading, paragraph
from gelfand.draw.window.widgets import Button, Chip, Label, Link, Widget, seat_stepper
from gelfand.match.match import PERSON, Match, Seats, against
from gelfand.match.players import LEVELS
from gelfand.match.scene import Scene
from gelfand.match.setup.next_game import OPPONENTS, WATCH, NextGame, Recipe
from gelfand.notation.choose import notation_of
from gelfand.screens.parts import entries, unfinished
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.pencil_tool import PencilTool
from gelfand.screens.parts.preview import Preview
from gelfand.screens.parts.sizing import SizeField
from gelfand.screens.picker import Picker
from gelfand.screens.rules import rules_rows
from gelfand.screens.settings import footer
from gelfand.support.catalogue import Phrase, say


class Start(Screen):
    def __init__(self, app: App, next_game: NextGame) -> None:
        self.app = app
        self.preview = Preview(app, next_game)
        self._size = SizeField(self.preview)
        self._tool = PencilTool(app, self, app.pupil.pencil(next_game.game))
        super().__init__(self._tool, self._size, self.preview)
        self._marked_recipe = next_game.recipe

    def update(self) -> None:
        if self.preview.next_game.recipe is not self._marked_recipe:
            self._switch_pencil()

    def _switch_pencil(self) -> None:
        self._marked_recipe = self.preview.next_game.recipe
        self._tool.switch_to(self.app.pupil.pencil(self._marked_recipe.game))

    def _edit(self, recipe: Recipe) -> None:
        if self.preview.open_recipe(recipe):
            self.app.menus.editor()

    def shown(self) -> None:
        self._switch_pencil()
        found = unfinished.find(self.app, self.open_game, self.app.menus.lesson, self._edit)
        self._unfinished, self._caption = found

    def resume(self) -> None:
        """Continue the newest game."""
        if not entries.resume(self.app, self.app.pupil.games.all(), self.open_game):
            self.app.notices.tell(Phrase("start.nothing_saved"))

    def _continue(self) -> None:
        self.shown()  # another window may have played on since
        if self._unfinished:
            self._unfinished[0].open()
            if self.app.screens.top is self:  # it turned out to be damaged
                self.shown()
        else:
            self.app.notices.tell(Phrase("start.nothing_saved"))

    def _pick(self) -> None:
        self.shown()
        self.app.screens.open(Picker(self.app, "start.games", self._unfinished))

    def open_game(self, match: Match) -> None:
        self._tool.pencil.put_down()
        if is_attempt(match):
            self.app.menus.challenges(match.challenge, match)
        elif notation_of(match.game).board:
            self.app.menus.play(match)
        else:  # this screen shows only boards of squares
            self.app.menus.page(match.game, match.seats, match)

    def open_dropped_file(self, path: str) -> None:
        """Open a board file that was dropped on a screen which had no use for it."""
        self.preview.load(path, go_home=True)

    def _play(self) -> None:
        if self._size.apply_typed() and (match := self.preview.match()):
            self.update()
            pencil = self._tool.pencil
            if pencil.used and pencil.marks.positions:
                match.record_pencilling()
            self.open_game(match)

    def _classic(self) -> None:
        self.preview.next_game.make_classic()
        self.preview.shown()
        self.focus = ""

    def scene(self) -> Scene:
        return self._tool.over(self.preview.scene())

    def chips(self) -> Iterator[Chip]:
        return self._tool.all_chips()

    def rows(self) -> Iterator[Row]:
        app = self.app
        next_game = self.preview.next_game
        yield heading(say("start.name"))
        if self._tool.message:
            yield paragraph(self._tool.message, 4)
        else:
            yield from rules_rows(app, next_game.game, 4, 16)
        yield SPACER
        yield from self._size.rows()
        yield caption(say("start.opponent"))
        opponent = seat_stepper("opponent", next_game.opponent, OPPONENTS, next_game.set_opponent)
        yield Row(40, opponent, gap=10)
        if next_game.opponent == WATCH:
            yield caption("COM 1", "COM 2")
        else:
            yield caption(say("start.starts"))
        yield Row(40, *self._starters(), gap=12)
        yield Row(26, Link("shelf", app.menus.shelf), gap=0)
        classic = [] if next_game.is_classic else [Link("classic", self._classic, key="escape")]
        yield Row(26, *classic, gap=0)
        yield from self._play_rows()
        buttons = []
        if app.hints:
            buttons.append(Button("learn", app.menus.learn))
        buttons.append(Button("challenges", app.menus.challenges))
        yield Row(40, *buttons, gap=10)
        yield footer(app)

    def _play_rows(self) -> Iterator[Row]:
        count = len(self._unfinished)
        everything = Link("games", self._pick, say("button.games", count=count), "right")
        yield Row(24, everything, gap=2) if count > 1 else Row(24, gap=2)
        play = Button("play", self._play, primary=True, size=19)
        if count:
            go_on = Button("continue", self._continue, caption=self._caption())
            yield Row(50, play, go_on, shares=(2, 3))
        else:
            yield Row(50, play)

    def _starters(self) -> Iterator[Widget]:
        next_game = self.preview.next_game
        first, second = next_game.seats

        def sit(seats: Seats) -> None:
            next_game.seats = seats

        if next_game.opponent == WATCH:
            yield seat_stepper("level1", first, list(LEVELS), lambda level: sit((level, second)))
            yield seat_stepper("level2", second, list(LEVELS), lambda level: sit((first, level)))
        elif next_game.opponent == PERSON:
            yield Label(say("seat.player", number=1), tone="text")
        else:
            for name, seat in ("com", 1), ("you", 0):
                seats = against(next_game.opponent, seat)
                yield Button(name, partial(sit, seats), selected=next_game.seats == seats)
