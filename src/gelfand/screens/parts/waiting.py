"""The screen behind which a large game is explored or solved, before one that needs that done."""

from collections.abc import Callable, Iterator

from gelfand.draw.window.layout import SPACER, Row, heading, paragraph
from gelfand.draw.window.widgets import Action, Button
from gelfand.game import Rules
from gelfand.match.analysis import Analysis, analyse
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.support.catalogue import say

SLICES_AT_ONCE = 20  # enough to explore any game that has a map
REDRAW_SECONDS = 0.2


def is_explored(game: Rules) -> bool:
    """Explore a game for a moment, and say whether that was enough."""
    return any(not game.explore_a_little() for _ in range(SLICES_AT_ONCE))


def once_explored(app: App, game: Rules, go_on: Action) -> None:
    if is_explored(game):
        go_on()
    else:
        app.screens.open(Waiting(app, game, lambda analysis: analysis.is_explored, go_on))


def open_once_solved(app: App, screen: Callable[[App, Rules], Screen], game: Rules) -> None:
    def go_on() -> None:
        app.screens.open(screen(app, game))

    if analyse(game).ready:
        go_on()
    else:
        app.screens.open(Waiting(app, game, lambda analysis: analysis.ready, go_on))


class Waiting(Screen):
    def __init__(
        self, app: App, game: Rules, is_done: Callable[[Analysis], bool], go_on: Action
    ) -> None:
        super().__init__(Backdrop(app.screens.top))
        self.app = app
        self._analysis = analyse(game)
        self._is_done = is_done
        self._go_on = go_on
        self._redraw_at = app.now + REDRAW_SECONDS

    @property
    def analysis(self) -> Analysis:
        return self._analysis

    def update(self) -> None:
        if self._is_done(self._analysis):
            self.app.screens.back()
            self._go_on()
        elif self.app.now >= self._redraw_at:
            self._redraw_at = self.app.now + REDRAW_SECONDS
            self.app.redraw()

    def rows(self) -> Iterator[Row]:
        analysis = self._analysis
        found = analysis.game.positions_found
        key = "waiting.solved" if analysis.is_explored else "waiting.found"
        yield heading(say("play.working"))
        yield paragraph(say(key, found=found, solved=analysis.positions_solved), 2, "text")
        yield SPACER
        yield Row(42, Button("back", self.app.screens.back, key="escape"))
