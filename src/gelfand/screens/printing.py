"""Printing the editor's board: one sheet, or one for each pupil."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach.sheets import MOST_COPIES, Exercise, pages
from gelfand.game.next_game import NextGame
from gelfand.game.survey import without_walls
from gelfand.screens.app import App
from gelfand.screens.base import Backdrop, Screen
from gelfand.storage.boards import free_name
from gelfand.storage.files import deliver
from gelfand.system import open_document
from gelfand.text.catalogue import Phrase, say
from gelfand.text.errors import Problem, printable
from gelfand.view.inputs import Key
from gelfand.view.layout import SPRING, Row, caption, heading, paragraph
from gelfand.view.widgets import Button, Stepper


class Printing(Screen):
    name = "print.name"

    def __init__(self, app: App, next_game: NextGame) -> None:
        super().__init__(Backdrop(app.screens.top))
        self.app, self._next_game = app, next_game
        self.copies, self._paper, self._made, self._typed = 1, "a4", 0, ""
        self._work: Iterator[int] | None = None  # a page a frame, so that the window answers

    @property
    def _percent(self) -> int:
        """Of the walls that differ from sheet to sheet. A board built by hand stays as it is."""
        recipe = self._next_game.recipe
        return recipe.percent if self.copies > 1 and not (recipe.built or recipe.removed) else 0

    def _count(self, steps: int) -> None:
        self._typed = ""
        self.copies = max(1, min(self.copies + steps, MOST_COPIES))

    def on_key(self, key: Key) -> None:
        """The number can be typed, too."""
        if not self._work and (key.char.isdigit() or key.name == "backspace"):
            self._typed = (self._typed + key.char)[-3:] if key.char else self._typed[:-1]
            self.copies = max(1, min(int(self._typed or 1), MOST_COPIES))

    def _make(self) -> Iterator[int]:
        from gelfand.view.pdf import Booklets

        board, percent, booklets = self._next_game.board, self._percent, Booklets(self._paper)
        seed = self.app.rng.randrange(1_000_000) if percent else None
        exercise = Exercise(without_walls(board) if percent else board)
        for page in pages([exercise], self.copies, percent, seed):
            yield page.number
            booklets.add(page)
        try:
            deliver(booklets.files(sheets := free_name("sheet", ".pdf")))
        except Problem as problem:
            self.app.notices.tell(problem.phrase)
        else:
            self.app.screens.back()
            self.app.notices.tell(Phrase("print.saved", file=printable(sheets)))
            open_document(sheets)

    def update(self) -> None:
        if self._work:
            self._made = next(self._work, 0)
            self.app.redraw()
            self._work = self._work if self._made else None

    def rows(self) -> Iterator[Row]:
        yield heading(say(self.name))
        if self._work:
            yield paragraph(say("print.making", count=self._made, total=self.copies), 2, "text")
        else:
            yield paragraph(say("print.what"), 4)
            yield caption(say("print.copies"))
            yield Row(42, Stepper("copies", str(self.copies), self._count))
            yield paragraph(say("print.different" if self._percent else "print.same"), 4)
            papers = (
                Button(name, partial(setattr, self, "_paper", name), selected=name == self._paper)
                for name in ("a4", "letter")
            )
            yield Row(42, *papers)
        yield SPRING
        begin = partial(setattr, self, "_work", self._make())
        yield Row(46, Button("make", begin, primary=True, enabled=not self._work))
        yield Row(42, Button("back", self.app.screens.back, key="escape"))
