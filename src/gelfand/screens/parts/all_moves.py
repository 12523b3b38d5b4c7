"""A list of a position's moves, for when some share a card or there are too many for cards."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from gelfand.draw.window.inputs import PAGE_STEPS, Key
from gelfand.draw.window.layout import SPACER, Row, heading
from gelfand.draw.window.widgets import Button, LongStepper
from gelfand.game import Position
from gelfand.match.session import Session
from gelfand.notation.choose import notation_of
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.support.catalogue import say

LINES = 12


class AllMoves(Screen):
    name = "steps.name"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(Backdrop(app.screens.top))
        self.app = app
        self._session = session
        self._moves = session.match.moves
        self._pages = ceil(len(self._moves) / LINES)
        self._page = 0

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % self._pages

    def _play(self, move: Position) -> None:
        self.app.screens.back()
        self._session.choose(move)

    def shortcuts(self) -> Iterator[str]:
        yield "step"

    def on_key(self, key: Key) -> None:
        self._turn(PAGE_STEPS.get(key.name, 0))

    def rows(self) -> Iterator[Row]:
        name = notation_of(self._session.match.game).name
        first = self._page * LINES
        yield heading(say(self.name))
        if self._pages > 1:
            yield Row(36, LongStepper("page", str(self._page + 1), self._turn))
        for number, move in enumerate(self._moves[first : first + LINES], first + 1):
            yield Row(36, Button(f"move{number}", partial(self._play, move), name(move)), gap=4)
        yield SPACER
        yield Row(42, Button("back", self.app.screens.back, key="escape"))
