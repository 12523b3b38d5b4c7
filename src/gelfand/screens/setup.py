"""What the start screen and More rules share: the preview, the typed size and the Play button."""

from pathlib import Path

from gelfand.board import DIRECTIONS
from gelfand.draft import Draft, playable
from gelfand.errors import BadInput, printable
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.play import Play
from gelfand.sizes import parse_size
from gelfand.view.board import Arrow, Scene
from gelfand.view.inputs import Key
from gelfand.words import Phrase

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
        if self._take_typed(finished=True):
            self.app.open(Play(self.app, self.draft.game()))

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
        elif key.char and (self.typed or key.name != "mute"):
            if not key.again:
                self.typed = ((self.typed or "") + key.char)[:LONGEST_TYPED]
        else:
            return False
        self._take_typed(finished=False)
        return True

    def _take_typed(self, finished: bool) -> bool:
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


def _may_become_a_size(typed: str) -> bool:
    """Whether this is only half typed, like the 1 of 12, and so no cause for a message yet."""
    try:
        parse_size(typed + "2")
    except BadInput:
        return False
    return True
