"""The lesson's steps. The catalogues hold their words, and the solver their answers."""

from functools import partial

from gelfand.board import Board
from gelfand.coach.lesson_games import FinishAGame, Openings, WinAGame
from gelfand.coach.luck import luck_proof_board, luck_proof_classic, luck_proof_pile
from gelfand.coach.progress import Progress
from gelfand.coach.tasks import QUESTIONS, Copying, LessonStep, Questions, SeatChoice, Task
from gelfand.coach.working_back import WorkingBack
from gelfand.games.classics.table import nim

MEDAL = "lesson"  # the name of the lesson's medal, among those of the challenges

_DEAD_END = Board(4, walls=["b3", "c3", "d3"])
_small_board = partial(luck_proof_board, plain=Board(5, 4), slack=4)
_last_board = partial(luck_proof_board, plain=Board(6))

STEPS = (
    LessonStep(1, "two", WinAGame, Board(2)),
    LessonStep(1, "three_first", Openings, Board(3)),
    LessonStep(1, "three_second", WinAGame, Board(3), seat=1),
    LessonStep(1, "four", WinAGame, Board(4), shrinks=True),
    LessonStep(1, "five_mark", Questions, Board(5), given=1),
    LessonStep(
        1, "five", WorkingBack, Board(5), given=1 + QUESTIONS, leads=True, formerly=("five_seat",)
    ),
    LessonStep(1, "even", SeatChoice, Board(6), stars=True, formerly=("odd",)),
    LessonStep(1, "copy", Copying, Board(8), stars=True),
    LessonStep(1, "eight", WinAGame, Board(8)),
    LessonStep(2, "wall", FinishAGame, Board(5, walls=["c3"]), seat=1, reveals=True),
    LessonStep(2, "dead_end", WinAGame, _DEAD_END),
    LessonStep(2, "alone", WorkingBack, _small_board, formerly=("together",)),
    LessonStep(2, "fresh", WorkingBack, _last_board, unaided=True),
    LessonStep(3, "pile_disguise", WinAGame, Board.from_piles(5, take=[1, 2]), reveals=True),
    LessonStep(3, "pile_small", WorkingBack, Board.from_piles(10)),
    LessonStep(3, "pile_fresh", WorkingBack, luck_proof_pile, unaided=True),
    LessonStep(4, "nim_map", WinAGame, nim((1, 2, 2)), reveals=True),
    LessonStep(4, "nim_small", WorkingBack, nim((1, 2, 3))),
    LessonStep(4, "shelf_fresh", WorkingBack, luck_proof_classic, unaided=True),
)
FINAL = next(step for step in STEPS if step.name == "fresh")  # winning it finishes the lesson


def is_done(step: LessonStep, progress: Progress) -> bool:
    return not progress.lesson.isdisjoint([step.name, *step.formerly])


def steps_done(progress: Progress) -> int:
    return sum(is_done(step, progress) for step in STEPS)


def is_finished(progress: Progress) -> bool:
    return is_done(FINAL, progress)


def steps_of(chapter: int) -> list[LessonStep]:
    return [step for step in STEPS if step.chapter == chapter]


def first_step_of(chapter: int) -> LessonStep:
    return steps_of(chapter)[0]


def after(step: LessonStep) -> LessonStep | None:
    """Return the next step, or None after the test that ends a chapter."""
    return None if step.unaided else STEPS[STEPS.index(step) + 1]


def step_to_continue(progress: Progress, left_at: str, is_mid_step: bool) -> LessonStep | None:
    """Return the step that was left unfinished, or else the next one that is not done.

    Return None if the lesson has not been begun, or if all of it is done.
    """
    at = next((index for index, step in enumerate(STEPS) if step.name == left_at), None)
    if at is not None and is_mid_step:
        return STEPS[at]
    if at is None and not progress.lesson:
        return None
    return next((step for step in STEPS[at:] + STEPS if not is_done(step, progress)), None)


def earned(task: Task) -> Progress:
    """Return the progress that a finished task has earned."""
    unaided = task.step is FINAL and task.won_unaided
    medals = frozenset([MEDAL] if unaided else [])
    return Progress(lesson=frozenset([task.step.name]), medals=medals)
