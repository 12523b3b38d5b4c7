"""The lesson's steps. Their words are in the catalogues, and their answers come from the solver."""

from functools import partial
from random import Random

from gelfand.board import Board
from gelfand.coach.lesson_games import Exam, FinishAGame, Openings, WinAGame
from gelfand.coach.luck import luck_proof_board
from gelfand.coach.progress import Progress
from gelfand.coach.tasks import Copying, Deduction, LessonStep, SeatChoice


def _walled(rows: str) -> Board:
    return Board.from_text(rows.replace(" ", "\n"))


def _plain_board(rng: Random) -> Board:
    return Board(*rng.choice([(4, 5), (5, 4), (4, 6), (6, 4), (3, 7), (7, 3)]))


_small_board = partial(luck_proof_board, sides=[5], slack=4)

STEPS = (
    LessonStep(1, "two", WinAGame, Board(2)),
    LessonStep(1, "three_first", Openings, Board(3)),
    LessonStep(1, "three_second", WinAGame, Board(3), seat=1),
    LessonStep(1, "four", WinAGame, Board(4), shrinks=True),
    LessonStep(1, "five_mark", Deduction, Board(5), another=_plain_board),
    LessonStep(1, "five_seat", SeatChoice, Board(5), stars=True),
    LessonStep(1, "five", WinAGame, Board(5), seat=1, stars=True, names_stars=True),
    LessonStep(1, "even", SeatChoice, Board(6), stars=True),
    LessonStep(1, "odd", SeatChoice, Board(9)),
    LessonStep(1, "copy", Copying, Board(8), stars=True),
    LessonStep(1, "eight", WinAGame, Board(8), names_stars=True),
    LessonStep(2, "wall", FinishAGame, Board(5, walls=[(2, 2)]), seat=1),
    LessonStep(2, "dead_end", WinAGame, _walled(".... .### .... ...."), names_stars=True),
    LessonStep(
        2, "together", Deduction, _walled("..#.. ....# .#... ...#. ....."), another=_small_board
    ),
    LessonStep(2, "alone", Exam, another=_small_board, names_stars=True),
    LessonStep(2, "fresh", Exam, another=partial(luck_proof_board, sides=[6, 7]), unaided=True),
)


def first_undone(progress: Progress) -> int:
    """Where to take up the lesson. A finished one starts over."""
    return next((i for i, step in enumerate(STEPS) if step.name not in progress.lesson), 0)


def steps_done(progress: Progress) -> int:
    return sum(step.name in progress.lesson for step in STEPS)
