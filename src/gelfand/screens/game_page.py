"""The page of one game: a classic with numbers to choose, or a script's own."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach.idea_steps import steps_for
from gelfand.draw.window.layout import SPACER, Row, heading
from gelfand.draw.window.widgets import Button, Label, Link
from gelfand.game import Rules
from gelfand.match.analysis import Analysis, analyse
from gelfand.match.match import PERSON, Match, Seats, against
from gelfand.match.scene import Scene
from gelfand.match.setup.choice import ShelfChoice
from gelfand.notation.choose import notation_of
from gelfand.screens.lesson import open_idea
from gelfand.screens.marking import Marking
from gelfand.screens.parts import entries
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.game_form import GameForm
from gelfand.screens.parts.preview import folded
from gelfand.screens.parts.unfinished import so_far
from gelfand.screens.parts.waiting import once_explored, open_once_solved
from gelfand.screens.picker import Picker
from gelfand.screens.play import Play
from gelfand.screens.printing import Printing
from gelfand.screens.rules import rules_rows
from gelfand.screens.settings import footer
from gelfand.screens.variants import Variants
from gelfand.screens.watch import Watch
from gelfand.storage.games import newest_summary
from gelfand.support.catalogue import Phrase, say


class GamePage(Screen):
    def __init__(self, app: App, game: Rules, seats: Seats | None = None) -> None:
        """Open a game's page. Unless `seats` are given, the blue button is to go first."""
        super().__init__()
        self.app = app
        choice = ShelfChoice.of(game) if app.has_menus else None
        first, second = seats or against("perfect", 0)
        opponent = second if first == PERSON else first
        self._usual_seat = 0 if first == PERSON else 1
        self._form = GameForm(game, choice, opponent, self.shown)

    @property
    def game(self) -> Rules:
        return self._form.game

    def title(self) -> str:
        choice = self._form.choice
        return f"{super().title()} - {choice.name}" if choice else super().title()

    @property
    def analysis(self) -> Analysis:
        """The game is solved while the person reads the rules."""
        return analyse(self.game)

    def shown(self) -> None:
        self._form.problem = None
        self._games = self.app.pupil.games.of_game(self.game)
        self._newest = newest_summary(self._games)

    def open_game(self, match: Match) -> None:
        app = self.app
        once_explored(app, match.game, lambda: app.screens.open(Play(app, match, from_a_page=True)))

    def resume(self) -> None:
        self.shown()  # another window may have played on since
        if not entries.resume(self.app, self._games, self.open_game):
            self.app.notices.tell(Phrase("start.nothing_saved"))

    def open_dropped_file(self, path: str) -> None:
        self.app.notices.tell(Phrase("page.no_files"))

    def _pick(self) -> None:
        found = entries.of_games(self.app, self._games, self.open_game)
        self.app.screens.open(Picker(self.app, "start.games", found))

    def _play(self, seat: int) -> None:
        self._usual_seat = seat
        self.open_game(Match(self.game, against(self._form.opponent, seat)))

    def _study(self, screen: type[Marking | Watch]) -> None:
        open_once_solved(self.app, screen, self.game)

    def _print(self) -> None:
        self.app.screens.open(Printing(self.app, self.game))

    def scene(self) -> Scene:
        start = self.game.start
        scene = folded(Scene(self.game, start, follow=start))
        if scene.folded:
            return scene
        return scene.with_moves(start, "man")._replace(cursor=None, arrows=())

    def rows(self) -> Iterator[Row]:
        """Yield the page's rows. Room is kept for Continue, so that no button ever moves."""
        app = self.app
        form = self._form
        yield heading(form.choice.name if form.choice else say("start.name"))
        yield from rules_rows(app, self.game, 5 if form.choice else 7, 15)
        if form.choice:
            yield from form.number_rows(app.rng)
        yield SPACER
        yield Row(24, *self._games_link(), gap=2)
        yield Row(50, *self._continue_button())
        if form.choice:
            against_whom = Label(say("page.against", name=say(f"seat.{form.opponent}")), 14)
            change = Link("change", lambda: app.screens.open(Variants(app, form)), align="right")
            yield Row(24, against_whom, change)
        else:
            yield from form.opponent_rows()
        yield Row(50, *self._play_buttons(), gap=16)
        idea = Button(
            "idea", partial(open_idea, app, self.game), enabled=bool(steps_for(self.game))
        )
        mark = Button("mark", partial(self._study, Marking))
        watch = Button("watch", partial(self._study, Watch))
        studies = [idea, watch] if form.choice or idea.enabled else [watch]
        can_study = app.hints and not notation_of(self.game).has_result
        yield Row(40, *studies) if can_study else Row(40)
        last = [Button("back", app.screens.back, key="escape")] if app.has_menus else []
        if can_study:
            last.append(mark)
        if not app.hints_forbidden:  # a sheet comes with its answers
            last.append(Button("print", self._print))
        yield Row(40, *last)
        if not app.has_menus:  # so this is the window's first screen
            yield footer(app)

    def _play_buttons(self) -> Iterator[Button]:
        if self._form.opponent == PERSON:
            yield Button("play", partial(self._play, self._usual_seat), primary=True, size=19)
            return
        for seat, name in enumerate(("first", "second")):
            yield Button(name, partial(self._play, seat), primary=seat == self._usual_seat)

    def _continue_button(self) -> Iterator[Button]:
        if self._newest:
            yield Button("continue", self.resume, caption=so_far(self._newest))

    def _games_link(self) -> Iterator[Link]:
        if len(self._games) > 1:
            yield Link("games", self._pick, say("button.games", count=len(self._games)), "right")
