"""The screen that prints a game or a set of games, as one sheet or as one for each pupil."""

from collections.abc import Iterator, Sequence
from functools import partial
from types import ModuleType

from gelfand.coach.sheets import Exercise, make_sheets
from gelfand.draw.window.inputs import Key
from gelfand.draw.window.layout import SPACER, Row, caption, heading, paragraph
from gelfand.draw.window.widgets import Button, Link, ProgressBar, Stepper
from gelfand.game import Rules
from gelfand.match.setup.next_game import Recipe
from gelfand.match.slices import Sliced, in_background
from gelfand.notation.choose import notation_of, tell
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.screens.problem_set import ProblemSet
from gelfand.storage.boards import save_sheets
from gelfand.storage.profile import PAPER_NAMES
from gelfand.support.catalogue import Phrase, say
from gelfand.support.errors import Problem, printable
from gelfand.support.limits import MOST_COPIES
from gelfand.support.platforms import open_document


def _load_the_pdf_library() -> ModuleType:
    from gelfand.draw.paper import booklets

    return booklets


def _exercise_of(game: Rules, recipe: Recipe | None) -> Exercise:
    if recipe is None:
        return Exercise(game)
    is_by_hand = recipe.built or recipe.removed  # then every pupil gets these very walls
    return Exercise(game, code=recipe.code, percent=0 if is_by_hand else recipe.percent)


class Printing(Screen):
    name = "print.name"

    def __init__(self, app: App, game: Rules | None = None, recipe: Recipe | None = None) -> None:
        """Offer to print a game, or else the problem set. A game from the editor has a recipe."""
        super().__init__(Backdrop(app.screens.top))
        self.app = app
        self._exercise = None if game is None else _exercise_of(game, recipe)
        self._can_shuffle = recipe is not None
        self._typed = ""
        self._work: Sliced[None] | None = None
        self._sheet = 0  # the one that is being made

    @property
    def _copies(self) -> int:
        return self.app.settings.pupils

    @property
    def _exercises(self) -> Sequence[Exercise]:
        if self._exercise is None:
            return self.app.problem_set
        return [self._exercise._replace(has_map=not self.app.settings.plain_task)]

    def _add_to_the_set(self) -> None:
        self.app.problem_set += self._exercises
        self.app.screens.back()
        self._show_the_set()

    def _show_the_set(self) -> None:
        self.app.screens.open(ProblemSet(self.app, Printing))

    def _set_copies(self, copies: int) -> None:
        self.app.profile.change(pupils=max(1, min(copies, MOST_COPIES)))

    def _count(self, steps: int) -> None:
        self._typed = ""
        self._set_copies(self._copies + steps)

    def shortcuts(self) -> Iterator[str]:
        if not self._work:
            yield "number"

    def on_key(self, key: Key) -> None:
        """Let the number of pupils be typed."""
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
        sheets = yield from make_sheets(self._exercises, self._copies, seed, self._show_progress)
        library = yield from in_background(_load_the_pdf_library)
        style = library.Style(settings.paper)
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
        if self._copies > 1 and any(exercise.percent for exercise in self._exercises):
            return say("print.different")
        if self._exercise is None:
            return say("print.same.set")
        return tell(self._exercise.game, "print.same") if self._can_shuffle else say("print.same")

    def _set_rows(self) -> Iterator[Row]:
        if count := len(self.app.problem_set):
            label = say("print.see_set", count=count)
            yield Row(24, Link("see_set", self._show_the_set, label, "right"), gap=4)
        yield Row(40, Button("add_to_set", self._add_to_the_set))

    def _task_rows(self, game: Rules) -> Iterator[Row]:
        """Yield the choice of task. The plain one has no map, which would give the method away."""
        is_plain = self.app.settings.plain_task
        guide = partial(self.app.profile.change, plain_task=False)
        just_ask = partial(self.app.profile.change, plain_task=True)
        yield caption(say("print.task"))
        yield Row(38, Button("guided", guide, tell(game, "button.guided"), selected=not is_plain))
        yield Row(38, Button("plain", just_ask, say("sheet.plain"), selected=is_plain))

    def rows(self) -> Iterator[Row]:
        yield heading(say(self.name))
        if self._work:
            yield paragraph(say("print.making", count=self._sheet, total=self._copies), 2, "text")
            yield Row(10, ProgressBar((self._sheet - 0.5) / self._copies))
            yield SPACER
            yield Row(42, Button("cancel", self._cancel, key="escape"))
            return
        settings = self.app.settings
        change = self.app.profile.change
        if self._exercise:
            yield paragraph(tell(self._exercise.game, "print.what"), 3, size=15)
        else:
            yield paragraph(say("print.what.set", count=len(self._exercises)), 3, size=15)
        yield caption(say("print.copies"))
        yield Row(38, Stepper("copies", self._typed or str(self._copies), self._count))
        is_possible = int(self._typed or self._copies) == self._copies
        if is_possible:
            yield paragraph(self._about_the_copies(), 4, size=14)
        else:
            yield paragraph(say("print.range", high=MOST_COPIES), 4, "warning", 14)
        if self._exercise and not notation_of(self._exercise.game).has_result:
            yield from self._task_rows(self._exercise.game)
        papers = (
            Button(name, partial(change, paper=name), selected=name == settings.paper)
            for name in PAPER_NAMES
        )
        yield Row(6)
        yield Row(38, *papers)
        yield SPACER
        if self._exercise and self.app.has_menus:  # a script has only one game
            yield from self._set_rows()
        back = Button("back", self.app.screens.back, key="escape")
        make = Button("make", self._begin, primary=True, enabled=is_possible)
        yield Row(46, back, make, shares=(1, 2))
