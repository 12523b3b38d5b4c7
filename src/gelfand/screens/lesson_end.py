"""The end of the lesson: what has been achieved, and where to go next."""

from collections.abc import Callable, Iterator
from functools import partial

from gelfand.coach.idea_steps import steps_for
from gelfand.coach.lesson import FINAL, MEDAL, STEPS
from gelfand.coach.tasks import LessonStep, Task
from gelfand.draw.window.layout import SPACER, Row, heading, paragraph
from gelfand.draw.window.widgets import Button, Link, Medal
from gelfand.match.scene import Scene
from gelfand.match.session import CHEER_SECONDS
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.support.catalogue import say


class LessonEnd(Screen):
    name = "ending.name"

    def __init__(self, app: App, task: Task, opener: Callable[[App, LessonStep], Screen]) -> None:
        """Celebrate `task`, which has just been won. `opener` makes the screen of a step."""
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
        self.app.screens.replace(self._opener(self.app, step))

    def scene(self) -> Scene:
        task = self._task
        end = task.session.match.position if task.session else next(task.game.positions_from_end())
        return Scene(task.game, end, stars=task.analysis.safe, cheer=self._cheer)

    def rows(self) -> Iterator[Row]:
        screens = self.app.screens
        pupil = self.app.pupil
        won = self._task.step
        yield heading(say(self.name))
        buttons = [Button("finish", self.app.menus.challenges)]
        if step := pupil.lesson_step:
            buttons.insert(0, Button("go_on", partial(self._open, step), caption=step.say("name")))
        if won is STEPS[-1]:
            buttons.insert(0, Button("shelf", self.app.menus.shelf, say("ending.shelf")))
        if won is not FINAL:  # whose board has walls, and so no idea
            buttons.insert(0, Button("idea", partial(self._open, steps_for(self._task.game)[0])))
        yield paragraph(won.say("ending"), 3 if won is FINAL else 6, "text", 19)
        if won is FINAL and MEDAL not in pupil.progress.medals:
            yield paragraph(say("ending.no_medal"), 4, "text", 19)
            buttons.insert(0, Button("medal", partial(self._open, FINAL)))
        has_medal = won is FINAL and MEDAL in pupil.progress.medals
        yield Row(0, Medal()) if has_medal else SPACER
        buttons[0].primary = True
        for button in buttons:
            yield Row(58 if button.caption else 46, button)
        yield Row(24, Link("leave", screens.back))
