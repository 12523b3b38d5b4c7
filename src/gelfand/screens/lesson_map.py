"""The list of the lesson's steps, which shows those that are done and opens any of them."""

from collections.abc import Callable, Iterator
from functools import partial

from gelfand.coach.lesson import FINAL, MEDAL, STEPS, is_done
from gelfand.coach.progress import CHAPTERS
from gelfand.coach.tasks import LessonStep
from gelfand.draw.window.layout import SPACER, Row, heading
from gelfand.draw.window.widgets import Button, Label, Link, Medal, Widget
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop, Screen
from gelfand.support.catalogue import say


class LessonMap(Screen):
    name = "map.name"

    def __init__(
        self,
        app: App,
        opener: Callable[[App, LessonStep], Screen],
        current: LessonStep | None = None,
    ) -> None:
        """List the steps. `opener` makes a step's screen, and `current` is the open step."""
        super().__init__(Backdrop(app.screens.top))
        self.app = app
        self._opener = opener
        self._current = current

    def _open(self, step: LessonStep) -> None:
        if self._current:
            self.app.screens.back()
        self.app.screens.replace(self._opener(self.app, step))

    def rows(self) -> Iterator[Row]:
        yield heading(say(self.name))
        for chapter in CHAPTERS:
            yield Row(26, Label(say(f"map.chapter{chapter}"), 16, "text", bold=True), gap=0)
            for number, step in enumerate(STEPS, 1):
                if step.chapter == chapter:
                    yield self._line(number, step)
        yield SPACER
        yield Row(38, Button("back", self.app.screens.back, key="escape"))

    def _line(self, number: int, step: LessonStep) -> Row:
        sign = "✓" if is_done(step, self.app.pupil.progress) else ""
        if step is self._current:
            sign = "→"
        link = Link(step.name, partial(self._open, step), f"{number}. {step.say('name')}")
        has_medal = step is FINAL and MEDAL in self.app.pupil.progress.medals
        medal = Medal() if has_medal else Widget()
        return Row(23, Label(sign, 16, "text", bold=True), link, medal, shares=(1, 13, 1), gap=0)
