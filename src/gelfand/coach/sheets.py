"""What goes on a class's worksheets, and on their key."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from gelfand.board import Board
from gelfand.boards.square import UP
from gelfand.coach.luck import pattern_wins
from gelfand.game import Position, Rules
from gelfand.match.analysis import Analysis, analyse
from gelfand.match.slices import Sliced
from gelfand.playable.survey import without_walls
from gelfand.setup.codes import Code
from gelfand.setup.scatter import walled
from gelfand.text.catalogue import say
from gelfand.text.errors import shortened
from gelfand.words import describe
from gelfand.words.choose import notation_of, tell

MOST_COPIES = 200
LONGEST_TITLE = 200  # characters. A longer one is cut
LONGEST_TASK = 600
LONGEST_ANSWER = 1500
MOST_TASK_LINES = 6

# Limits on the search for one random board.
MOST_TRIES = 300
MOST_SQUARES_TRIED = 15_000


class Exercise(NamedTuple):
    game: Rules
    title: str = ""  # its file's, or its challenge's
    code: Code | None = None  # if its walls are random
    percent: int = 0  # of walls, if each copy is to draw its own
    weak: bool = False  # no better random board was found
    safe: frozenset[Position] = frozenset()  # these two are filled in by `solved`
    answer: str = ""

    @property
    def title_line(self) -> str:
        summary = describe.summary(self.game)
        return f"{shortened(self.title, LONGEST_TITLE)} · {summary}" if self.title else summary

    @property
    def code_line(self) -> str:
        return say("sheet.code", code=self.code.with_rules(self.board)) if self.code else ""

    @property
    def board(self) -> Board:
        """The game of an exercise that has walls, or is to be given some."""
        assert isinstance(self.game, Board)
        return self.game

    @property
    def rules(self) -> tuple[str, bool]:
        """The same for exercises whose rules can be stated together."""
        plain = without_walls(self.board) if notation_of(self.game).wall_count else self.game
        return describe.turn(plain), self.game.misere


class Sheet(NamedTuple):
    """One pupil's exercises."""

    number: int
    exercises: Sequence[Exercise]


class Page(NamedTuple):
    """Exercises of one game, whose rules are stated once, or else a few small games."""

    sheet: int
    first: int  # the number of its first exercise
    exercises: Sequence[Exercise]

    @property
    def usual_task(self) -> str:
        task, *others = {tell(exercise.game, "sheet.task") for exercise in self.exercises}
        return say("sheet.task.mixed") if others else task


def is_one_game(exercises: Sequence[Exercise]) -> bool:
    return len({exercise.rules for exercise in exercises}) == 1


def lacks_its_rule(game: Rules) -> bool:
    """Say whether only the window, which shows the moves, could tell how one moves."""
    return describe.turn(game) == tell(game, "rules.own")


def rules_of(exercises: Sequence[Exercise]) -> str:
    """The rules of one game. They speak of walls or dead ends if any of its boards has them."""
    notations = [notation_of(exercise.game) for exercise in exercises]
    notation = max(notations, key=lambda each: (each.wall_count, each.has_dead_ends))
    sentences = [describe.rules(notation.game), notation.tell("sheet.layout")]
    if lacks_its_rule(notation.game):
        sentences[0] = f"{say('sheet.no_rule')} {describe.aim(notation.game)}"
    if notation.wall_count:
        sentences.append(say("sheet.walls"))
        if any(step.offset == UP for step in notation.pictured_steps):
            sentences.append(say("sheet.between"))
    if any(each.has_dead_ends for each in notations):
        sentences.append(notation.tell("sheet.small_flag"))
    return " ".join(filter(None, sentences))


def make_sheets(
    exercises: Sequence[Exercise],
    copies: int = 1,
    seed: int | None = None,
    on_sheet: Callable[[int], object] = lambda number: None,
) -> Sliced[list[Sheet]]:
    """Every pupil's sheet, solved."""
    rng = Random(seed)
    seen: set[Board] = set()
    sheets: list[Sheet] = []
    for number in range(1, copies + 1):
        on_sheet(number)
        own = []
        for index, exercise in enumerate(exercises):
            if exercise.percent:
                found = yield from _worth_solving(exercise.board, exercise.percent, rng, seen)
            elif sheets:
                found = sheets[0].exercises[index]
            else:
                found = yield from solved(exercise, analyse(exercise.game))
            own.append(found)
        sheets.append(Sheet(number, own))
    return sheets


def solved(exercise: Exercise, analysis: Analysis) -> Sliced[Exercise]:
    yield from analysis.solving()
    game = exercise.game
    if wins := notation_of(game).worth_listing(analysis.solution.winning_moves(game.start)):
        moves = describe.first_moves(game, wins, in_full=True)
        if len(moves) > LONGEST_ANSWER:  # then each name loses its middle, as in the window
            moves = describe.first_moves(game, wins)
        answer = say("sheet.first_wins", count=len(wins), moves=moves)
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
    tried: list[tuple[_Merits, Code, Board, Analysis]] = []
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
        tried.append((merits, code, board, analysis))
        if all(merits):
            break
    merits, code, board, analysis = max(tried, key=lambda each: each[0])
    seen.add(board)
    weak = not (merits.new and merits.instructive)
    return (yield from solved(Exercise(board, code=code, weak=weak), analysis))
