"""`gelfand solve` says who wins a game, in words or as JSON."""

import json
import shutil
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gelfand.boards.walls import MAX_SIDE
from gelfand.cli.exercises import exercise_of
from gelfand.cli.graphics import load_pygame
from gelfand.cli.streams import warn
from gelfand.coach.sheets import LONGEST_TITLE, Exercise, make_sheets
from gelfand.flags import choose
from gelfand.flags.grammar import given
from gelfand.game import Outcome, Position, Rules
from gelfand.match.slices import finish
from gelfand.notation import describe
from gelfand.notation.choose import notation_of, tell
from gelfand.solver import MAX_INDUCTION_SIDE, Solution, fits_induction, solve
from gelfand.storage.files import check_names, write_files
from gelfand.support.catalogue import say
from gelfand.support.errors import BadInput, printable, quote, shortened
from gelfand.support.typed import as_one_line


def run(flags: Namespace) -> None:
    if flags.blank and flags.image is None:
        raise BadInput("blank_alone")
    if flags.image is not None and not flags.image.lower().endswith(".png"):
        raise BadInput("image_name", text=quote(flags.image))
    if flags.script_game:
        seed = None
        exercise = Exercise(flags.script_game)
    else:
        seed = choose.seed(flags)
        exercise = exercise_of(flags, flags.board, seed, MAX_SIDE)
    game = exercise.game
    if flags.image:
        if not fits_induction(game):
            raise BadInput("image_size", high=MAX_INDUCTION_SIDE)
        check_names([Path(flags.image)], inputs=[flags.board] if given(flags, "board") else [])
    notation = notation_of(game)
    is_quicker_by_idea = notation.is_slow_to_solve and not flags.json and notation.idea(game.start)
    solution = solve(game) if notation.has_a_table and not is_quicker_by_idea else None
    if flags.image:
        _draw(exercise, Path(flags.image), flags.blank)
    if seed is not None and flags.seed is None:
        warn(say("solve.repeat", seed=seed))
    if flags.json:
        print(json.dumps(notation.answer(*_answer(game, solution))))
        return
    if not flags.blank:
        if exercise.title:
            title = shortened(as_one_line(exercise.title), LONGEST_TITLE)
            print(say("solve.title", title=f'"{title}"'))
        print(*_in_words(game, solution), sep="\n")
    if flags.image:
        print(say("more.saved", file=printable(flags.image)))


def _draw(exercise: Exercise, path: Path, blank: bool) -> None:
    load_pygame()
    from gelfand.draw.paper.booklets import warnings
    from gelfand.draw.paper.layout import Style, key_pages, sheet_pages
    from gelfand.draw.paper.png import as_png

    sheets = finish(make_sheets([exercise]))
    [page] = sheet_pages(sheets, Style()) if blank else key_pages(sheets, Style())
    write_files({path: as_png(page)})
    warn(*warnings(sheets, Style()))


class _Answer(NamedTuple):
    """Who wins. Without a full table, there is no remoteness and no best move."""

    outcome: Outcome
    wins: Sequence[Position]
    remoteness: int | None = None
    best: Position | None = None


def _answer(game: Rules, solution: Solution | None) -> _Answer:
    start = game.start
    if solution is None:
        by_idea = notation_of(game).wins_by_the_idea()
        is_winning = by_idea or (game.misere and game.is_ending(start))
        return _Answer("win" if is_winning else "loss", by_idea)
    outcome = solution.outcome(start)
    wins = solution.winning_moves(start)
    if not fits_induction(game):
        return _Answer(outcome, wins)
    return _Answer(outcome, wins, solution.remoteness(start), solution.best_move(start))


def _in_words(game: Rules, solution: Solution | None) -> Iterator[str]:
    notation = notation_of(game)
    answer = _answer(game, solution)
    yield describe.summary(game, terse=True)
    if notation.has_cells:  # so that the names of the moves can be read
        yield from notation.position(game.start)
    yield from describe.who_wins(game, *answer)
    yield from describe.why(game, answer.wins)
    if solution is None:
        return
    if rule := notation.assumed_ending():
        picture = notation.position(_ending_of_best_play(game, solution))
        yield from ("", rule, say("assumed.example"), *picture)
    chart = []
    if fits_induction(game):
        chart = list(notation.chart(solution.outcome))
    elif not game.is_ending(game.start):
        yield say("solve.no_length", high=MAX_INDUCTION_SIDE)
    if chart and not _would_wrap(chart):
        yield from ("", *chart, "", tell(game, "solve.legend"))
    else:
        yield tell(game, "solve.no_chart")


def _ending_of_best_play(game: Rules, solution: Solution) -> Position:
    position = game.start
    while not game.is_ending(position):
        wins = solution.winning_moves(position)
        if wins:
            position = min(wins, key=solution.remoteness)
        else:
            position = max(game.played_moves(position), key=solution.remoteness)
    return position


def _would_wrap(lines: list[str]) -> bool:
    is_terminal = bool(sys.stdout) and sys.stdout.isatty()
    return is_terminal and max(map(len, lines)) >= shutil.get_terminal_size().columns
