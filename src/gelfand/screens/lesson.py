"""The lesson: one screen, which runs whichever step it is given."""

from collections.abc import Collection, Iterator

from gelfand.board import Board
from gelfand.coach import lesson
from gelfand.coach.tasks import Choice, LessonStep
from gelfand.game.movement import takes
from gelfand.game.notes import Notes
from gelfand.game.scene import Scene
from gelfand.game.session import Phase
from gelfand.game.telling import tell
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.lesson_end import LessonEnd
from gelfand.screens.lesson_map import LessonMap
from gelfand.screens.pencil import Pencil
from gelfand.screens.table import ARROWS
from gelfand.screens.taking import table_for
from gelfand.square import Square
from gelfand.text.catalogue import say
from gelfand.view.inputs import Key
from gelfand.view.layout import SPRING, Row, heading, paragraph
from gelfand.view.widgets import Button, Card, Chip, Label, Link


class Lesson(Screen):
    name = "lesson.name"
    can_check = False  # a task points out slips itself, when it may

    def __init__(self, app: App, step: LessonStep | None = None) -> None:
        """Open that step, or else go on from where the lesson was left."""
        super().__init__()
        self.app = app
        bookmark = app.pupil.lesson.bookmark
        step = step or lesson.where_to_go_on(app.pupil.progress, bookmark.step)
        attempt = bookmark.attempts.get(step.name) or step.begin(app.rng)
        self.step = step
        self.task = step.task(step, attempt, app.session)
        self.pencil = Pencil(app, self) if self.task.has_pencil else None
        self._stored: object = None
        self._take_parts()

    def _take_parts(self) -> None:
        """Follow the task into or out of a game. The pencil is in hand while there is none."""
        self.session = self.task.session
        self.table = table_for(self.app, self, self.session) if self.session else None
        if self.pencil:
            self.pencil.in_hand = self.session is None
        self.parts = *filter(None, [self.pencil, self.table]), self
        self.focus = ""

    def _go_on(self) -> None:
        if following := lesson.after(self.step):
            self.app.screens.replace(Lesson(self.app, following))
        else:
            self.app.screens.replace(LessonEnd(self.app, self.task, self._opener))

    def _opener(self, step: LessonStep) -> Screen:
        return Lesson(self.app, step)

    def _to_map(self) -> None:
        self.app.screens.open(LessonMap(self.app, self._opener, self.step))

    def title(self) -> str:
        return self.table.title() if self.table else super().title()

    def update(self) -> None:
        task = self.task
        if task.session is not self.session:
            self._take_parts()
        if self.pencil and not self.session:
            self.pencil.in_hand = True
        if self.pencil and task.way_on():  # the game has made way for what went wrong in it
            self.table = None
            self.parts = self.pencil, self
        while task.sounds:
            self.app.sound(task.sounds.pop(0))
        moves = self.session and (self.session, self.session.changes)
        state = task.notes.marks, moves, task.done
        if state != self._stored:
            self._stored = state
            if task.done:
                self.focus = ""
                self.app.pupil.achieve(lesson.earned(task))
            self.app.pupil.lesson.keep(self.step.name, None if task.done else task.attempt)

    def page(self) -> tuple[Board, Notes]:
        return self.task.board, self.task.notes

    def marked(self, squares: Collection[Square]) -> None:
        self.task.marked(squares)

    def on_click(self, square: Square) -> None:
        self.task.point(square)

    def offer_key(self, key: Key) -> bool:
        """Esc leaves at once, since there is nothing to put the pencil down for."""
        return (key.name != "escape" or bool(self.session)) and super().offer_key(key)

    def scene(self) -> Scene:
        task = self.task
        scene = self.table.scene() if self.table else Scene(task.board, task.board.start)
        if self.step.stars:
            scene = scene._replace(stars=task.analysis.safe)
        if self.pencil:
            scene = self.pencil.over(scene)
        return task.scene(scene)

    def chips(self) -> Iterator[Chip]:
        if self.pencil and not (self.task.done or self.task.way_on()):
            for chip in self.pencil.chips():
                if self.session or chip.name != "pencil":
                    yield chip

    def rows(self) -> Iterator[Row]:
        step = self.step
        task = self.task
        number = lesson.STEPS.index(step) + 1
        count = Label(say("lesson.count", chapter=step.chapter, count=number), 14)
        if task.done or not lesson.after(step):
            yield Row(24, count, gap=0)
        else:
            yield Row(24, count, Link("skip", self._go_on, align="right"), shares=(3, 1), gap=0)
        yield heading(step.say("name"))
        if task.done:
            if self.table:
                yield Row(30, Label(self.table.status(), 20, "text", bold=True))
            yield paragraph(step.say("done"), 7, "text", 19)
            yield SPRING
            yield Row(46, Button("next", self._go_on, primary=True))
        else:
            yield from self._task_rows()
        to_map = Link("map", self._to_map, align="right")
        yield Row(24, Link("leave", self.app.screens.back), to_map)

    def _task_rows(self) -> Iterator[Row]:
        task = self.task
        table = self.table
        way_on = task.way_on()
        yield paragraph(
            self.step.say("task", takes=takes(task.board) if task.board.in_counters else ""),
            3.3 if task.shows_rules else 5,
            "text",
            17,
        )
        if task.shows_rules:
            yield Row(112, Card(tell(task.board, "lesson.rules")), gap=12)
        words, tone = task.remark()
        if not table and self.session and self.session.game.over:
            yield Row(30, Label(say("play.won", name="COM"), 20, "text", bold=True))
        if table:
            yield Row(30, Label(table.status(), 20, "text", bold=True))
            if table.session.refusal:
                words = str(table.session.refusal)
                tone = "warning"
            if table.session.phase is not Phase.FINISHED:
                yield table.move_buttons()
        yield paragraph(words, 5 if way_on else 4, tone, 17)
        if choices := task.choices():
            yield Row(56, *map(self._button, choices), gap=12)
        yield SPRING
        if self.pencil and not self.session:
            yield paragraph(say("pencil.how"), 3, size=15)
        if way_on:
            yield Row(46, Button(way_on.name, way_on.action, primary=True))

    def _button(self, choice: Choice) -> Button:
        button = Button(choice.name, choice.action, ARROWS.get(choice.name), key=choice.key)
        button.size = 26 if choice.name in ARROWS else 18
        button.wrong = choice.wrong
        button.doubles = False  # or it would answer the next question too, unseen
        return button
