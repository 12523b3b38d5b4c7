"""The one screen that runs any step of the lesson, or of a game's idea."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach import idea_steps, lesson
from gelfand.coach.idea_steps import BUILT_ON_NIM, IDEA_STEPS
from gelfand.coach.idea_tasks import Look, Prove, See, Try
from gelfand.coach.progress import Progress
from gelfand.coach.tasks import Copying, LessonStep
from gelfand.draw.window.inputs import ARROW_STEPS, PAGE_STEPS, Key
from gelfand.draw.window.layout import SPACER, Row, heading, paragraph
from gelfand.draw.window.widgets import Button, Chip, Label, Link, Medal, ProgressBar, Widget
from gelfand.game import Position, Rules
from gelfand.match.match import Match
from gelfand.match.pencil import Pencil
from gelfand.match.scene import Scene
from gelfand.match.session import Phase, Session
from gelfand.match.setup.choice import ShelfChoice
from gelfand.notation.choose import notation_of
from gelfand.screens.lesson_end import LessonEnd
from gelfand.screens.lesson_map import LessonMap
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Part, Screen
from gelfand.screens.parts.choices import choice_rows, rules_card
from gelfand.screens.parts.choose_input import move_input_for
from gelfand.screens.parts.move_input import MoveInput
from gelfand.screens.parts.pencil_tool import PencilTool
from gelfand.screens.parts.preview import folded
from gelfand.support.catalogue import Phrase, say

PAUSE_SECONDS = 0.4  # before the counters slide into their groups
SLIDE_SECONDS = 0.8


def open_idea(app: App, game: Rules) -> None:
    """Open a game's idea where it was left. Say so if its steps are for another rule."""
    steps = idea_steps.steps_for(game)
    file = app.pupil.file_of(steps[0])
    step = idea_steps.step_to_continue(steps, app.pupil.progress, file.left_at, file.is_mid_step)
    app.screens.open(Lesson(app, step))
    choice = ShelfChoice.of(game)
    if not (choice and choice.has_the_usual_rule):
        key = "idea.same" if notation_of(game).idea(game.start) else "idea.other"
        app.notices.tell(Phrase(key, game=Phrase(f"shelf.{steps[0].idea}")))


class _Clicker(Part):
    """A presenter's keys. The arrows are theirs only while no move has to be chosen."""

    def __init__(self, screen: "Lesson") -> None:
        self._screen = screen

    def shortcuts(self) -> Iterator[str]:
        if not self._screen.is_proving:
            yield "page"

    def on_key(self, key: Key) -> bool:
        screen = self._screen
        has_arrows = screen.move_input or screen.step.unaided or screen.step.task is Copying
        if key.name not in PAGE_STEPS or (has_arrows and key.name in ARROW_STEPS):
            return False
        if not key.again:
            screen.turn_page(PAGE_STEPS[key.name])
        return True


class Lesson(Screen):
    name = "lesson.name"

    def __init__(self, app: App, step: LessonStep | None = None) -> None:
        """Open that step, or else go on with the lesson, or else begin it."""
        super().__init__()
        self.app = app
        step = step or app.pupil.lesson_step or lesson.STEPS[0]
        self.step = step
        self._steps = IDEA_STEPS[step.idea] if step.idea else lesson.steps_of(step.chapter)
        file = app.pupil.file_of(step)
        game, match = file.attempt(step) or (step.draw_game(app.rng), None)
        self._mark_store = file.mark_store(step, game)
        self._slide = 1.0
        self._sliding: tuple[object, float] = None, app.now  # the game on show, and since when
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

    @property
    def _earned(self) -> Progress:
        return idea_steps.earned(self.task) if self.step.idea else lesson.earned(self.task)

    def _store(self) -> None:
        task = self.task
        if task.done:
            self.focus = ""
            self.app.pupil.add_progress(self._earned)
            self._mark_store.finish()
        else:
            self._mark_store.keep(task.match_to_store)

    def _follow_the_task(self) -> None:
        """Start or end a game as the task does. The pencil is in hand while there is no game."""
        task = self.task
        task.update()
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
        clicker = _Clicker(self) if self.step.idea else None
        self.parts = *filter(None, [clicker, tool, self.move_input]), self

    def _open(self, step: LessonStep) -> None:
        self.app.screens.replace(Lesson(self.app, step))

    def _go_on(self) -> None:
        if self.step.idea:
            self._open(self._steps[self._steps.index(self.step) + 1])
        elif following := lesson.after(self.step):
            self._open(following)
        else:
            self.app.screens.replace(LessonEnd(self.app, self.task, Lesson))

    def _with_new_numbers(self) -> None:
        self._mark_store.finish()
        self._open(self.step)

    @property
    def is_proving(self) -> bool:
        """Whether a game that has to be won with no help is under way."""
        session = self.task.session
        return bool(self.step.unaided and session and not session.match.over)

    def turn_page(self, pages: int) -> None:
        """Go on through an idea, or back a step. No page ends the game of its last step."""
        index = self._steps.index(self.step)
        if self.is_proving or (self.step.unaided and pages > 0):
            return
        if pages < 0:
            self._open(self._steps[max(0, index - 1)])
        elif self.task.done or not self.task.advance():
            self._go_on()

    def _to_map(self) -> None:
        self.app.screens.open(LessonMap(self.app, Lesson, self.step))

    def title(self) -> str:
        if self.step.idea and not (self.step.unaided and self.move_input):
            return f"{say('title.game')} - {say('button.idea')} - {say(f'shelf.{self.step.idea}')}"
        return self.move_input.title() if self.move_input else super().title()

    def update(self) -> None:
        task = self.task
        self._follow_the_task()
        while task.sounds:
            self.app.sound(task.sounds.pop(0))
        if (task.session, task.done) != self._stored:
            self._stored = task.session, task.done
            self._store()
        if task.wants_new_numbers:
            self._with_new_numbers()
        elif self.step.task is See and self.app.settings.animation:
            self._slide_the_counters()

    def _slide_the_counters(self) -> None:
        game = self.scene().game
        if game != self._sliding[0]:
            self._sliding = game, self.app.now
        share = (self.app.now - self._sliding[1] - PAUSE_SECONDS) / SLIDE_SECONDS
        slide = max(0, min(1, share))
        if slide != self._slide:
            self._slide = slide
            self.app.redraw()

    def on_click(self, position: Position) -> None:
        self.task.point(position)

    def scene(self) -> Scene:
        task = self.task
        if verdict := task.verdict:
            return self._folded(verdict.scene())
        scene = self.move_input.scene() if self.move_input else Scene(task.game, task.game.start)
        if self.step.stars:
            scene = scene._replace(stars=task.analysis.safe)
        if task.has_pencil:
            scene = self._tool.over(scene)
        return self._folded(task.scene(scene)._replace(slide=self._slide))

    def _folded(self, scene: Scene) -> Scene:
        """Put the map away for an idea, which is found on the counters."""
        return folded(scene, unless=not self.step.idea)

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
        elif step.task in (Look, See, Try, Prove):
            yield from self._idea_rows()
        else:
            yield from self._task_rows()
        if retry_choice := None if task.done else task.retry_choice():
            yield Row(46, Button(retry_choice.name, retry_choice.action, primary=True))
        yield Row(24, Link("leave", self.app.screens.back), self._other_link())

    def _other_link(self) -> Widget:
        """Return the link to the lesson's steps, to an idea's first, or to the idea under it."""
        if not self.step.idea:
            return Link("map", self._to_map, align="right")
        if self.step.task is Prove and not self.is_proving:
            return Link("first_step", partial(self._open, self._steps[0]), align="right")
        if self.step.idea not in BUILT_ON_NIM:
            return Widget()
        return Link("nim_first", partial(self._open, IDEA_STEPS["nim"][0]), align="right")

    def _top_rows(self) -> Iterator[Row]:
        """Say which step this is, and show how far through its chapter with a bar for each."""
        step = self.step
        part = self._steps.index(step) + 1
        fields = {"part": part, "parts": len(self._steps)}
        if step.idea:
            words = say("idea.count", game=say(f"shelf.{step.idea}"), **fields)
        else:
            number = lesson.STEPS.index(step) + 1
            words = say("lesson.count", chapter=step.chapter, count=number, **fields)
        count = Label(words, 14)
        if self.task.done or step.unaided:
            yield Row(24, count, gap=0)
        else:
            yield Row(24, count, Link("skip", self._go_on, align="right"), shares=(3, 1), gap=0)
        bars = [ProgressBar(index < part) for index in range(len(self._steps))]
        yield Row(6, *bars, gap=6, between=4)

    def _done_rows(self) -> Iterator[Row]:
        words = self.task.praise()
        if self.move_input:
            yield Row(30, Label(self.move_input.status(), 20, "text", bold=True))
        if self._earned.medals or self._earned.shelf_medals:
            yield paragraph(f"{words} {say('ending.medal')}", 5, "text", 19)
            yield Row(0, Medal())
        else:
            lines, size = (9, 22) if self.step.idea else (7, 19)
            yield paragraph(words, lines, "text", size)
            yield SPACER
        if self.step.idea and self.step.unaided:
            yield Row(46, Button("new_numbers", self._with_new_numbers))
            if self.app.has_menus:
                yield Row(46, Button("more_games", self.app.menus.shelf, primary=True))
            else:
                yield Row(46, Button("back", self.app.screens.back, primary=True))
        else:
            yield Row(46, Button("next", self._go_on, primary=True))

    def _idea_rows(self) -> Iterator[Row]:
        """Yield the rows of an idea's own task, in type that a class can read."""
        task = self.task
        move_input = self.move_input
        asks = task.asks()
        words, tone = task.remark()
        if self.step is self._steps[0] and self.step.idea in BUILT_ON_NIM:
            asks = f"{say('idea.builds_on_nim')} {asks}"
        if move_input:
            yield Row(30, Label(move_input.status(), 20, "text", bold=True))
        if move_input and move_input.session.phase is not Phase.FINISHED:
            yield paragraph(asks or move_input.how_to_move(), 3.4, "text", 22)
            yield move_input.move_row()
            if move_input.session.refusal:
                words, tone = str(move_input.session.refusal), "warning"
        else:
            yield paragraph(asks, 7, "text", 22)
        yield paragraph(words, 4.2, tone, 20)
        yield SPACER
        yield from choice_rows(task.choices())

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
