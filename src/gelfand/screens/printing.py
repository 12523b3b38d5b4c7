"""Printing a game: one sheet, or one for each pupil."""

from collections.abc import Iterator
from functools import partial
from types import ModuleType

from gelfand.coach.sheets import MOST_COPIES, Exercise, make_sheets
from gelfand.game import Rules
from gelfand.match.slices import Sliced, in_background
from gelfand.playable.survey import without_walls
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.setup.next_game import Recipe
from gelfand.storage.boards import save_sheets
from gelfand.storage.profile import PAPER_NAMES
from gelfand.system.platforms import open_document
from gelfand.text.catalogue import Phrase, say
from gelfand.text.errors import Problem, printable
from gelfand.view.inputs import Key
from gelfand.view.layout import SPRING, Row, caption, heading, paragraph
from gelfand.view.widgets import Button, ProgressBar, Stepper
from gelfand.words.choose import tell


def _load_the_pdf_library() -> ModuleType:
    from gelfand.paper import booklets

    return booklets


class Printing(Screen):
    name = "print.name"

    def __init__(self, app: App, game: Rules, recipe: Recipe | None = None) -> None:
        """The recipe says how the walls were made, if the game comes from the editor."""
        super().__init__(Backdrop(app.screens.top))
        self.app = app
        self._game = game
        self._recipe = recipe
        self._typed = ""
        self._work: Sliced[None] | None = None
        self._sheet = 0  # the one that is being made

    @property
    def _copies(self) -> int:
        return self.app.settings.pupils

    @property
    def _percent(self) -> int:
        """The share of walls that differ on each sheet. A board built by hand stays as it is."""
        recipe = self._recipe
        if recipe is None or recipe.built or recipe.removed:
            return 0
        return recipe.percent if self._copies > 1 else 0

    def _exercise(self) -> Exercise:
        if self._recipe is None:
            return Exercise(self._game)
        if self._percent:
            return Exercise(without_walls(self._recipe.game), percent=self._percent)
        return Exercise(self._game, code=self._recipe.code)

    def _set_copies(self, copies: int) -> None:
        self.app.profile.change(pupils=max(1, min(copies, MOST_COPIES)))

    def _count(self, steps: int) -> None:
        self._typed = ""
        self._set_copies(self._copies + steps)

    def shortcuts(self) -> Iterator[str]:
        if not self._work:
            yield "number"

    def on_key(self, key: Key) -> None:
        """The number of pupils can be typed, too."""
        if not self._work and (key.char.isdigit() or key.name == "backspace"):
            self._typed = (self._typed + key.char)[:4] if key.char else self._typed[:-1]
            self._set_copies(int(self._typed or 1))

    def _begin(self) -> None:
        self._sheet = 1
        self._work = self._make()

    def _cancel(self) -> None:
        self._work = None

    def _show_progress(self, sheet: int) -> None:
        self._sheet = sheet
        self.app.redraw()

    def _make(self) -> Sliced[None]:
        settings = self.app.settings
        exercise = self._exercise()
        seed = self.app.rng.randrange(1_000_000)
        sheets = yield from make_sheets([exercise], self._copies, seed, self._show_progress)
        library = yield from in_background(_load_the_pdf_library)
        style = library.Style(
            settings.paper, task=say("sheet.plain") if settings.plain_task else ""
        )
        try:
            for_pupils, key = yield from library.booklets(sheets, style)
            path = save_sheets(for_pupils, key)
        except Problem as problem:
            self.app.notices.tell(problem.phrase)
        else:
            self.app.screens.back()
            saved = Phrase("print.saved", file=printable(path))
            self.app.notices.tell(saved, *library.warnings(sheets, style))
            open_document(path)

    def next_slice(self) -> bool:
        if self._work is None:
            return False
        try:
            next(self._work)
        except StopIteration:
            self._work = None
            self.app.redraw()
        return True

    def _about_the_copies(self) -> str:
        if self._percent:
            return say("print.different")
        if self._recipe is None:  # there are no walls to shuffle
            return say("print.same")
        return tell(self._game, "print.same")

    def rows(self) -> Iterator[Row]:
        yield heading(say(self.name))
        if self._work:
            yield paragraph(say("print.making", count=self._sheet, total=self._copies), 2, "text")
            yield Row(10, ProgressBar((self._sheet - 0.5) / self._copies))
            yield SPRING
            yield Row(42, Button("cancel", self._cancel, key="escape"))
            return
        settings = self.app.settings
        change = self.app.profile.change
        yield paragraph(tell(self._game, "print.what"), 3)
        yield caption(say("print.copies"))
        yield Row(42, Stepper("copies", self._typed or str(self._copies), self._count))
        is_possible = int(self._typed or self._copies) == self._copies
        if is_possible:
            yield paragraph(self._about_the_copies(), 4)
        else:
            yield paragraph(say("print.range", high=MOST_COPIES), 4, "warning")
        yield caption(say("print.task"))
        for name, plain in ("guided", False), ("plain", True):
            label = say("sheet.plain") if plain else tell(self._game, "button.guided")
            choose = partial(change, plain_task=plain)
            yield Row(40, Button(name, choose, label, selected=settings.plain_task == plain))
        papers = (
            Button(name, partial(change, paper=name), selected=name == settings.paper)
            for name in PAPER_NAMES
        )
        yield Row(12)
        yield Row(42, *papers)
        yield SPRING
        yield Row(46, Button("make", self._begin, primary=True, enabled=is_possible))
        yield Row(42, Button("back", self.app.screens.back, key="escape"))
