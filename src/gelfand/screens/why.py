"""The screen that explains why a game was lost or drawn."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach import after_game, why
from gelfand.coach.idea_steps import steps_for
from gelfand.coach.lesson import is_finished
from gelfand.coach.verdict import judge
from gelfand.draw.window.layout import SPACER, Row, heading, paragraph
from gelfand.draw.window.widgets import Button, Chip
from gelfand.match.match import Seats
from gelfand.match.scene import Scene
from gelfand.match.session import Session
from gelfand.notation.choose import is_classic, tell
from gelfand.screens.lesson import Lesson, open_idea
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.fold import MapFold
from gelfand.screens.parts.pages import Pages
from gelfand.support.catalogue import say


class Why(Screen):
    def __init__(self, app: App, session: Session) -> None:
        self.app = app
        self._session = session
        self.name = "why.name.draw" if session.match.drawn else "why.name"
        self._told = list(why.pages(session.match, judge(session.match, session.pencil)))
        self._pages = Pages(len(self._told))
        self._fold = MapFold(session)
        super().__init__(self._pages)

    def _replay(self, seats: Seats | None) -> None:
        self.app.screens.back()
        self._session.restart(seats)

    def _learn(self) -> None:
        self.app.screens.replace(Lesson(self.app))

    def scene(self) -> Scene:
        _, scene = self._told[self._pages.index]
        return scene._replace(folded=self._fold.is_folded)

    def chips(self) -> Iterator[Chip]:
        return self._fold.chips()

    def rows(self) -> Iterator[Row]:
        yield heading(say(self.name))
        words, _ = self._told[self._pages.index]
        yield paragraph(words, 8, "text", 20)
        yield paragraph(tell(self._session.match.game, "watch.legend"), 5, size=17)
        yield SPACER
        first, *others = self._next_buttons()
        first.primary = True
        for button in reversed(others):  # they stack upwards from the main button
            yield Row(42, button)
        yield Row(50, first)
        previous = Button("previous", partial(self._pages.turn, -1), enabled=self._pages.index > 0)
        yield Row(42, previous, Button("back", self.app.screens.back, key="escape"))

    def _next_buttons(self) -> Iterator[Button]:
        if self._pages.index < self._pages.count - 1:
            yield Button("next", partial(self._pages.turn, 1))
            return
        classic = is_classic(self._session.match.game) and self.app.has_menus
        if classic and not is_finished(self.app.pupil.progress):
            name = "go_on" if self.app.pupil.lesson_step else "learn_it"
            yield Button(name, self._learn)
        game = self._session.match.game
        if not is_classic(game) and steps_for(game):
            yield Button("idea", partial(open_idea, self.app, game))
        offers = after_game.other_seat(self._session) or [after_game.Offer("again")]
        for offer in offers:
            yield Button(offer.name, partial(self._replay, offer.seats))
