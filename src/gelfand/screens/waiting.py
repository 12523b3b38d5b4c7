"""This screen waits for a large game to be solved, before a screen that needs the answers."""

from collections.abc import Callable, Iterator
from functools import partial

from gelfand.draw.window.layout import SPACER, Row, heading
from gelfand.draw.window.widgets import Button
from gelfand.game import Rules
from gelfand.match.analysis import Analysis, analyse
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.support.catalogue import say


def open_once_solved(app: App, screen: Callable[[App, Rules], Screen], game: Rules) -> None:
    make_screen = partial(screen, app, game)
    analysis = analyse(game)
    app.screens.open(make_screen() if analysis.ready else Waiting(app, analysis, make_screen))


class Waiting(Screen):
    def __init__(self, app: App, analysis: Analysis, make_screen: Callable[[], Screen]) -> None:
        super().__init__(Backdrop(app.screens.top))
        self.app = app
        self._analysis = analysis
        self._make_screen = make_screen

    @property
    def analysis(self) -> Analysis:
        return self._analysis

    def update(self) -> None:
        if self._analysis.ready:
            self.app.screens.replace(self._make_screen())

    def rows(self) -> Iterator[Row]:
        yield heading(say("play.working"))
        yield SPACER
        yield Row(42, Button("back", self.app.screens.back, key="escape"))
