"""The one screen that runs any step of the lesson."""

from collections.abc import Iterator

from gelfand.coach import lesson
from gelfand.coach.tasks import LessonStep
from gelfand.draw.window.layout import SPACER, Row, heading, paragraph
from gelfand.draw.window.widgets import Button, Chip, Label, Link, Medal, ProgressBar
from gelfand.game import Position
from gelfand.match.match import Match
from gelfand.match.pencil import Pencil
from gelfand.match.scene import Scene
from gelfand.match.session import Phase, Session
from gelfand.screens.lesson_end import LessonEnd
from gelfand.screens.lesson_map import LessonMap
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.choices import choice_rows, rules_card
from gelfand.screens.parts.choose_input import move_input_for
from gelfand.screens.parts.move_input import MoveInput
from gelfand.screens.parts.pencil_tool import PencilTool
from gelfand.support.catalogue import say


class Lesson(Screen):
    name = "lesson.name"

    def __init__(self, app: App, step: LessonStep | None = None) -> None:
        """Open that step, or else go on with the lesson, or else begin it."""
        super().__init__()
        self.app = app
        step = step or app.pupil.lesson_step or lesson.STEPS[0]
        self.step = step
        game, match = app.pupil.lesson.attempt(step) or (step.draw_game(app.rng), None)
        self._mark_store = app.pupil.lesson.mark_store(step, game)
        pencil = Pencil(game, self._mark_store, step.given_marks(game))
        self.pencil = pencil
        self.task = step.task(step, pencil, match, self._open_session)
        self._tool = PencilTool(app, self, pencil)
        self._tool.mend = self.task.mend
        self.move_input: MoveInput | None = None
        self._stored: object = None  # the task's session, and whether it was done
        self._follow_the_task()

    def _open_session(self, match: Match) -> Session:
        session = self.app.session(match, self.pencil)
        session.on_change = self._store
        return session

    def _store(self) -> None:
        task = self.task
        if task.done:
            self.focus = ""
            self.app.pupil.add_progress(lesson.earned(task))
            self._mark_store.finish()
        else:
            self._mark_store.keep(task.session.match if task.session else None)

    def _follow_the_task(self) -> None:
        """Start or end a game as the task does. The pencil is in hand while there is no game."""
        task = self.task
        session = None if task.verdict else task.session
        if session is not self.session:
            self.session = session
            self.move_input = move_input_for(self.app, self, session) if session else None
            self.pencil.put_down()
            self.focus = ""
            self.app.redraw()
        self._has_pencil = task.has_pencil and not (task.done or task.verdict)
        self._tool.stays_in_hand = session is None
        if self._has_pencil and not (session or self.pencil.in_hand):
            self.pencil.pick_up()
        tool = self._tool if self._has_pencil else None
        self.parts = *filter(None, [tool, self.move_input]), self
        task.update()

    def _go_on(self) -> None:
        if following := lesson.after(self.step):
            self.app.screens.replace(Lesson(self.app, following))
        else:
            self.app.screens.replace(LessonEnd(self.app, self.task, Lesson))

    def _to_map(self) -> None:
        self.app.screens.open(LessonMap(self.app, Lesson, self.step))

    def title(self) -> str:
        return self.move_input.title() if self.move_input else super().title()

    def update(self) -> None:
        task = self.task
        self._follow_the_task()
        while task.sounds:
            self.app.sound(task.sounds.pop(0))
        if (task.session, task.done) != self._stored:
            self._stored = task.session, task.done
            self._store()

    def on_click(self, position: Position) -> None:
        self.task.point(position)

    def scene(self) -> Scene:
        task = self.task
        if verdict := task.verdict:
            return verdict.scene()
        scene = self.move_input.scene() if self.move_input else Scene(task.game, task.game.start)
        if self.step.stars:
            scene = scene._replace(stars=task.analysis.safe)
        if task.has_pencil:
            scene = self._tool.over(scene)
        return task.scene(scene)

    def chips(self) -> Iterator[Chip]:
        if self._has_pencil:
            yield from self._tool.chips()

    def rows(self) -> Iterator[Row]:
        step = self.step
        task = self.task
        yield from self._top_rows()
        yield heading(step.say("name"))
        if task.done:
            yield from self._done_rows()
        elif verdict := task.verdict:
            if verdict.match.over:
                yield Row(30, Label(say("play.won", name="COM"), 20, "text", bold=True))
            yield paragraph(verdict.words, 10, "warning", 19)
            yield SPACER
        else:
            yield from self._task_rows()
        if retry_choice := None if task.done else task.retry_choice():
            yield Row(46, Button(retry_choice.name, retry_choice.action, primary=True))
        to_map = Link("map", self._to_map, align="right")
        yield Row(24, Link("leave", self.app.screens.back), to_map)

    def _top_rows(self) -> Iterator[Row]:
        """Say which step this is, and show how far through its chapter with a bar for each."""
        step = self.step
        steps = lesson.steps_of(step.chapter)
        part = steps.index(step) + 1
        number = lesson.STEPS.index(step) + 1
        words = say("lesson.count", chapter=step.chapter, part=part, parts=len(steps), count=number)
        count = Label(words, 14)
        if self.task.done or not lesson.after(step):
            yield Row(24, count, gap=0)
        else:
            yield Row(24, count, Link("skip", self._go_on, align="right"), shares=(3, 1), gap=0)
        bars = [ProgressBar(index < part) for index in range(len(steps))]
        yield Row(6, *bars, gap=6, between=4)

    def _done_rows(self) -> Iterator[Row]:
        task = self.task
        if self.move_input:
            yield Row(30, Label(self.move_input.status(), 20, "text", bold=True))
        is_second_try = self.step.unaided and not task.won_unaided
        words = say("lesson.mended") if is_second_try else self.step.say("done")
        if lesson.earned(task).medals:
            yield paragraph(f"{words} {say('ending.medal')}", 5, "text", 19)
            yield Row(0, Medal())
        else:
            yield paragraph(words, 7, "text", 19)
            yield SPACER
        yield Row(46, Button("next", self._go_on, primary=True))

    def _task_rows(self) -> Iterator[Row]:
        task = self.task
        move_input = self.move_input
        yield paragraph(task.asks(), 3.3 if task.shows_rules else 5, "text", 17)
        if task.shows_rules:
            yield rules_card(task.game)
        words, tone = task.remark()
        if move_input:
            yield Row(30, Label(move_input.status(), 20, "text", bold=True))
            if move_input.session.refusal:
                words = str(move_input.session.refusal)
                tone = "warning"
            if move_input.session.phase is not Phase.FINISHED:
                yield move_input.move_row()
        yield paragraph(words, 4 if move_input else 5, tone, 17)
        yield from choice_rows(task.choices())
        yield SPACER
        if self._has_pencil and not (move_input or self.step.leads):
            yield paragraph(say("pencil.how"), 3, size=15)
