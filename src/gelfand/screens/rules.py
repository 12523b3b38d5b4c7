"""More rules: files and ranks, the piece, misère, and walls to scatter, build, save and open."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from gelfand import boardfile, describe
from gelfand.board import REACH, Square, count_walls
from gelfand.draft import Draft
from gelfand.errors import BadInput, Problem, printable
from gelfand.scatter import MAX_PERCENT
from gelfand.screens.app import App
from gelfand.screens.cursor import step_cursor
from gelfand.screens.setup import Setup
from gelfand.view.board import Scene
from gelfand.view.inputs import ARROW_STEPS, Key
from gelfand.view.layout import SPRING, Row, caption, heading, paragraph
from gelfand.view.widgets import Button, Stepper
from gelfand.words import Phrase, say

PERCENT_STEP = 5


class Rules(Setup):
    name = "more.name"

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft)
        self._cursor: Square | None = None  # the keyboard's place, and where a big board zooms
        self._stroke: tuple[bool, Square] | None = None  # what a drag lays, and where it last was
        self._saved = boardfile.saved_boards()

    @property
    def cursor(self) -> Square | None:
        files, ranks = self.draft.sides
        at = self._cursor
        return at and Square(min(at.file, files - 1), min(at.rank, ranks - 1))

    def on_click(self, square: Square) -> None:
        wall = not self.draft.board.is_wall(square)
        self._stroke = wall, square
        try:
            self.draft.build(square, wall)
            self.problem = None
        except BadInput as refusal:
            self.problem = refusal.phrase
            self.app.sound("refuse")

    def on_drag(self, square: Square | None) -> None:
        if not (self._stroke and square):
            return
        wall, (file, rank) = self._stroke
        self._stroke = wall, square
        steps = max(abs(square.file - file), abs(square.rank - rank))
        for i in range(1, steps + 1):  # a quick mouse skips squares
            across, up = (square.file - file) * i / steps, (square.rank - rank) * i / steps
            with suppress(BadInput):
                self.draft.build(Square(round(file + across), round(rank + up)), wall)

    def on_wheel(self, steps: int) -> None:
        self._cursor = (self.hovered_square or self.cursor) if steps > 0 else None

    def on_key(self, key: Key) -> bool:
        if key.name in ARROW_STEPS:
            self._cursor = step_cursor(self.draft.board, self.cursor, key.name)
        elif key.name == "space" and self.cursor and not key.again:
            self.on_click(self.cursor)
        else:
            return False
        return True

    def scene(self) -> Scene:
        cursor = None if self.focus else self.cursor
        return super().scene()._replace(cursor=cursor or self.hovered_square, follow=self.cursor)

    def rows(self) -> Iterator[Row]:
        draft, board = self.draft, self.draft.board
        yield heading(say(self.name))
        yield paragraph(describe.rules(board), 5, size=15)
        yield caption(say("more.files"), say("more.ranks"))
        yield Row(
            40,
            Stepper("files", str(board.files), lambda steps: self.grow(steps, 0)),
            Stepper("ranks", str(board.ranks), lambda steps: self.grow(0, steps)),
        )
        yield Row(40, *map(self._piece_button, REACH))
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
        yield paragraph(self.message, 2, "warning", 14)
        yield SPRING
        back = Button("back", self.app.back, key="escape")
        yield Row(48, back, Button("play", self.play, primary=True, size=19), shares=(1, 2))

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
            self.app.tell(Phrase("more.saved", file=printable(boardfile.save(self.draft.board))))
        except Problem as problem:
            self.app.tell(problem.phrase)
        self._saved = boardfile.saved_boards()

    def _open_next(self) -> None:
        self._saved.append(self._saved.pop(0))
        self.load(str(self._saved[-1]))
