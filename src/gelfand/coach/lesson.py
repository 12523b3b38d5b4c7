"""The lesson's steps. Their words are in the catalogues, and their answers come from the solver."""

from functools import partial
from random import Random

from gelfand import Board
from gelfand.coach.duels import Duel, Exam, Openings, Trial
from gelfand.coach.progress import Progress
from gelfand.coach.proving import proving_board
from gelfand.coach.tasks import Copying, Deduction, SeatChoice, Step


def _walled(rows: str) -> Board:
    return Board.from_text(rows.replace(" ", "\n"))


def _plain_board(rng: Random) -> Board:
    return Board(*rng.choice([(4, 5), (5, 4), (4, 6), (6, 4), (3, 7), (7, 3)]))


_small_board = partial(proving_board, sides=[5], slack=4)

STEPS = (
    Step("two", Duel, Board(2)),
    Step("three_first", Openings, Board(3)),
    Step("three_second", Duel, Board(3), seat=1),
    Step("four", Duel, Board(4), shrinks=True),
    Step("five_mark", Deduction, Board(5), another=_plain_board),
    Step("five_seat", SeatChoice, Board(5), stars=True),
    Step("five", Duel, Board(5), seat=1, stars=True, names_stars=True),
    Step("even", SeatChoice, Board(6), stars=True),
    Step("odd", SeatChoice, Board(9)),
    Step("copy", Copying, Board(8), stars=True),
    Step("eight", Duel, Board(8), names_stars=True),
    # The second chapter
    Step("wall", Trial, Board(5, walls=[(2, 2)]), seat=1),
    Step("dead_end", Duel, _walled(".... .### .... ...."), names_stars=True),
    Step("together", Deduction, _walled("..#.. ....# .#... ...#. ....."), another=_small_board),
    Step("alone", Exam, another=_small_board, names_stars=True),
    Step("fresh", Exam, another=partial(proving_board, sides=[6, 7]), unaided=True),
)
FIRST_CHAPTER = 11


def first_undone(progress: Progress) -> int:
    """Where to take up the lesson. A finished one starts over."""
    return next((i for i, step in enumerate(STEPS) if step.name not in progress.lesson), 0)


def steps_done(progress: Progress) -> int:
    return sum(step.name in progress.lesson for step in STEPS)
