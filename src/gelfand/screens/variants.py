"""The screen that changes the rule or the opponent of the game on the page underneath."""

from collections.abc import Iterator

from gelfand.draw.window.layout import SPACER, Row, heading
from gelfand.draw.window.widgets import Button
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.screens.parts.game_form import GameForm
from gelfand.screens.rules import rules_rows
from gelfand.support.catalogue import say


class Variants(Screen):
    name = "page.variants"

    def __init__(self, app: App, form: GameForm) -> None:
        super().__init__(Backdrop(app.screens.top))
        self.app = app
        self._form = form
        form.problem = None

    def rows(self) -> Iterator[Row]:
        yield heading(say(self.name))
        yield from rules_rows(self.app, self._form.game, 5, 15)
        yield self._form.problem_row(3)
        yield from self._form.opponent_rows()
        yield from self._form.rule_rows()
        yield SPACER
        yield Row(40, Button("back", self.app.screens.back, say("button.done"), primary=True))
