"""The editor, behind More rules: the size, the piece, the start, misère and walls."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from gelfand.board import Board
from gelfand.game import describe
from gelfand.game.next_game import NextGame, Recipe
from gelfand.game.scatter import MAX_PERCENT
from gelfand.game.scene import Scene
from gelfand.game.survey import count_walls, is_classic, piece_of
from gelfand.rules.piece import NAMED_PIECES
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.editing_tool import EditingTool
from gelfand.screens.picker import Entry, Picker
from gelfand.screens.pile_form import PileForm
from gelfand.screens.preview import Preview
from gelfand.screens.printing import Printing
from gelfand.screens.rules import rules_rows
from gelfand.screens.sizing import SizeField
from gelfand.storage import boards
from gelfand.text.catalogue import Phrase, say
from gelfand.text.errors import Problem, printable
from gelfand.view.layout import SPRING, Row, caption, paragraph
from gelfand.view.widgets import Button, Chip, Label, Link, PictureButton, Stepper

PERCENT_STEP = 5
STORE_AFTER_SECONDS = 0.5


class Editor(Screen):
    name = "more.name"

    def __init__(self, app: App, next_game: NextGame) -> None:
        self.app = app
        self.next_game = next_game
        self.preview = Preview(app, next_game)
        self._tool = EditingTool(self, self.preview)
        self._size = SizeField(self.preview)
        super().__init__()
        self._take_parts()
        self._seen = next_game.recipe
        self._store_at = 0.0
        self._unstored: Recipe | None = None

    def _take_parts(self) -> None:
        """A board is worked on with the tool. Piles have no walls, and their size can be typed."""
        in_counters = self.next_game.board.in_counters
        self.parts = (
            (self._size, self.preview, self) if in_counters else (self.preview, self._tool, self)
        )

    def chips(self) -> Iterator[Chip]:
        tool = self._tool
        next_game = self.next_game
        for name, steps in ("redo_edit", 1), ("undo_edit", -1):
            if next_game.can_go(steps) or next_game.can_go(-steps):
                yield Chip(name, partial(next_game.go, steps), enabled=next_game.can_go(steps))
        invented = tool.inventing or piece_of(next_game.board).name == "own"
        if invented and not next_game.board.in_counters:
            for name, inventing in ("set_walls", False), ("set_jumps", True):
                choose = partial(self._set_inventing, inventing)
                yield Chip(name, choose, selected=tool.inventing == inventing)

    def rows(self) -> Iterator[Row]:
        app = self.app
        next_game = self.next_game
        board = next_game.board
        if board.in_counters:
            switch = Link("to_board", next_game.use_a_board, align="right")
        else:
            switch = Link("to_piles", partial(next_game.use_piles, 1), align="right")
        yield Row(40, Label(say(self.name), 28, "text", bold=True), switch, gap=4)
        yield from rules_rows(app, board, 5, 14)
        toggle = partial(next_game.change, misere=not board.misere)
        misere = Row(36, Button("misere", toggle, selected=board.misere))
        if board.in_counters:
            yield from PileForm(self.preview).rows()
            yield misere
        else:
            yield from self._board_rows(misere)
        yield paragraph(self.preview.message, 2, "warning", 14)
        yield SPRING
        yield Row(
            36,
            Button("save", self._save),
            Button("open", self._pick),
            Button(
                "print",
                lambda: app.screens.open(Printing(app, next_game)),
                enabled=not app.hints_forbidden,
            ),
        )
        back = Button("back", app.screens.back, key="escape")
        yield Row(46, back, Button("play", self.preview.play, primary=True, size=19), shares=(1, 2))

    def _board_rows(self, misere: Row) -> Iterator[Row]:
        next_game = self.next_game
        board = next_game.board
        tool = self._tool
        chosen = "own" if tool.inventing else piece_of(board).name
        pieces = (
            PictureButton(name, partial(self._choose, name), selected=name == chosen)
            for name in (*NAMED_PIECES, "own")
        )
        yield Row(60, *pieces, between=4)
        yield caption(say("more.files"), say("more.ranks"))
        yield Row(
            36,
            Stepper("files", str(board.files), lambda steps: self.preview.grow(steps, 0)),
            Stepper("ranks", str(board.ranks), lambda steps: self.preview.grow(0, steps)),
        )
        yield misere
        yield caption(say("more.walls"))
        yield Row(
            36,
            Stepper("percent", f"{next_game.recipe.percent}%", self._scatter),
            Button("shuffle", self._shuffle),
            Button("clear", next_game.clear_walls, enabled=bool(count_walls(board))),
            shares=(6, 6, 4),
        )
        if tool.lifted:
            how = "more.how.start"
        elif tool.inventing:
            how = "more.how.jumps"
        else:
            how = "more.how"
        yield paragraph(say(how), 3, size=14)

    def _set_inventing(self, inventing: bool) -> None:
        self._tool.inventing = inventing

    def _choose(self, name: str) -> None:
        self._tool.inventing = name == "own"
        self.preview.problem = None
        self.next_game.choose_piece(name)

    def _scatter(self, steps: int) -> None:
        percent = self.next_game.recipe.percent + PERCENT_STEP * steps
        self.next_game.change(percent=min(MAX_PERCENT, max(0, percent)))

    def _shuffle(self) -> None:
        percent = self.next_game.recipe.percent or 3 * PERCENT_STEP
        self.next_game.change(percent=percent, seed=self.app.rng.getrandbits(32))

    def _save(self) -> None:
        try:
            path = boards.save(self.next_game.board)
            self.app.notices.tell(Phrase("more.saved", file=printable(path)))
        except Problem as problem:
            self.app.notices.tell(problem.phrase)

    def _pick(self) -> None:
        def show(board: Board) -> Scene:
            return Scene(board, board.start)

        def show_file(path: Path) -> Scene:
            board, _ = boards.playable(str(path), self.next_game.board)
            return show(board)

        self._store()
        entries = [
            Entry(
                printable(path.name),
                say("more.file"),
                partial(show_file, path),
                partial(self.preview.load, str(path)),
            )
            for path in boards.saved_boards()
        ]
        entries += [
            Entry(
                describe.label(recipe.board),
                say("more.edited"),
                partial(show, recipe.board),
                partial(self.next_game.take_up, recipe),
            )
            for _, recipe in self.app.edited_boards.stored
        ]
        if entries:
            self.app.screens.open(Picker(self.app, "more.open", entries))
        else:
            self.app.notices.tell(Phrase("more.nothing", folder=printable(boards.boards_folder())))

    def update(self) -> None:
        """Store a board once it has been left alone, or at once if another replaces it."""
        self._take_parts()
        recipe = self.next_game.recipe
        if self._unstored:
            replaced = self._unstored.fresh_start != recipe.fresh_start
            if replaced or self.app.now > self._store_at:
                self._store()
        if recipe is not self._seen:
            if piece_of(recipe.board).name not in ("own", "pawn"):  # undo may change the piece
                self._tool.inventing = False
            self._seen = self._unstored = recipe
            self._store_at = self.app.now + STORE_AFTER_SECONDS

    def closed(self) -> None:
        self._store()

    def _store(self) -> None:
        recipe = self._unstored
        self._unstored = None
        if recipe and not is_classic(recipe.board):
            self.app.edited_boards.keep(recipe)
