"""A step of the lesson, and the tasks that are questions.

`lesson_games.py` has the tasks that are games, and `working_back.py` the one with the pencil.
"""

from collections.abc import Callable
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from gelfand.boards.square import Square
from gelfand.coach.explanation import Explanation, explain
from gelfand.coach.verdict import Verdict
from gelfand.game import Position, Rules
from gelfand.games.figures.figure import Piles
from gelfand.match.analysis import analyse
from gelfand.match.marks import Mark, Marks
from gelfand.match.match import Match, against, as_played
from gelfand.match.pencil import Pencil
from gelfand.match.scene import Arrow, Scene, Tone
from gelfand.match.session import Session
from gelfand.match.slices import finish
from gelfand.notation.choose import notation_of
from gelfand.support.catalogue import Phrase, say

SEATS = "first", "second"
QUESTIONS = 4  # asked one at a time, before the quick way is taught


class LessonStep(NamedTuple):
    chapter: int
    name: str  # progress is stored under it, so it never changes
    task: "type[Task]"
    game: Rules | Callable[[Random], Rules]  # or a function that draws a game for each try
    seat: int = 0  # the learner's seat
    given: int = 0  # how many squares, from the top, are marked already
    stars: bool = False  # whether the safe squares are shown
    reveals: bool = False  # whether they are shown once the game is over
    leads: bool = False  # whether the mark in hand follows the instruction
    shrinks: bool = False  # whether what the first move leaves behind is shaded
    unaided: bool = False  # whether slips go unmentioned until a game has been lost
    idea: str = ""  # the game of the shelf whose idea it teaches, if it is not in the lesson
    shown: tuple[Piles, ...] = ()  # examples, as piles or as distances to the flag
    asked: tuple[Piles, ...] = ()  # the positions that the learner is asked about, likewise
    formerly: tuple[str, ...] = ()  # steps that it has replaced, whose progress counts for it

    @property
    def words(self) -> str:
        """How its sentences' keys begin. The name of an idea's step is like "nim.look"."""
        return f"lesson.{self.name.rpartition('.')[2]}"

    def say(self, part: str, **fields: object) -> str:
        return str(Phrase(f"{self.words}.{part}", [self.idea], **fields))

    def draw_game(self, rng: Random) -> Rules:
        return self.game(rng) if callable(self.game) else self.game

    def given_marks(self, game: Rules) -> Marks:
        positions = frozenset(islice(game.positions_from_end(), self.given))
        safe = analyse(game).safe if positions else frozenset()
        return Marks(positions & safe, positions - safe)


class Choice(NamedTuple):
    name: str
    action: Callable[[], object]
    key: str = ""
    wrong: bool = False  # it has been tried, and is not the answer


def seat_choices(choose: Callable[[int], object], wrong: int | None = None) -> list[Choice]:
    """Offer going first and going second. The `wrong` seat has been tried already."""
    return [
        Choice(name, partial(choose, seat), wrong=seat == wrong) for seat, name in enumerate(SEATS)
    ]


class Task:
    """A task is one try at a step. The lesson's screen shows any task through these methods."""

    has_pencil = False
    wants_new_numbers = False  # whether the step should begin again, with another game

    def __init__(
        self,
        step: LessonStep,
        pencil: Pencil,
        match: Match | None,
        open_session: Callable[[Match], Session],
    ) -> None:
        """Begin the step, or go on with the `match` that was under way when it was left."""
        self.step = step
        self.game = pencil.game
        self.pencil = pencil
        self.analysis = analyse(self.game)
        finish(self.analysis.solving())
        self.session = open_session(match) if match else None
        self.sounds: list[str] = []  # for the screen to play and remove
        self._open_session = open_session
        self.begin()

    def begin(self) -> None:
        """Set up whatever else this kind of task needs."""

    def update(self) -> None:
        """Do whatever this task does in every frame."""

    @property
    def done(self) -> bool:
        raise NotImplementedError

    @property
    def verdict(self) -> Verdict | None:
        """What lost the game, once it is time to say so. The screen then shows only that."""
        return None

    @property
    def won_unaided(self) -> bool:
        """Whether a game was won with nothing pointed out by a verdict or a check."""
        return bool(self.session and self.session.match.help.won_without)

    @property
    def shows_rules(self) -> bool:
        """Whether the two rules of marking are shown."""
        return False

    def asks(self) -> str:
        """Say what the learner is to do."""
        notation = notation_of(self.game)
        takes = ", ".join(notation.details(short=False)).capitalize()
        return notation.tell(f"{self.step.words}.task", takes=takes)

    def praise(self) -> str:
        """Say what has been learnt, once the task is done."""
        is_second_try = self.step.unaided and not self.won_unaided
        return say("lesson.mended") if is_second_try else self.step.say("done")

    @property
    def match_to_store(self) -> Match | None:
        return self.session.match if self.session else None

    def advance(self) -> bool:
        """Go on a little, as a presenter's clicker asks, and say whether there was more to show."""
        return False

    def remark(self) -> tuple[str, Tone]:
        """Comment on what the learner did last. This is shown until the task is done."""
        return "", "text"

    def choices(self) -> list[Choice]:
        return []

    def retry_choice(self) -> Choice | None:
        """Return the choice for the blue button, if the learner has to try again."""
        return None

    def mend(self, position: Position) -> bool:
        """Mend the slip that is pointed out there, if there is one, and say whether there was."""
        return False

    def point(self, position: Position) -> None:
        """Answer a click on the map. A click on a ★ that a verdict shows plays that move."""
        verdict = self.verdict
        if self.step.unaided or not (self.session and verdict and verdict.ply):
            return
        shown = verdict.scene()
        before = verdict.match.path[verdict.ply - 1]
        stars = (shown.stars | shown.noted_stars) & self.analysis.safe
        if position in stars and position in self.game.moves(before):
            self.session.go_to(verdict.ply - 1)
            self.session.move(as_played(self.game, before, position))

    def scene(self, scene: Scene) -> Scene:
        """Add whatever this task draws to the picture of the game."""
        return scene

    def _start_game(self, seat: int) -> None:
        self.session = self._open_session(Match(self.game, against("tricky", seat)))

    def _sound_answer(self, right: bool) -> None:
        if not right:
            self.sounds.append("refuse")
        else:
            self.sounds.append("win" if self.done else "move")


class SeatChoice(Task):
    """The learner says which seat wins."""

    _seat: int | None = None

    @property
    def done(self) -> bool:
        return self._seat == self.analysis.winning_seat

    def _choose(self, seat: int) -> None:
        self._seat = seat
        self._sound_answer(self.done)

    def remark(self) -> tuple[str, Tone]:
        if self._seat is None:
            return "", "text"
        return say(f"lesson.not_{SEATS[self._seat]}"), "warning"

    def choices(self) -> list[Choice]:
        return seat_choices(self._choose, self._seat)

    def scene(self, scene: Scene) -> Scene:
        if self._seat is None:
            return scene
        crosses = frozenset([self.game.start]) - self.analysis.safe
        return scene._replace(crosses=crosses).with_start_named()


class Copying(Task):
    """COM tries each of the moves from a safe square, and the learner answers each."""

    def begin(self) -> None:
        self._star = min(self.analysis.safe)
        self._waiting = list(self.game.moves(self._star))
        self._answered: list[tuple[Square, Square]] = []
        self._refutation: Explanation | None = None

    @property
    def done(self) -> bool:
        return not self._waiting

    def point(self, position: Square) -> None:
        if self.done or position not in self.game.moves(self._waiting[0]):
            return
        right = position in self.analysis.safe
        self._refutation = None if right else explain(self.game, position)
        if right:
            self._answered.append((self._waiting.pop(0), position))
        self._sound_answer(right)

    def remark(self) -> tuple[str, Tone]:
        if self._refutation:
            return str(self._refutation.words), "warning"
        return say("lesson.suppose"), "text"

    def choices(self) -> list[Choice]:
        moves = zip(("left", "up", "right"), self.game.moves(self._waiting[0]), strict=True)
        return [Choice(key, partial(self.point, move), key) for key, move in moves]

    def scene(self, scene: Scene) -> Scene:
        arrows = [Arrow(self._star, move, "com") for move, _ in self._answered]
        arrows += [Arrow(move, answer, "man") for move, answer in self._answered]
        scene = scene._replace(ticked=[answer for _, answer in self._answered])
        if self.done:
            return scene._replace(piece=None, arrows=arrows)
        here = self._waiting[0]
        arrows.append(Arrow(self._star, here, "com"))
        reach = self.game.moves(here)
        scene = scene._replace(piece=here, arrows=arrows, reach=reach, sides=("man", "man"))
        return self._refutation.over(scene) if self._refutation else scene


class Questions(Task):
    """The learner applies the two rules to a few squares, one at a time."""

    def begin(self) -> None:
        self._order = list(self.game.positions_from_end())
        self._wrong: Mark | None = None  # the answer to this question that has been tried

    @property
    def shows_rules(self) -> bool:
        return True

    @property
    def _marked(self) -> int:
        return len(self.pencil.marks.positions)

    @property
    def done(self) -> bool:
        return self._marked >= self.step.given + QUESTIONS

    @property
    def _answer(self) -> Explanation:
        return explain(self.game, self._order[self._marked])

    def _choose(self, mark: Mark) -> None:
        answer = self._answer
        self._wrong = None if mark is answer.mark else mark
        if not self._wrong:
            self.pencil.put(mark, [answer.position])
        self._sound_answer(not self._wrong)

    def remark(self) -> tuple[str, Tone]:
        if self._wrong:
            return str(self._answer.words), "warning"
        return say("lesson.question"), "text"

    def choices(self) -> list[Choice]:
        return [
            Choice(mark.value, partial(self._choose, mark), key, wrong=mark is self._wrong)
            for mark, key in ((Mark.STAR, "left"), (Mark.CROSS, "right"))
        ]

    def scene(self, scene: Scene) -> Scene:
        answered = self._order[self.step.given : self._marked]
        scene = scene.with_marks(self.pencil.marks)._replace(ticked=answered[-1:])
        if self.done:
            return scene
        if self._wrong:
            return self._answer.over(scene)
        return scene.with_moves(self._answer.position, "com")
