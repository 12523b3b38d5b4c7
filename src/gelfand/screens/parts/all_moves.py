"""A list of a position's moves, for when some share a card or there are too many for cards."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from gelfand.draw.window.layout import SPACER, Row, heading
from gelfand.draw.window.widgets import Button
from gelfand.game import Position
from gelfand.match.session import Session
from gelfand.notation.choose import notation_of
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.screens.parts.pages import Pages
from gelfand.support.catalogue import say

LINES = 12


class AllMoves(Screen):
    name = "steps.name"

    def __init__(self, app: App, session: Session, moves: Sequence[Position]) -> None:
        self.app = app
        self._session = session
        self._moves = moves
        self._pages = Pages(ceil(len(self._moves) / LINES))
        super().__init__(self._pages, Backdrop(app.screens.top))
        self.view = app.screens.top.view  # so that the board stays where it is

    def _play(self, move: Position) -> None:
        self.app.screens.back()
        self._session.choose(move)

    def rows(self) -> Iterator[Row]:
        match = self._session.match
        name = partial(notation_of(match.game).listed_move, match.position)
        first = self._pages.index * LINES
        yield heading(say(self.name))
        yield from self._pages.rows()
        for number, move in enumerate(self._moves[first : first + LINES], first + 1):
            yield Row(36, Button(f"move{number}", partial(self._play, move), name(move)), gap=4)
        yield SPACER
        yield Row(42, Button("back", self.app.screens.back, key="escape"))
