"""The screens that set up a board share this part, which shows the board and opens board files."""

from collections.abc import Callable, Iterator
from pathlib import Path

from gelfand.board import Board
from gelfand.draw.window.inputs import Key
from gelfand.match.aim import moves_at_once
from gelfand.match.match import Match, check_seats
from gelfand.match.scene import Scene
from gelfand.match.setup.next_game import NextGame, Recipe, recipe_of
from gelfand.notation import describe
from gelfand.notation.choose import notation_of
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Part
from gelfand.storage.boards import playable
from gelfand.support.catalogue import Phrase
from gelfand.support.errors import BadInput, printable


def folded(scene: Scene, unless: object = False) -> Scene:
    """Put the map away, if the game has counters to show in its place."""
    return scene._replace(folded=scene.notation.has_figure and not unless)


class Preview(Part):
    def __init__(self, app: App, next_game: NextGame) -> None:
        self.app = app
        self.next_game = next_game
        self.typed = ""  # a size or a line, while it is being typed
        self.problem: Phrase | None = None

    def shown(self) -> None:
        self.problem = None
        self.typed = ""

    def match(self) -> Match | None:
        """Return a match of the game that has been set up, or None if it cannot be played."""
        return None if self._unplayable else self.next_game.match()

    @property
    def _unplayable(self) -> Phrase | None:
        try:
            check_seats(self.next_game.game, self.next_game.seats)
        except BadInput as error:
            return error.phrase
        return None

    @property
    def message(self) -> str:
        """What is wrong with the choices so far, if anything."""
        return str(self.problem or self._unplayable or describe.warning(self.next_game.game))

    def load(self, path: str, go_home: bool = False) -> None:
        """Load a board file, which may have been dropped on any screen."""
        try:
            board, grid = playable(path, self.next_game)
        except BadInput as error:
            self.app.notices.tell(error.phrase)
        else:
            if go_home:
                self.app.screens.home()
            self.open_board(board)
            self.shown()
            if grid.warnings:
                self.app.notices.tell(grid.warnings[0])
            else:
                self.app.notices.tell(Phrase("more.loaded", file=printable(Path(path).name)))

    def open_board(self, board: Board) -> None:
        self.open_recipe(recipe_of(board, self.next_game.recipe.seed))

    def open_recipe(self, recipe: Recipe) -> bool:
        """Set up a board of squares, and say whether it is one. Piles and races have a page."""
        is_in_squares = notation_of(recipe.game).board is not None
        if is_in_squares:
            self.next_game.load(recipe)
        else:
            self.app.menus.page(recipe.game)
        return is_in_squares

    def shortcuts(self) -> Iterator[str]:
        yield from ("undo", "redo")

    def on_key(self, key: Key) -> bool:
        if key.name not in ("undo", "redo"):
            return False
        self.shown()
        self.next_game.go(-1 if key.name == "undo" else 1)
        return True

    def on_drop(self, path: str) -> bool:
        self.load(path)
        return True

    def attempt(self, change: Callable[[], None]) -> bool:
        """Make a change, or else show why it was refused. Say whether it was made."""
        self.problem = None
        try:
            change()
        except BadInput as refusal:
            self.problem = refusal.phrase
        return self.problem is None

    def grow(self, files: int, ranks: int) -> None:
        self.typed = ""
        self.attempt(lambda: self.next_game.grow(files, ranks))

    def scene(self) -> Scene:
        board = self.next_game.game
        scene = Scene(board, board.start).with_moves(board.start, "man")._replace(cursor=None)
        return scene._replace(lit=()) if moves_at_once(board) else scene
