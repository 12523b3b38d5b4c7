"""The list of the games that have been put together for one sheet."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from gelfand.coach.sheets import Exercise
from gelfand.draw.window.layout import SPACER, Row, heading, paragraph
from gelfand.draw.window.widgets import Button, Label
from gelfand.notation import describe
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.screens.parts.pages import Pages
from gelfand.support.catalogue import say

LINES = 6


class ProblemSet(Screen):
    name = "set.name"

    def __init__(self, app: App, printing: Callable[[App], Screen]) -> None:
        """List the set. `printing` makes the screen that prints it."""
        self.app = app
        self._printing = printing
        self._earlier: list[list[Exercise]] = []  # the set before each change, for Undo
        self._pages = Pages(ceil(len(app.problem_set) / LINES))
        self._pages.turn(self._pages.count)  # the last page has the newest game
        super().__init__(self._pages, Backdrop(app.screens.top))

    def update(self) -> None:
        self._pages.count = ceil(len(self.app.problem_set) / LINES)
        self._pages.turn(0)

    def _keep_only(self, exercises: list[Exercise]) -> None:
        self._earlier.append(self.app.problem_set)
        self.app.problem_set = exercises

    def _take_off(self, index: int) -> None:
        exercises = self.app.problem_set
        self._keep_only(exercises[:index] + exercises[index + 1 :])

    def _undo(self) -> None:
        self.app.problem_set = self._earlier.pop()

    def _print(self) -> None:
        self.app.screens.open(self._printing(self.app))

    def _line(self, index: int) -> Row:
        exercise = self.app.problem_set[index]
        words = f"{index + 1}. {describe.summary(exercise.game, short=True)}"
        if not exercise.has_map:
            words = say("set.no_map", game=words)
        take_off = Button(f"take_off{index}", partial(self._take_off, index), say("set.take_off"))
        take_off.size = 14
        take_off.takes_double_click = False  # the next game's button moves under the pointer
        return Row(44, Label(words, 15, "text"), take_off, shares=(3, 1), gap=6)

    def rows(self) -> Iterator[Row]:
        count = len(self.app.problem_set)
        first = self._pages.index * LINES
        yield heading(say(self.name))
        yield paragraph(say("set.about" if count else "set.empty"), 3, size=14)
        for index in range(first, min(first + LINES, count)):
            yield self._line(index)
        yield from self._pages.rows()
        yield SPACER
        afresh = Button("afresh", partial(self._keep_only, []), enabled=count > 0)
        undo = Button("undo", self._undo, say("set.undo"), key="undo", enabled=bool(self._earlier))
        yield Row(36, afresh, undo)
        yield Row(40, Button("another_game", self.app.menus.shelf))
        back = Button("back", self.app.screens.back, key="escape")
        finish = Button("print_set", self._print, primary=True, enabled=count > 0)
        yield Row(46, back, finish, shares=(1, 2))
