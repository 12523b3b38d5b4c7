"""What the screens that set up a board share: the preview, the typed size and dropped files."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from gelfand import describe
from gelfand.board import DIRECTIONS
from gelfand.draft import Draft, playable
from gelfand.errors import BadInput, printable
from gelfand.game import check_seats
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.play import Play
from gelfand.sizes import parse_size, size_name
from gelfand.view.board import Arrow, Scene
from gelfand.view.inputs import ARROW_STEPS, Key
from gelfand.view.layout import Row, caption
from gelfand.view.widgets import Button, Field, Label
from gelfand.words import Phrase, say

LONGEST_TYPED = 9


class Setup(Screen):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft
        self.typed: str | None = None  # the size, while it is being typed
        self.problem: Phrase | None = None

    def shown(self) -> None:
        self.typed = self.problem = None

    def play(self) -> None:
        if self.take_typed() and not self._unplayable:
            self.app.open(Play(self.app, self.draft.game()))

    @property
    def _unplayable(self) -> Phrase | None:
        try:
            check_seats(self.draft.board, self.draft.seats)
        except BadInput as error:
            return error.phrase
        return None

    @property
    def message(self) -> str:
        """What is wrong with the choices so far, if anything."""
        return str(self.problem or self._unplayable or describe.warning(self.draft.board))

    def load(self, path: str) -> None:
        """Take up a board file, which may have been dropped on any screen."""
        try:
            board = playable(path)
        except BadInput as error:
            self.app.tell(error.phrase)
        else:
            if self.app.screen is not self:
                self.app.home()
            self.draft.adopt(board)
            self.typed = self.problem = None
            self.app.tell(Phrase("more.loaded", file=printable(Path(path).name)))

    def grow(self, files: int, ranks: int) -> None:
        self.typed = self.problem = None
        self.draft.grow(files, ranks)

    def on_key(self, key: Key) -> bool:
        if key.name == "backspace":
            self.typed = (self.typed or "")[:-1]
        elif key.name == "escape" and self.typed is not None:
            self.typed = None
        elif key.char:
            if not key.again:
                self.typed = ((self.typed or "") + key.char)[:LONGEST_TYPED]
        else:
            return False
        self.take_typed(finished=False)
        return True

    def take_typed(self, finished: bool = True) -> bool:
        self.problem = None
        try:
            if self.typed or (finished and self.typed is not None):
                self.draft.size = parse_size(self.typed)
        except BadInput as error:
            if finished or not _may_become_a_size(self.typed or ""):
                self.problem = error.phrase
            return False
        return True

    def scene(self) -> Scene:
        board = self.draft.board
        rays = [board.ray(board.start, direction) for direction in DIRECTIONS]
        arrows = [Arrow(board.start, ray[-1], self.app.theme.accent) for ray in rays if ray]
        return Scene(board, board.start, arrows=arrows)


class Sizing(Setup):
    """A setup screen with the size field on it, which the arrow keys and the wheel change too."""

    def on_key(self, key: Key) -> bool:
        if key.name in ARROW_STEPS and not key.char:
            self.on_wheel(ARROW_STEPS[key.name])
            return True
        return super().on_key(key)

    def on_wheel(self, steps: int) -> None:
        self.grow(steps, steps)

    def size_rows(self) -> Iterator[Row]:
        shown = size_name(self.draft.board, " × ") if self.typed is None else self.typed
        yield caption(say("start.size"))
        yield Row(
            44,
            Button("less", partial(self.grow, -1, -1), "−", repeats=True, size=22),
            Field(shown, self.typed is not None, wrong=self.problem is not None),
            Button("more", partial(self.grow, 1, 1), "+", repeats=True, size=22),
            shares=(1, 3, 1),
            gap=4,
        )
        yield Row(38, Label(self.message, 14, "warning", top=True), gap=0)


def _may_become_a_size(typed: str) -> bool:
    """Whether this is only half typed, like the 1 of 12, and so no cause for a message yet."""
    try:
        parse_size(typed + "2")
    except BadInput:
        return False
    return True
