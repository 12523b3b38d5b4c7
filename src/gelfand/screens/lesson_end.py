"""The end of the lesson: what has been achieved, and where to go from here."""

from collections.abc import Callable, Iterator
from functools import partial

from gelfand.coach.lesson import FINAL, MEDAL, STEPS, first_of, is_done
from gelfand.coach.tasks import LessonStep, Task
from gelfand.game.scene import Scene
from gelfand.game.session import CHEER_SECONDS
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.text.catalogue import say
from gelfand.view.layout import SPRING, Row, heading, paragraph
from gelfand.view.widgets import Button, Link, Medal


class LessonEnd(Screen):
    name = "ending.name"

    def __init__(self, app: App, task: Task, opener: Callable[[LessonStep], Screen]) -> None:
        """`task` is the one that has just been won, and `opener` makes the screen of a step."""
        super().__init__()
        self.app = app
        self._task = task
        self._opener = opener
        self._opened_at = app.now
        self._cheer: float | None = None
        app.sound("win")

    def update(self) -> None:
        share = (self.app.now - self._opened_at) / CHEER_SECONDS
        cheer = share if share < 1 and self.app.settings.animation else None
        if cheer != self._cheer:
            self._cheer = cheer
            self.app.redraw()

    def _open(self, step: LessonStep) -> None:
        self.app.screens.replace(self._opener(step))

    def scene(self) -> Scene:
        task = self._task
        end = task.session.game.square if task.session else task.board.goal
        return Scene(
            task.board,
            end,
            path=[end] if task.board.in_counters else (),
            stars=task.analysis.safe,
            cheer=self._cheer,
        )

    def rows(self) -> Iterator[Row]:
        screens = self.app.screens
        has_medal = MEDAL in self.app.pupil.progress.medals
        yield heading(say(self.name))
        progress = self.app.pupil.progress
        buttons = [Button("finish", screens.to_challenges)]
        if self._task.step is not FINAL:
            yield paragraph(say("ending.piles"), 5, "text", 19)
            yield SPRING
        else:
            yield paragraph(say("ending.method"), 3, "text", 19)
            yield paragraph(say("ending.medal" if has_medal else "ending.no_medal"), 3, "text", 19)
            yield Row(0, Medal()) if has_medal else SPRING
            if not is_done(STEPS[-1], progress):
                buttons.insert(0, Button("piles_next", partial(self._open, first_of(3))))
            if not has_medal:
                buttons.insert(0, Button("medal", partial(self._open, FINAL)))
        buttons[0].primary = True
        for button in buttons:
            yield Row(46, button)
        yield Row(24, Link("leave", screens.back))
