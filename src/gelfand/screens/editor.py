"""The editor, behind More rules: the size, the piece, the start, misère and walls."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from gelfand import Board
from gelfand.board import PIECES, count_walls
from gelfand.engine.survey import is_classic, kind
from gelfand.game import describe
from gelfand.game.draft import Design, Draft
from gelfand.game.scatter import MAX_PERCENT
from gelfand.game.scene import Scene
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.builder import Builder
from gelfand.screens.picker import Entry, Picker
from gelfand.screens.printing import Printing
from gelfand.screens.setup import Setup
from gelfand.storage import boards, sketches
from gelfand.storage.shelf import Slot
from gelfand.text.catalogue import Phrase, say
from gelfand.text.errors import Problem, printable
from gelfand.view.layout import SPRING, Row, caption, heading, paragraph
from gelfand.view.widgets import Button, Chip, PictureButton, Stepper

PERCENT_STEP = 5
STORE_AFTER_SECONDS = 0.5


class Editor(Screen):
    name = "more.name"

    def __init__(self, app: App, draft: Draft) -> None:
        self.app, self.draft, self.setup = app, draft, Setup(app, draft)
        self._builder = Builder(self, self.setup)
        super().__init__(self.setup, self._builder)
        self._seen, self._store_at = draft.design, 0.0
        self._unstored: Design | None = None

    def chips(self) -> Iterator[Chip]:
        builder, draft = self._builder, self.draft
        for name, steps in ("redo_edit", 1), ("undo_edit", -1):
            if draft.can_go(steps) or draft.can_go(-steps):
                yield Chip(name, partial(draft.go, steps), enabled=draft.can_go(steps))
        if builder.inventing or kind(self.draft.board) == "own":
            for name, inventing in ("set_walls", False), ("set_jumps", True):
                choose = partial(setattr, builder, "inventing", inventing)
                yield Chip(name, choose, selected=builder.inventing == inventing)

    def rows(self) -> Iterator[Row]:
        app, draft, board, builder = self.app, self.draft, self.draft.board, self._builder
        yield heading(say(self.name))
        yield paragraph(describe.rules(board), 5, size=14)
        chosen = "own" if builder.inventing else kind(board)
        pieces = (
            PictureButton(name, partial(self._choose, name), selected=name == chosen)
            for name in (*PIECES, "own")
        )
        yield Row(60, *pieces, between=4)
        yield caption(say("more.files"), say("more.ranks"))
        yield Row(
            36,
            Stepper("files", str(board.files), lambda steps: self.setup.grow(steps, 0)),
            Stepper("ranks", str(board.ranks), lambda steps: self.setup.grow(0, steps)),
        )
        toggle = partial(draft.change, misere=not board.misere)
        yield Row(36, Button("misere", toggle, selected=board.misere))
        yield caption(say("more.walls"))
        yield Row(
            36,
            Stepper("percent", f"{draft.design.percent}%", self._scatter),
            Button("shuffle", self._shuffle),
            Button("clear", draft.clear_walls, enabled=bool(count_walls(board))),
            shares=(6, 6, 4),
        )
        how = (
            "more.how.start"
            if builder.lifted
            else "more.how.jumps"
            if builder.inventing
            else "more.how"
        )
        yield paragraph(say(how), 3, size=14)
        yield paragraph(self.setup.message, 2, "warning", 14)
        yield SPRING
        yield Row(
            36,
            Button("save", self._save),
            Button("open", self._pick),
            Button(
                "print", lambda: app.open(Printing(app, draft)), enabled=not app.hints_forbidden
            ),
        )
        back = Button("back", app.back, key="escape")
        yield Row(46, back, Button("play", self.setup.play, primary=True, size=19), shares=(1, 2))

    def _choose(self, name: str) -> None:
        self._builder.inventing, self.setup.problem = name == "own", None
        self.draft.choose_piece(name)

    def _scatter(self, steps: int) -> None:
        percent = self.draft.design.percent + PERCENT_STEP * steps
        self.draft.change(percent=min(MAX_PERCENT, max(0, percent)))

    def _shuffle(self) -> None:
        percent = self.draft.design.percent or 3 * PERCENT_STEP
        self.draft.change(percent=percent, seed=self.app.rng.getrandbits(32))

    def _save(self) -> None:
        try:
            self.app.tell(Phrase("more.saved", file=printable(boards.save(self.draft.board))))
        except Problem as problem:
            self.app.tell(problem.phrase)

    def _pick(self) -> None:
        def show(board: Board) -> Scene:
            return Scene(board, board.start)

        def show_file(path: Path) -> Scene:
            return show(boards.playable(str(path), self.draft.board)[0])

        self._store()
        entries = [
            Entry(
                printable(path.name),
                say("more.file"),
                partial(show_file, path),
                partial(self.setup.load, str(path)),
            )
            for path in boards.saved_boards()
        ]
        entries += [
            Entry(
                describe.label(design.board),
                say("more.sketch"),
                partial(show, design.board),
                partial(self.draft.take_up, design),
            )
            for _, design in self.app.sketches
        ]
        if entries:
            self.app.open(Picker(self.app, "more.open", entries))
        else:
            self.app.tell(Phrase("more.nothing", folder=printable(boards.boards_folder())))

    def update(self) -> None:
        """A board is stored once it has been left alone, and at once if another replaces it."""
        design, waiting = self.draft.design, self._unstored
        if waiting and (waiting.sketch != design.sketch or self.app.now > self._store_at):
            self._store()
        if design is not self._seen:
            self._builder.inventing &= kind(design.board) in (
                "own",
                "pawn",
            )  # as undo may change it
            self._seen = self._unstored = design
            self._store_at = self.app.now + STORE_AFTER_SECONDS

    def closed(self) -> None:
        self._store()

    def _store(self) -> None:
        design, self._unstored = self._unstored, None
        if design and not is_classic(design.board):
            slot = self.app.sketch_slots.setdefault(design.sketch, Slot(self.app.sketches))
            slot.keep(sketches.to_document(design), renew=True)
