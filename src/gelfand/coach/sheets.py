"""What goes on a class's worksheets, and on their key."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from gelfand.board import Board
from gelfand.boards.square import UP, Square
from gelfand.coach.luck import pattern_wins
from gelfand.game import Position, Rules
from gelfand.games.board_facts import walls_of, without_walls
from gelfand.match.analysis import Analysis, analyse
from gelfand.match.setup.codes import Code
from gelfand.match.setup.scatter import walled
from gelfand.match.slices import Sliced
from gelfand.notation import describe
from gelfand.notation.choose import notation_of, tell
from gelfand.support.catalogue import say
from gelfand.support.errors import shortened

LONGEST_TITLE = 200  # characters. A longer one is cut
LONGEST_TASK = 600  # characters, in a task or a problem
LONGEST_ANSWER = 1500
MOST_TASK_LINES = 6
MOST_PROBLEM_LINES = 20

# Limits on the search for one random board.
MOST_TRIES = 300
MOST_SQUARES_TRIED = 15_000

WallLayout = tuple[
    int, int, frozenset[Square]
]  # a board's files, ranks and walls, whatever its rules


class TextProblem(NamedTuple):
    """A problem that is a teacher's words alone, with no game to solve."""

    problem: str
    own_answer: str

    @property
    def title_line(self) -> str:
        return shortened(self.problem, LONGEST_TITLE // 3)


class Exercise(NamedTuple):
    game: Rules
    title: str = ""  # the title of its file or its challenge
    code: Code | None = None  # if its walls are random
    percent: int = 0  # of random walls, if others may be drawn in their place
    problem: str = ""  # the teacher's own words, in place of our rule and task
    own_answer: str = ""  # the teacher's, for the key
    upright: bool = False  # whether its board is printed square to the page
    has_map: bool = True  # or else the pupil sees only the position where play starts
    weak: bool = False  # whether the search found no random board that was good enough
    safe: frozenset[Position] = frozenset()  # these four are filled in by `solved`
    wins: Sequence[Position] = ()
    answer: str = ""
    why: str = ""

    @property
    def title_line(self) -> str:
        summary = describe.summary(self.game)
        return f"{shortened(self.title, LONGEST_TITLE)} · {summary}" if self.title else summary

    @property
    def heading(self) -> str:
        """The words after its number. A problem has none, as they would state our rule."""
        return "" if self.problem else self.title_line

    @property
    def for_the_key(self) -> "Exercise":
        """The exercise with its map, and with the rule that was solved."""
        notation = notation_of(self.game)
        return self._replace(problem="", has_map=notation.has_a_table and not notation.has_result)

    @property
    def code_line(self) -> str:
        return say("sheet.code", code=self.code.with_rules(self.board)) if self.code else ""

    @property
    def board(self) -> Board:
        """The game as a board. Only an exercise with walls, or due to get some, may ask."""
        board = notation_of(self.game).board
        assert board
        return board

    @property
    def rules(self) -> tuple[object, ...]:
        """A value that is equal for exercises whose rules can be stated together."""
        plain = without_walls(self.board) if notation_of(self.game).wall_count else self.game
        return describe.turn(plain), self.game.misere, self.problem, self.has_map, self.upright


class Sheet(NamedTuple):
    """A sheet holds one pupil's exercises."""

    number: int
    exercises: Sequence[Exercise | TextProblem]

    @property
    def games(self) -> list[Exercise]:
        return [each for each in self.exercises if isinstance(each, Exercise)]


def lacks_its_rule(game: Rules) -> bool:
    """Say whether a game's rule has no words, as when a script gives only its moves."""
    return describe.turn(game) == tell(game, "rules.own")


def rules_of(exercises: Sequence[Exercise]) -> str:
    """State one game, in our words or the teacher's, and say how to read its picture.

    This speaks of walls or dead ends if any of its boards has them.
    """
    first = exercises[0]
    notations = [notation_of(exercise.game) for exercise in exercises]
    notation = max(notations, key=lambda each: (each.wall_count, each.has_dead_ends))
    sentences = [first.problem or _our_rules(notation.game, first.upright)]
    if first.has_map:
        sentences.append(notation.tell("sheet.layout"))
    if notation.wall_count:
        sentences.append(say("sheet.walls"))
        goes_straight_up = any(step.offset == UP for step in notation.pictured_steps)
        if goes_straight_up and not first.problem:
            sentences.append(say("sheet.between.upright" if first.upright else "sheet.between"))
    if first.has_map and any(each.has_dead_ends for each in notations):
        sentences.append(notation.tell("sheet.small_flag"))
    statement, *notes = sentences
    between = "\n" if first.problem else " "
    return (statement + between + " ".join(filter(None, notes))).rstrip()


def _our_rules(game: Rules, upright: bool) -> str:
    if lacks_its_rule(game):
        return f"{say('sheet.no_rule')} {describe.aim(game)}".rstrip()
    notation = notation_of(game)
    if upright and not notation.rule_in_words:
        return f"{notation.upright().turn()} {describe.aim(game)}"
    return describe.rules(game)


def task_of(exercise: Exercise, own_task: str = "") -> str:
    """Return what the pupil is to do. A teacher's own problem says that itself."""
    if exercise.problem:
        return ""
    return own_task or tell(exercise.game, "sheet.task" if exercise.has_map else "sheet.plain")


def make_sheets(
    exercises: Sequence[Exercise | TextProblem],
    copies: int = 1,
    seed: int | None = None,
    on_sheet: Callable[[int], object] = lambda number: None,
) -> Sliced[list[Sheet]]:
    """Make every pupil's sheet, solved. No two boards whose walls are drawn here are alike."""
    rng = Random(seed)
    games = Sheet(0, exercises).games
    seen = {_wall_layout(each.board) for each in games if each.code and not each.percent}
    sheets: list[Sheet] = []
    for number in range(1, copies + 1):
        on_sheet(number)
        own = list(sheets[0].exercises if sheets else exercises)
        for index, exercise in enumerate(exercises):
            if isinstance(exercise, TextProblem) or (sheets and not exercise.percent):
                continue
            if exercise.percent and (copies > 1 or not _has_new_walls(exercise, seen)):
                found = yield from _best_random_board(exercise, rng, seen)
            else:
                found = yield from solved(exercise)
            if exercise.percent:
                seen.add(_wall_layout(found.board))
            own[index] = found
        sheets.append(Sheet(number, own))
    return sheets


def _wall_layout(board: Board) -> WallLayout:
    return board.files, board.ranks, walls_of(board)


def _has_new_walls(exercise: Exercise, seen: set[WallLayout]) -> bool:
    """Say whether its random walls have been drawn already, and are unlike any seen so far."""
    is_drawn = exercise.code or walls_of(exercise.board)
    return bool(is_drawn) and _wall_layout(exercise.board) not in seen


def solved(exercise: Exercise, analysis: Analysis | None = None) -> Sliced[Exercise]:
    """Return the exercise with its safe positions, its answer and the reason filled in."""
    game = exercise.game
    notation = notation_of(game)
    if notation.has_a_table:
        analysis = analysis or analyse(game)
        yield from analysis.solving()
        has_map = exercise.has_map and not notation.has_result
        exercise = exercise._replace(safe=analysis.safe, has_map=has_map)
        wins: Sequence[Position] = analysis.solution.winning_moves(game.start)
    else:
        wins = notation.wins_by_the_idea()
    if wins:
        answer = say("sheet.first_wins", count=len(wins), moves=_listed(game, wins))
    elif game.is_ending(game.start) and notation.has_result:
        answer = " ".join(describe.who_wins(game, game.result_at(game.start), (), 0, None))
    elif game.is_ending(game.start) and game.misere:
        answer = say("watch.first.stuck")
    elif analysis and analysis.outcome(game.start) == "draw":
        draws = [move for move in game.played_moves(game.start) if move in analysis.drawn]
        answer = say("sheet.drawn", moves=_listed(game, draws))
    else:
        answer = say("sheet.second_wins")
    why = " ".join(describe.why(game, wins))
    return exercise._replace(wins=wins, answer=answer, why=why and f"{say('sheet.why')} {why}")


def _listed(game: Rules, moves: Sequence[Position]) -> str:
    """List some first moves. If that is too long, each name loses its middle, as in the window."""
    in_full = describe.first_moves(game, moves, in_full=True)
    return in_full if len(in_full) <= LONGEST_ANSWER else describe.first_moves(game, moves)


class _Merits(NamedTuple):
    """The merits of a random board. Tuples compare in order, so the first counts most."""

    new: bool
    instructive: bool  # the game lasts, and the plain pattern does not win it
    lasts: bool
    right_seat: bool


def _best_random_board(exercise: Exercise, rng: Random, seen: set[WallLayout]) -> Sliced[Exercise]:
    """Find a new board whose game lasts and breaks the pattern. The winning seat is drawn first.

    A small board may have none, so the tries are counted and the best one is taken.
    """
    plain = without_walls(exercise.board)
    percent = exercise.percent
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
        lasts = analysis.moves_left(board.start) >= long_enough
        instructive = lasts and not (yield from pattern_wins(analysis, pattern))
        right_seat = (board.start in analysis.safe) == second_wins
        merits = _Merits(_wall_layout(board) not in seen, instructive, lasts, right_seat)
        tried.append((merits, code, board, analysis))
        if all(merits):
            break
    merits, code, board, analysis = max(tried, key=lambda each: each[0])
    weak = not (merits.new and merits.instructive)
    drawn = exercise._replace(game=board, code=code, weak=weak)
    return (yield from solved(drawn, analysis))
