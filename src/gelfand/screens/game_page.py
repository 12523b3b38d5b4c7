"""The start screen of one game that is given, and that nothing here can change."""

from collections.abc import Iterator
from functools import partial

from gelfand.game import Rules
from gelfand.match.analysis import Analysis, analyse
from gelfand.match.match import CLASSIC_SEATS, PERSON, Match, Seats, against, levels_for
from gelfand.match.scene import Scene
from gelfand.screens.keys import KeyList
from gelfand.screens.marking import Marking
from gelfand.screens.parts import entries
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.menu import language_link, seat_stepper
from gelfand.screens.parts.unfinished import so_far
from gelfand.screens.picker import Picker
from gelfand.screens.play import Play
from gelfand.screens.printing import Printing
from gelfand.screens.rules import rules_rows
from gelfand.screens.settings import SettingsPanel
from gelfand.screens.waiting import open_once_solved
from gelfand.screens.watch import Watch
from gelfand.storage.games import newest_match, newest_summary
from gelfand.text.catalogue import Phrase, say
from gelfand.view.layout import SPRING, Row, caption, heading
from gelfand.view.widgets import Button, Link
from gelfand.words.choose import tell


class GamePage(Screen):
    def __init__(self, app: App, game: Rules, seats: Seats = CLASSIC_SEATS) -> None:
        super().__init__()
        self.app = app
        self.game = game
        first, second = seats
        self._opponent = second if first == PERSON else first
        self._usual_seat = 0 if first == PERSON else 1

    @property
    def analysis(self) -> Analysis:
        """The game is solved while the person reads the rules."""
        return analyse(self.game)

    def shown(self) -> None:
        self._games = self.app.pupil.games.of_game(self.game)
        self._newest = newest_summary(self._games)

    def open_game(self, match: Match) -> None:
        self.app.screens.open(Play(self.app, match))

    def resume(self) -> None:
        """Continue the newest game."""
        self.shown()  # another window may have played on since
        if match := newest_match(self._games):
            self.open_game(match)
        else:
            self.app.notices.tell(Phrase("start.nothing_saved"))

    def take_file(self, path: str) -> None:
        self.app.notices.tell(Phrase("page.no_files"))

    def _pick(self) -> None:
        found = entries.of_games(self.app.pupil, self._games, self.open_game)
        self.app.screens.open(Picker(self.app, "start.games", found))

    def _play(self, seat: int) -> None:
        self._usual_seat = seat
        self.open_game(Match(self.game, against(self._opponent, seat)))

    def _oppose(self, opponent: str) -> None:
        self._opponent = opponent

    def _study(self, screen: type[Marking | Watch]) -> None:
        open_once_solved(self.app, self.analysis, partial(screen, self.app, self.game))

    def scene(self) -> Scene:
        start = self.game.played_start
        scene = Scene(self.game, start, follow=start).with_moves(start, "man")
        return scene._replace(cursor=None, arrows=())

    def rows(self) -> Iterator[Row]:
        app = self.app
        yield heading(say("start.name"))
        yield from rules_rows(app, self.game, 7, 16)
        yield SPRING
        yield caption(say("start.opponent"))
        opponents = [*levels_for(self.game), PERSON]
        yield Row(40, seat_stepper("opponent", self._opponent, opponents, self._oppose), gap=10)
        yield Row(50, *self._play_buttons(), gap=10)
        yield from self._continue_rows()
        yield SPRING
        if app.hints:
            label = tell(self.game, "mark.name")
            yield Row(40, Button("mark", partial(self._study, Marking), label))
            yield Row(40, Button("watch", partial(self._study, Watch)))
        if not app.hints_forbidden:  # a sheet comes with its answers
            yield Row(40, Button("print", lambda: app.screens.open(Printing(app, self.game))))
        if app.screens.has_challenges:  # so this is not the window's first screen
            yield Row(40, Button("back", app.screens.back, key="escape"))
        settings = Link("settings", lambda: app.screens.open(SettingsPanel(app)), align="centre")
        keys = Link("keys", lambda: app.screens.open(KeyList(app)), align="right")
        yield Row(24, language_link(app), settings, keys, shares=(8, 5, 4))

    def _play_buttons(self) -> Iterator[Button]:
        if self._opponent == PERSON:
            yield Button("play", partial(self._play, self._usual_seat), primary=True, size=19)
            return
        for seat, name in enumerate(("first", "second")):
            yield Button(name, partial(self._play, seat), primary=seat == self._usual_seat)

    def _continue_rows(self) -> Iterator[Row]:
        if self._newest:
            yield Row(50, Button("continue", self.resume, caption=so_far(self._newest)), gap=2)
        if len(self._games) > 1:
            label = say("button.games", count=len(self._games))
            yield Row(24, Link("games", self._pick, label, "right"))
