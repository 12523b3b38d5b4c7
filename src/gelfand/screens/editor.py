"""The editor, behind More rules: files and ranks, the piece, misère, and walls."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from gelfand import Square
from gelfand.board import PIECES, count_walls
from gelfand.game import describe
from gelfand.game.draft import Draft
from gelfand.game.scatter import MAX_PERCENT
from gelfand.game.scene import Scene
from gelfand.screens.app import App
from gelfand.screens.base import Part, Screen
from gelfand.screens.cursor import step_cursor
from gelfand.screens.setup import Setup
from gelfand.storage import boards
from gelfand.text.catalogue import Phrase, say
from gelfand.text.errors import BadInput, Problem, printable
from gelfand.view.inputs import ARROW_STEPS, Key
from gelfand.view.layout import SPRING, Row, caption, heading, paragraph
from gelfand.view.widgets import Button, Stepper

PERCENT_STEP = 5


class Builder(Part):
    """Builds walls, or removes them, along a drag."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._stroke: tuple[bool, Square] | None = None  # what a drag lays, and where it last was

    def on_click(self, square: Square) -> None:
        wall = not self.setup.draft.board.is_wall(square)
        self._stroke = wall, square
        try:
            self.setup.draft.build(square, wall)
            self.setup.problem = None
        except BadInput as refusal:
            self.setup.problem = refusal.phrase
            self.setup.app.sound("refuse")

    def on_drag(self, square: Square | None) -> None:
        if not (self._stroke and square):
            return
        wall, (file, rank) = self._stroke
        self._stroke = wall, square
        steps = max(abs(square.file - file), abs(square.rank - rank))
        for i in range(1, steps + 1):  # a quick mouse skips squares
            across, up = (square.file - file) * i / steps, (square.rank - rank) * i / steps
            with suppress(BadInput):
                self.setup.draft.build(Square(round(file + across), round(rank + up)), wall)


class Editor(Screen):
    name = "more.name"

    def __init__(self, app: App, draft: Draft) -> None:
        self.app, self.draft, self.setup = app, draft, Setup(app, draft)
        self._builder = Builder(self.setup)
        super().__init__(self._builder, self.setup)
        self._cursor: Square | None = None  # the keyboard's place, and where a big board zooms
        self._saved = boards.saved_boards()

    @property
    def cursor(self) -> Square | None:
        files, ranks = self.draft.sides
        at = self._cursor
        return at and Square(min(at.file, files - 1), min(at.rank, ranks - 1))

    def on_wheel(self, steps: int) -> bool:
        self._cursor = (self.hovered_square or self.cursor) if steps > 0 else None
        return True

    def on_key(self, key: Key) -> bool:
        if key.name in ARROW_STEPS:
            self._cursor = step_cursor(self.draft.board, self.cursor, key.name)
        elif key.name == "space" and self.cursor and not key.again:
            self._builder.on_click(self.cursor)
        else:
            return False
        return True

    def scene(self) -> Scene:
        cursor = None if self.focus else self.cursor
        return self.setup.scene()._replace(cursor=cursor or self.hovered_square, follow=self.cursor)

    def rows(self) -> Iterator[Row]:
        draft, board = self.draft, self.draft.board
        yield heading(say(self.name))
        yield paragraph(describe.rules(board), 5, size=15)
        yield caption(say("more.files"), say("more.ranks"))
        yield Row(
            40,
            Stepper("files", str(board.files), lambda steps: self.setup.grow(steps, 0)),
            Stepper("ranks", str(board.ranks), lambda steps: self.setup.grow(0, steps)),
        )
        yield Row(40, *map(self._piece_button, PIECES))
        toggle = partial(setattr, draft, "misere", not draft.misere)
        yield Row(40, Button("misere", toggle, selected=draft.misere), gap=12)
        yield caption(say("more.walls"))
        yield Row(
            40,
            Stepper("percent", f"{draft.percent}%", self._scatter),
            Button("shuffle", self._shuffle),
        )
        yield Row(
            40,
            Button("clear", draft.clear_walls, enabled=bool(count_walls(board))),
            Button("save", self._save),
            Button("open", self._open_next, enabled=bool(self._saved)),
        )
        yield paragraph(say("more.how"), 3, size=14)
        yield paragraph(self.setup.message, 2, "warning", 14)
        yield SPRING
        back = Button("back", self.app.back, key="escape")
        yield Row(48, back, Button("play", self.setup.play, primary=True, size=19), shares=(1, 2))

    def _piece_button(self, piece: str) -> Button:
        choose = partial(setattr, self.draft, "piece", piece)
        return Button(piece, choose, selected=self.draft.piece == piece)

    def _scatter(self, steps: int) -> None:
        self.draft.percent = min(MAX_PERCENT, max(0, self.draft.percent + PERCENT_STEP * steps))

    def _shuffle(self) -> None:
        self.draft.percent = self.draft.percent or 3 * PERCENT_STEP
        self.draft.seed = self.app.rng.getrandbits(32)

    def _save(self) -> None:
        try:
            self.app.tell(Phrase("more.saved", file=printable(boards.save(self.draft.board))))
        except Problem as problem:
            self.app.tell(problem.phrase)
        self._saved = boards.saved_boards()

    def _open_next(self) -> None:
        self._saved.append(self._saved.pop(0))
        self.setup.load(str(self._saved[-1]))
