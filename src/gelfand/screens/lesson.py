"""The lesson: one screen, which runs whichever step it is given."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach.lesson import STEPS, first_undone
from gelfand.coach.progress import Progress
from gelfand.coach.tasks import Choice
from gelfand.game.notes import Notes
from gelfand.game.scene import Scene
from gelfand.game.session import Phase
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.pencil import Pencil
from gelfand.screens.table import ARROWS, Table
from gelfand.square import Square
from gelfand.text.catalogue import say
from gelfand.view.layout import SPRING, Row, heading, paragraph
from gelfand.view.widgets import Button, Chip, Label, Link


class Lesson(Screen):
    name = "lesson.name"

    def __init__(self, app: App, index: int | None = None) -> None:
        super().__init__()
        self.app, self.index = app, first_undone(app.pupil.progress) if index is None else index
        self.step = step = STEPS[self.index]
        if step.name not in app.pupil.tries or app.pupil.tries[step.name].done:
            app.pupil.tries[step.name] = step.task(step, app.rng, app.session)
        self.task = task = app.pupil.tries[step.name]
        self.table: Table | None = None
        self.pencil: Pencil | None = None
        if task.notes:
            check = None if step.unaided else lambda: None
            self.pencil = Pencil(app, self, lambda: (task.board, task.notes or Notes()), check)
        self._take_parts()

    def _take_parts(self) -> None:
        """The pencil is in hand until a game begins."""
        self.session = session = self.task.session
        self.table = Table(self.app, self, session) if session else None
        if self.pencil:
            self.pencil.in_hand = session is None
        self.parts = *filter(None, [self.pencil, self.table]), self
        self.focus = ""

    def title(self) -> str:
        return self.table.title() if self.table else super().title()

    def update(self) -> None:
        if self.task.session is not self.session:
            self._take_parts()
        while self.task.sounds:
            self.app.sound(self.task.sounds.pop(0))
        if self.task.done:
            self.app.pupil.achieve(Progress(lesson=frozenset([self.step.name])))

    def on_click(self, square: Square) -> None:
        self.task.point(square)

    def _turn_to(self, index: int) -> None:
        if index == len(STEPS):
            self.app.screens.to_challenges()
        else:
            self.app.screens.replace(Lesson(self.app, index))

    def scene(self) -> Scene:
        task = self.task
        scene = self.table.scene() if self.table else Scene(task.board, task.board.start)
        scene = task.scene(scene._replace(stars=task.analysis.safe) if self.step.stars else scene)
        return self.pencil.over(scene) if self.pencil else scene

    def chips(self) -> Iterator[Chip]:
        if self.pencil and not (self.task.done or self.task.way_on()):
            yield from self.pencil.chips()

    def rows(self) -> Iterator[Row]:
        index, step, task = self.index, self.step, self.task
        later = partial(self._turn_to, index + 1)
        count = Label(
            say("lesson.count", chapter=step.chapter, count=index + 1, total=len(STEPS)), 14
        )
        skip = [] if task.done else [Link("skip", later, align="right")]
        yield Row(24, count, *skip, shares=(3, 1)[: 1 + len(skip)], gap=0)
        yield heading(step.say("name"))
        yield paragraph(step.say("task"), 6, "text", 17)
        if self.table:
            yield Row(30, Label(self.table.status(), 20, "text", bold=True))
        if task.done:
            yield paragraph(step.say("done"), 7, "text", 17)
            yield SPRING
            name = "next" if index + 1 < len(STEPS) else "finish"
            yield Row(46, Button(name, later, primary=True))
        else:
            yield from self._task_rows()
        earlier = [Link("previous", partial(self._turn_to, index - 1), align="right")]
        yield Row(24, Link("leave", self.app.screens.back), *earlier[:index])

    def _task_rows(self) -> Iterator[Row]:
        task, table, way_on = self.task, self.table, self.task.way_on()
        words, tone = task.remark()
        if table and table.session.refusal:
            words, tone = str(table.session.refusal), "warning"
        elif self.pencil and self.pencil.message and not way_on:
            words = f"{self.pencil.message} {words}"
        if table and table.session.phase is not Phase.FINISHED:
            yield table.move_buttons()
        elif choices := task.choices():
            yield Row(56, *map(self._button, choices), gap=12)
        yield paragraph(words, 7, tone, 17)
        yield SPRING
        if way_on:
            yield Row(46, Button(way_on.name, way_on.action, primary=True))

    def _button(self, choice: Choice) -> Button:
        label, size = (ARROWS[choice.name], 26) if choice.name in ARROWS else (None, 18)
        name, action, key, wrong = choice
        button = Button(name, action, label, key=key, wrong=wrong, size=size)
        button.doubles = False  # or it would answer the next question too, unseen
        return button
