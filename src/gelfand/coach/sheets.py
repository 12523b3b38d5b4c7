"""What goes on a class's worksheets, and on their key."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from gelfand.board import Board
from gelfand.coach.luck import pattern_wins
from gelfand.game.analysis import Analysis, analyse
from gelfand.game.scene import NONE, Scene, Squares
from gelfand.game.slices import Sliced
from gelfand.setup.codes import Code
from gelfand.setup.scatter import walled
from gelfand.square import UP
from gelfand.survey import count_walls, without_walls
from gelfand.text.catalogue import say
from gelfand.text.errors import shortened
from gelfand.words import describe
from gelfand.words.telling import tell, telling_of

MOST_COPIES = 200
MOST_ON_A_PAGE = 4
LONGEST_TITLE = 200  # characters. A longer one is cut
LONGEST_TASK = 600
MOST_TASK_LINES = 6

# Limits on the search for one random board.
MOST_TRIES = 300
MOST_SQUARES_TRIED = 15_000


class Exercise(NamedTuple):
    board: Board
    title: str = ""  # its file's, or its challenge's
    code: Code | None = None  # if its walls are random
    weak: bool = False  # no better random board was found
    safe: Squares = NONE  # these two are filled in by `solved`
    answer: str = ""

    @property
    def title_line(self) -> str:
        summary = describe.summary(self.board)
        return f"{shortened(self.title, LONGEST_TITLE)} · {summary}" if self.title else summary

    @property
    def code_line(self) -> str:
        return say("sheet.code", code=self.code.with_rules(self.board)) if self.code else ""

    def scene(self, key: bool) -> Scene:
        return Scene(self.board, self.board.start, stars=self.safe if key else NONE)


class Sheet(NamedTuple):
    """One pupil's exercises."""

    number: int
    exercises: Sequence[Exercise]


class Page(NamedTuple):
    """Exercises that share their rules, so that those are stated once."""

    sheet: int
    first: int  # the number of its first exercise
    exercises: Sequence[Exercise]

    @property
    def _fullest(self) -> Board:
        """The board whose rules cover those of the others: it has walls or dead ends if any has."""
        boards = (exercise.board for exercise in self.exercises)
        return max(boards, key=lambda board: (count_walls(board), describe.has_dead_ends(board)))

    @property
    def rules(self) -> str:
        board = self._fullest
        sentences = [describe.rules(board)]
        sentences.append(tell(board, "sheet.layout"))
        if count_walls(board):
            sentences.append(say("sheet.walls"))
            if any(step.offset == UP for step in board.parsed_piece.steps):
                sentences.append(say("sheet.between"))
        if any(describe.has_dead_ends(exercise.board) for exercise in self.exercises):
            sentences.append(tell(board, "sheet.small_flag"))
        return " ".join(filter(None, sentences))

    @property
    def usual_task(self) -> str:
        return tell(self._fullest, "sheet.task")

    @property
    def steps(self) -> Sequence[tuple[int, int, bool]]:
        """The piece's steps, for its picture. Counters need none."""
        return telling_of(self._fullest).pictured_steps


def pages(sheet: Sheet) -> Iterator[Page]:
    def rules_of(exercise: Exercise) -> object:
        board = exercise.board
        return describe.turn(without_walls(board)), board.misere

    number = 1
    for _, alike in groupby(sheet.exercises, rules_of):
        exercises = list(alike)
        for first in range(0, len(exercises), MOST_ON_A_PAGE):
            yield Page(sheet.number, number + first, exercises[first : first + MOST_ON_A_PAGE])
        number += len(exercises)


def make_sheets(
    exercises: Sequence[Exercise],
    copies: int = 1,
    percent: int = 0,
    seed: int | None = None,
    on_sheet: Callable[[int], object] = lambda number: None,
) -> Sliced[list[Sheet]]:
    """Every pupil's sheet, solved. With a percentage, each copy gets random walls of its own."""
    rng = Random(seed)
    seen: set[Board] = set()
    sheets: list[Sheet] = []
    for number in range(1, copies + 1):
        on_sheet(number)
        if sheets and not percent:
            sheets.append(sheets[0]._replace(number=number))
            continue
        own = []
        for exercise in exercises:
            if percent:
                found = yield from _worth_solving(exercise.board, percent, rng, seen)
            else:
                found = yield from solved(exercise, analyse(exercise.board))
            own.append(found)
        sheets.append(Sheet(number, own))
    return sheets


def solved(exercise: Exercise, analysis: Analysis) -> Sliced[Exercise]:
    yield from analysis.solving()
    board = exercise.board
    if wins := analysis.solution.winning_moves(board.start):
        answer = say("sheet.first_wins", count=len(wins), moves=describe.first_moves(board, wins))
    else:
        answer = say("sheet.second_wins" if analysis.winning_seat else "watch.first.stuck")
    return exercise._replace(safe=analysis.safe, answer=answer)


class _Merits(NamedTuple):
    """What a random board has going for it. Tuples compare in order, so the first counts most."""

    new: bool
    instructive: bool  # the game lasts, and the plain pattern does not win it
    lasts: bool
    right_seat: bool


def _worth_solving(plain: Board, percent: int, rng: Random, seen: set[Board]) -> Sliced[Exercise]:
    """Find a new board whose game lasts and breaks the pattern. The winning seat is drawn first.

    A small board may have none, so the tries are counted and the best one is taken.
    """
    second_wins = rng.random() < 0.5
    pattern = analyse(plain)
    yield from pattern.solving()
    shorter_side = min(plain.files, plain.ranks)
    long_enough = min(max(3, shorter_side), pattern.longest)
    affordable = MOST_SQUARES_TRIED // (plain.files * plain.ranks)
    tried: list[tuple[_Merits, Code, Analysis]] = []
    for _ in range(max(2, min(MOST_TRIES, affordable))):
        yield
        code = Code((plain.files, plain.ranks), percent, rng.getrandbits(32))
        board = walled(plain, percent, code.number)
        analysis = Analysis(board)
        yield from analysis.solving()
        lasts = analysis.solution.remoteness(board.start) >= long_enough
        instructive = lasts and not (yield from pattern_wins(analysis, pattern))
        right_seat = (board.start in analysis.safe) == second_wins
        merits = _Merits(board not in seen, instructive, lasts, right_seat)
        tried.append((merits, code, analysis))
        if all(merits):
            break
    merits, code, analysis = max(tried, key=lambda each: each[0])
    seen.add(analysis.board)
    weak = not (merits.new and merits.instructive)
    return (yield from solved(Exercise(analysis.board, code=code, weak=weak), analysis))
