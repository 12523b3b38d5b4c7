"""A step of the lesson, and the tasks that are questions.

`lesson_games.py` has the tasks that are games, and `working_back.py` the one with the pencil.
"""

from collections.abc import Callable, Collection
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from gelfand.board import Board
from gelfand.coach.slips import Slip, topmost_slip
from gelfand.game.analysis import analyse
from gelfand.game.help import Help
from gelfand.game.notes import Mark, Notes
from gelfand.game.scene import Arrow, Scene, Tone
from gelfand.game.session import Session
from gelfand.game.state import Game
from gelfand.square import Square
from gelfand.text.catalogue import Phrase, say

SEATS = "first", "second"
QUESTIONS = 4  # asked one at a time, before the quick way is taught


class LessonStep(NamedTuple):
    chapter: int
    name: str  # progress is stored under it, so it never changes
    task: "type[Task]"
    board: Board | Callable[[Random], Board]  # or what draws a new one for each try
    seat: int = 0  # the learner's
    given: int = 0  # how many squares, from the top, are marked already
    stars: bool = False  # the safe squares are shown
    names_stars: bool = False  # the learner knows by now what a ★ is
    shrinks: bool = False  # what the first move leaves behind is shaded
    unaided: bool = False  # slips are not pointed out until a game has been lost
    formerly: tuple[str, ...] = ()  # steps that it has replaced, whose progress counts for it

    def say(self, part: str, **fields: object) -> str:
        return say(f"lesson.{self.name}.{part}", **fields)

    def begin(self, rng: Random) -> "Attempt":
        board = self.board if isinstance(self.board, Board) else self.board(rng)
        notes = Notes()
        for square in islice(board.squares_from_goal(), self.given):
            notes.put(Mark.STAR if square in analyse(board).safe else Mark.CROSS, [square])
        return Attempt(board, notes, Help())


class Attempt(NamedTuple):
    """How far a learner has got with a step. It outlasts closing the window."""

    board: Board
    notes: Notes
    help: Help
    game: Game | None = None


class Choice(NamedTuple):
    name: str
    action: Callable[[], object]
    key: str = ""
    wrong: bool = False  # it has been tried, and is not the answer


class Task:
    """One try at a step. The screen shows whatever this has."""

    has_pencil = False
    shows_rules = False

    def __init__(self, step: LessonStep, attempt: Attempt, sit: Callable[[Game], Session]) -> None:
        self.step = step
        self.board = attempt.board
        self.notes = attempt.notes
        self.help = attempt.help
        self.analysis = analyse(self.board)
        self.session = sit(attempt.game) if attempt.game else None
        self.sounds: list[str] = []  # for the screen to play and remove
        self._sit = sit
        self.begin()

    def begin(self) -> None:
        """Set up whatever else this kind of task needs."""

    @property
    def attempt(self) -> Attempt:
        game = self.session.game if self.session else None
        return Attempt(self.board, self.notes, self.help, game)

    @property
    def done(self) -> bool:
        raise NotImplementedError

    def remark(self) -> tuple[str, Tone]:
        """What to say about the learner's latest doing, until the task is done."""
        return "", "text"

    def choices(self) -> list[Choice]:
        return []

    def way_on(self) -> Choice | None:
        """The blue button, when the learner has to try again."""
        return None

    def point(self, square: Square) -> None:
        """Called when the learner clicks a square."""

    def marked(self, squares: Collection[Square]) -> None:
        """Called when the learner has changed the pencil marks on those squares."""

    def scene(self, scene: Scene) -> Scene:
        """Add to the bare board, or to the game."""
        return scene

    def _judge(self, right: bool) -> None:
        if not right:
            self.sounds.append("refuse")
        else:
            self.sounds.append("win" if self.done else "move")


class SeatChoice(Task):
    """Say which seat wins."""

    _seat: int | None = None

    @property
    def done(self) -> bool:
        return self._seat == self.analysis.winning_seat

    def _choose(self, seat: int) -> None:
        self._seat = seat
        self._judge(self.done)

    def remark(self) -> tuple[str, Tone]:
        if self._seat is None:
            return "", "text"
        return say(f"lesson.not_{SEATS[self._seat]}"), "warning"

    def choices(self) -> list[Choice]:
        return [
            Choice(name, partial(self._choose, seat), wrong=self._seat == seat)
            for seat, name in enumerate(SEATS)
        ]

    def scene(self, scene: Scene) -> Scene:
        if self._seat is None:
            return scene
        return scene._replace(
            crosses=frozenset([self.board.start]) - self.analysis.safe
        ).with_start_named()


class Copying(Task):
    """COM tries each of the moves from a safe square, and the learner answers each."""

    def begin(self) -> None:
        self._star = min(self.analysis.safe)
        self._waiting = list(self.board.moves(self._star))
        self._answered: list[tuple[Square, Square]] = []
        self._refutation: Phrase | None = None

    @property
    def done(self) -> bool:
        return not self._waiting

    def point(self, square: Square) -> None:
        if self.done or square not in self.board.moves(self._waiting[0]):
            return
        right = square in self.analysis.safe
        self._refutation = None
        if not right:
            star = self.analysis.solution.best_move(square)
            self._refutation = Slip(square, "star", star).why(self.board)
        if right:
            self._answered.append((self._waiting.pop(0), square))
        self._judge(right)

    def remark(self) -> tuple[str, Tone]:
        if self._refutation:
            return str(self._refutation), "warning"
        return say("lesson.suppose"), "text"

    def choices(self) -> list[Choice]:
        moves = zip(("left", "up", "right"), self.board.moves(self._waiting[0]), strict=True)
        return [Choice(key, partial(self.point, move), key) for key, move in moves]

    def scene(self, scene: Scene) -> Scene:
        arrows = [Arrow(self._star, move, "com") for move, _ in self._answered]
        arrows += [Arrow(move, answer, "man") for move, answer in self._answered]
        scene = scene._replace(ticked=[answer for _, answer in self._answered])
        if self.done:
            return scene._replace(piece=None, arrows=arrows)
        here = self._waiting[0]
        arrows.append(Arrow(self._star, here, "com"))
        reach = self.board.moves(here)
        return scene._replace(piece=here, arrows=arrows, reach=reach, sides=("man", "man"))


class Questions(Task):
    """Apply the two rules to a few squares, one at a time."""

    shows_rules = True

    def begin(self) -> None:
        self._order = list(self.board.squares_from_goal())
        self._slip: Slip | None = None  # the wrong answer to this question, if there was one

    @property
    def done(self) -> bool:
        return len(self.notes.marked) >= self.step.given + QUESTIONS

    @property
    def _square(self) -> Square:
        return self._order[len(self.notes.marked)]

    def _answer(self, mark: Mark) -> None:
        with_it = Notes(self.notes.marks)
        with_it.put(mark, [self._square])
        self._slip = topmost_slip(self.analysis, with_it)
        if not self._slip:
            self.notes.marks = with_it.marks
        self._judge(not self._slip)

    def remark(self) -> tuple[str, Tone]:
        if self._slip:
            return str(self._slip.why(self.board)), "warning"
        return say("lesson.question"), "text"

    def choices(self) -> list[Choice]:
        tried = self._slip.kind if self._slip else ""
        return [
            Choice(mark.value, partial(self._answer, mark), key, wrong=mark.value == tried)
            for mark, key in ((Mark.STAR, "left"), (Mark.CROSS, "right"))
        ]

    def scene(self, scene: Scene) -> Scene:
        answered = self._order[self.step.given : len(self.notes.marked)]
        scene = scene.with_notes(self.notes)._replace(ticked=answered[-1:])
        if self.done:
            return scene
        if self._slip:
            return self._slip.over(scene)
        return scene.with_moves(self._square, "com")
