"""Printing a game, or a set of games: one sheet, or one for each pupil."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from types import ModuleType

from gelfand.coach.sheets import MOST_COPIES, Exercise, make_sheets
from gelfand.game import Rules
from gelfand.match.slices import Sliced, in_background
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.screens.problem_set import ProblemSet
from gelfand.setup.next_game import Recipe
from gelfand.storage.boards import save_sheets
from gelfand.storage.profile import PAPER_NAMES
from gelfand.system.platforms import open_document
from gelfand.text.catalogue import Phrase, say
from gelfand.text.errors import Problem, printable
from gelfand.view.inputs import Key
from gelfand.view.layout import SPRING, Row, caption, heading, paragraph
from gelfand.view.widgets import Button, Link, ProgressBar, Stepper
from gelfand.words.choose import tell


def _load_the_pdf_library() -> ModuleType:
    from gelfand.paper import booklets

    return booklets


class _MakingSheets(Screen, ABC):
    """The choices that hold for a whole sheet, and the making of its two files."""

    name = "print.name"

    def __init__(self, app: App) -> None:
        super().__init__(Backdrop(app.screens.top))
        self.app = app
        self._typed = ""
        self._work: Sliced[None] | None = None
        self._sheet = 0  # the one that is being made

    @property
    def _copies(self) -> int:
        return self.app.settings.pupils

    @abstractmethod
    def exercises(self) -> Sequence[Exercise]:
        """Return what goes on the sheet."""

    @abstractmethod
    def first_rows(self) -> Iterator[Row]:
        """Lay out what is being printed."""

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
        seed = self.app.rng.randrange(1_000_000)
        sheets = yield from make_sheets(self.exercises(), self._copies, seed, self._show_progress)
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

    def about_equal_copies(self) -> str:
        return say("print.same.set")

    def _about_the_copies(self) -> str:
        if self._copies > 1 and any(exercise.percent for exercise in self.exercises()):
            return say("print.different")
        return self.about_equal_copies()

    def guided_label(self) -> str:
        return say("print.guided")

    def _task_rows(self) -> Iterator[Row]:
        """With no map there is nothing to mark, so the task can only be the plain one."""
        has_maps = any(exercise.has_map for exercise in self.exercises())
        is_plain = self.app.settings.plain_task or not has_maps
        guide = partial(self.app.profile.change, plain_task=False)
        just_ask = partial(self.app.profile.change, plain_task=True)
        yield caption(say("print.task"))
        label = self.guided_label()
        yield Row(38, Button("guided", guide, label, selected=not is_plain, enabled=has_maps))
        yield Row(38, Button("plain", just_ask, say("sheet.plain"), selected=is_plain))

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
        yield from self.first_rows()
        yield caption(say("print.copies"))
        yield Row(38, Stepper("copies", self._typed or str(self._copies), self._count))
        is_possible = int(self._typed or self._copies) == self._copies
        if is_possible:
            yield paragraph(self._about_the_copies(), 4, size=14)
        else:
            yield paragraph(say("print.range", high=MOST_COPIES), 4, "warning", 14)
        yield from self._task_rows()
        papers = (
            Button(name, partial(change, paper=name), selected=name == settings.paper)
            for name in PAPER_NAMES
        )
        yield Row(6)
        yield Row(38, *papers)
        yield SPRING
        yield from self.last_rows()
        back = Button("back", self.app.screens.back, key="escape")
        make = Button("make", self._begin, primary=True, enabled=is_possible)
        yield Row(46, back, make, shares=(1, 2))

    def last_rows(self) -> Iterator[Row]:
        yield from ()


class Printing(_MakingSheets):
    """Prints one game, or adds it to the problem set."""

    def __init__(self, app: App, game: Rules, recipe: Recipe | None = None) -> None:
        """The recipe says how the walls were made, if the game comes from the editor."""
        super().__init__(app)
        self._game = game
        self._recipe = recipe
        self._exercise = Exercise(game)
        if recipe:
            is_by_hand = recipe.built or recipe.removed  # then every pupil gets these very walls
            percent = 0 if is_by_hand else recipe.percent
            self._exercise = Exercise(game, code=recipe.code, percent=percent)

    def exercises(self) -> Sequence[Exercise]:
        return [self._exercise]

    def _toggle_map(self) -> None:
        self._exercise = self._exercise._replace(has_map=not self._exercise.has_map)

    def _add_to_the_set(self) -> None:
        self.app.problem_set.append(self._exercise)
        self.app.screens.back()
        self._show_the_set()

    def _show_the_set(self) -> None:
        self.app.screens.open(ProblemSet(self.app, PrintingTheSet))

    def about_equal_copies(self) -> str:
        if self._recipe is None:  # there are no walls to shuffle
            return say("print.same")
        return tell(self._game, "print.same")

    def guided_label(self) -> str:
        return tell(self._game, "button.guided")

    def first_rows(self) -> Iterator[Row]:
        yield paragraph(tell(self._game, "print.what"), 2, size=15)
        no_map = Button("no_map", self._toggle_map, selected=not self._exercise.has_map)
        yield Row(38, no_map, gap=14)

    def last_rows(self) -> Iterator[Row]:
        if not self.app.screens.has_menus:  # a script's window has no other game to add
            return
        if count := len(self.app.problem_set):
            label = say("print.see_set", count=count)
            yield Row(24, Link("see_set", self._show_the_set, label, "right"), gap=4)
        yield Row(40, Button("add_to_set", self._add_to_the_set))


class PrintingTheSet(_MakingSheets):
    def exercises(self) -> Sequence[Exercise]:
        return self.app.problem_set

    def first_rows(self) -> Iterator[Row]:
        yield paragraph(say("print.what.set", count=len(self.app.problem_set)), 3, size=15)
