"""The lesson: one screen, which runs whichever step it is given."""

from collections.abc import Iterator
from functools import partial

from gelfand import Square
from gelfand.coach.lesson import STEPS, Task, first_undone
from gelfand.coach.progress import Progress
from gelfand.coach.tasks import Copying, SeatChoice
from gelfand.game.analysis import analyse
from gelfand.game.scene import Scene
from gelfand.game.session import Phase
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.marking import Marker
from gelfand.screens.table import KEYS, Table, move_button
from gelfand.text.catalogue import say
from gelfand.view.layout import SPRING, Row, caption, heading, paragraph
from gelfand.view.widgets import Button, Label, Link


class Lesson(Screen):
    name = "lesson.name"

    def __init__(self, app: App, index: int | None = None) -> None:
        self.app, self.index = app, first_undone(app.progress) if index is None else index
        self.step = step = STEPS[self.index]
        self.part: Marker | SeatChoice | Copying | Table
        if step.task is Task.MARK:
            self.part = Marker(app, self, step.board)
        elif step.task is Task.CHOOSE:
            self.part = SeatChoice(step.board)
        elif step.task is Task.COPY:
            self.part = Copying(step.board)
        else:
            self.session = app.session(step.game())
            self.part = Table(app, self, self.session)
        super().__init__(*[self.part] if isinstance(self.part, Table | Marker) else [])

    @property
    def done(self) -> bool:
        if isinstance(part := self.part, Table):
            return part.session.phase is Phase.FINISHED and self.step.passed_by(part.session.game)
        return part.marking.done if isinstance(part, Marker) else part.done

    def title(self) -> str:
        return self.part.title() if isinstance(self.part, Table) else super().title()

    def update(self) -> None:
        if self.done:
            self.app.profile.achieve(Progress(lesson=frozenset([self.step.name])))

    def _turn_to(self, index: int) -> None:
        self.app.back()
        if index < len(STEPS):
            self.app.open(Lesson(self.app, index))

    def _choose(self, choice: SeatChoice, seat: int) -> None:
        choice.seat = seat
        self.app.sound("win" if choice.done else "refuse")
        if choice.done:
            self.focus = ""  # so that Enter goes on

    def on_click(self, square: Square) -> None:
        if isinstance(copying := self.part, Copying) and square in copying.scene().reach:
            copying.answer(square)
            self.app.sound("refuse" if copying.remark else "win" if copying.done else "move")

    def scene(self) -> Scene:
        scene = self.part.scene()
        if self.session:
            scene = scene._replace(shaded=self.step.left_behind(self.session.game))
        return scene._replace(stars=analyse(scene.board).safe) if self.step.stars else scene

    def rows(self) -> Iterator[Row]:
        index, step = self.index, self.step
        yield caption(say("lesson.count", count=index + 1, total=len(STEPS)))
        yield heading(str(step.phrase("name")))
        yield paragraph(str(step.phrase("task")), 5, "text", 18)
        yield from self._task_rows()
        yield SPRING
        onward = "skip" if not self.done else "next" if index + 1 < len(STEPS) else "finish"
        earlier, later = partial(self._turn_to, index - 1), partial(self._turn_to, index + 1)
        yield Row(
            46,
            Button("previous", earlier, enabled=index > 0),
            Button("next", later, say(f"button.{onward}"), primary=self.done),
        )
        yield Row(24, Link("leave", self.app.back))

    def _task_rows(self) -> Iterator[Row]:
        match part := self.part:
            case Marker():
                yield from part.rows(str(self.step.phrase("done")))
            case SeatChoice():
                seats = (
                    Button(name, partial(self._choose, part, seat), selected=part.seat == seat)
                    for seat, name in enumerate(("first", "second"))
                )
                yield Row(46, *seats, gap=16)
                yield self._verdict(part.remark)
            case Copying():
                for here in part.waiting[:1]:
                    to = {key: self.step.board.ray(here, way)[0] for key, way in KEYS.items()}
                    buttons = (move_button(k, partial(self.on_click, to[k]), to[k]) for k in to)
                    yield paragraph(say("lesson.answer", square=here), 1, "text", 18)
                    yield Row(70, *buttons, gap=12)
                yield self._verdict(part.remark)
            case Table():
                session = part.session
                yield Row(30, Label(part.status(), 20, "text", bold=True))
                if session.phase is Phase.FINISHED:
                    yield self._verdict(self.step.phrase("lost"))
                    yield Row(42, Button("retry", session.restart, primary=not self.done))
                elif self.step.left_behind(session.game) and not session.refusal:
                    yield from (part.move_buttons(), paragraph(say("lesson.shrunk"), 4, "text", 18))
                else:
                    yield from (part.move_buttons(), self._verdict(session.refusal))

    def _verdict(self, words: object) -> Row:
        if self.done:
            return paragraph(str(self.step.phrase("done")), 6, "text", 18)
        return paragraph(str(words or ""), 4, "warning", 18)
