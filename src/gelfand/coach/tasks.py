"""A step of the lesson, and the tasks that are questions. `lesson_games.py` has the games."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from gelfand.board import Board
from gelfand.coach.hints import refute
from gelfand.coach.walkthrough import Walkthrough
from gelfand.game.analysis import analyse
from gelfand.game.notes import Notes
from gelfand.game.scene import Arrow, Scene, Tone
from gelfand.game.session import Session
from gelfand.game.state import Game
from gelfand.square import Square
from gelfand.text.catalogue import Phrase, say

SEATS = "first", "second"
MOST_WRONG = 2


class LessonStep(NamedTuple):
    chapter: int
    name: str  # progress is stored under it, so it never changes
    task: "type[Task]"
    board: Board | None = None  # with none, `another` gives the first one too
    another: Callable[[Random], Board] | None = None  # for a learner who needs a new board
    seat: int = 0  # the learner's
    stars: bool = False  # the safe squares are shown
    names_stars: bool = False  # the learner knows by now what a ★ is
    shrinks: bool = False  # what the first move leaves behind is shaded
    unaided: bool = False

    def say(self, part: str) -> str:
        return say(f"lesson.{self.name}.{part}")


class Choice(NamedTuple):
    name: str
    action: Callable[[], object]
    key: str = ""
    wrong: bool = False  # it has been tried, and is not the answer


class Task:
    """One try at a step. The screen shows whatever this has."""

    session: Session | None = None
    notes: Notes | None = None  # if there is a pencil

    def __init__(self, step: LessonStep, rng: Random, sit: Callable[[Game], Session]) -> None:
        self.step, self._rng, self._sit = step, rng, sit
        self.sounds: list[str] = []  # for the screen to play and remove
        self.begin(step.board)

    def begin(self, board: Board | None = None) -> None:
        """Start on that board, or on another."""
        if board is None:
            assert self.step.another is not None
            board = self.step.another(self._rng)
        self.board, self.analysis = board, analyse(board)

    @property
    def done(self) -> bool:
        raise NotImplementedError

    def remark(self) -> tuple[str, Tone]:
        """Until it is done."""
        return "", "text"

    def choices(self) -> list[Choice]:
        return []

    def way_on(self) -> Choice | None:
        """The blue button, when the learner has to try again."""
        return None

    def point(self, square: Square) -> None:
        """The learner has clicked a square."""

    def scene(self, scene: Scene) -> Scene:
        """What it adds to the bare board, or to the game."""
        return scene

    def _judge(self, right: bool) -> None:
        self.sounds.append("refuse" if not right else "win" if self.done else "move")


class SeatChoice(Task):
    """Say which seat wins."""

    _seat: int | None = None

    @property
    def done(self) -> bool:
        return self._seat == int(self.board.start in self.analysis.safe)

    def _choose(self, seat: int) -> None:
        self._seat = seat
        self._judge(self.done)

    def remark(self) -> tuple[str, Tone]:
        return "" if self._seat is None else say(f"lesson.not_{SEATS[self._seat]}"), "warning"

    def choices(self) -> list[Choice]:
        return [
            Choice(name, partial(self._choose, seat), wrong=self._seat == seat)
            for seat, name in enumerate(SEATS)
        ]

    def scene(self, scene: Scene) -> Scene:
        return scene if self._seat is None else scene._replace(stars=self.analysis.safe)


class Copying(Task):
    """COM tries each of the moves from a safe square, and the learner answers each."""

    def begin(self, board: Board | None = None) -> None:
        super().begin(board)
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
        self._refutation = None if right else refute(self.analysis, square).phrase
        if right:
            self._answered.append((self._waiting.pop(0), square))
        self._judge(right)

    def remark(self) -> tuple[str, Tone]:
        if self._refutation:
            return str(self._refutation), "warning"
        return say("lesson.answer", square=self._waiting[0]), "text"

    def choices(self) -> list[Choice]:
        moves = zip(("left", "up", "right"), self.board.moves(self._waiting[0]), strict=True)
        return [Choice(key, partial(self.point, move), key) for key, move in moves]

    def scene(self, scene: Scene) -> Scene:
        arrows = [Arrow(self._star, move, "com") for move, _ in self._answered]
        arrows += [Arrow(move, answer, "man") for move, answer in self._answered]
        if self.done:
            return scene._replace(piece=None, arrows=arrows)
        arrows.append(Arrow(self._star, here := self._waiting[0], "com"))
        reach = self.board.moves(here)
        return scene._replace(piece=here, arrows=arrows, reach=reach, sides=("man", "man"))


class Deduction(Task):
    """Work a board back together, a square at a time: ★ or ×?"""

    def begin(self, board: Board | None = None) -> None:
        super().begin(board)
        self._walk, self._index = Walkthrough(self.board), 0
        self._wrong: set[int] = set()  # the squares that were answered wrongly at first

    @property
    def done(self) -> bool:
        return self._index == len(self._walk.order)

    @property
    def _safe(self) -> bool:
        return self._walk.order[self._index] in self.analysis.safe

    def _answer(self, safe: bool) -> None:
        if right := safe == self._safe:
            self._index += 1
        else:
            self._wrong.add(self._index)
        self._judge(right)

    def _page(self) -> tuple[Phrase, Scene]:
        refuted = self._index in self._wrong
        return (self._walk.verdict if refuted else self._walk.question)(self._index)

    def remark(self) -> tuple[str, Tone]:
        words = str(self._page()[0])
        if self.way_on():
            return f"{words}\n{say('lesson.too_many')}", "warning"
        return words, "warning" if self._index in self._wrong else "text"

    def choices(self) -> list[Choice]:
        refuted = self._index in self._wrong
        return [
            Choice(name, partial(self._answer, safe), key, refuted and safe != self._safe)
            for name, safe, key in (("star", True, "left"), ("cross", False, "right"))
            if not self.way_on()
        ]

    def way_on(self) -> Choice | None:
        return Choice("another", self.begin) if len(self._wrong) > MOST_WRONG else None

    def scene(self, scene: Scene) -> Scene:
        return self._walk.settled(self._index) if self.done else self._page()[1]
