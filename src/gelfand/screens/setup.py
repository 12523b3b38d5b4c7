"""What the screens that set up a board share: the preview, dropped files and the Play button."""

from pathlib import Path

from gelfand import describe
from gelfand.board import DIRECTIONS
from gelfand.draft import Draft, playable
from gelfand.errors import BadInput, printable
from gelfand.game import check_seats
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.play import Play
from gelfand.view.board import Arrow, Scene
from gelfand.words import Phrase


class Setup(Screen):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft
        self.problem: Phrase | None = None

    def shown(self) -> None:
        self.forget_input()

    def forget_input(self) -> None:
        self.problem = None

    def play(self) -> None:
        if not self._unplayable:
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
            self.forget_input()
            self.app.tell(Phrase("more.loaded", file=printable(Path(path).name)))

    def grow(self, files: int, ranks: int) -> None:
        self.forget_input()
        self.draft.grow(files, ranks)

    def scene(self) -> Scene:
        board = self.draft.board
        rays = [board.ray(board.start, direction) for direction in DIRECTIONS]
        arrows = [Arrow(board.start, ray[-1], self.app.theme.accent) for ray in rays if ray]
        return Scene(board, board.start, arrows=arrows)
