"""`gelfand solve`: who wins a board, in words or as JSON."""

import json
import shutil
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from gelfand.boards.walls import MAX_SIDE
from gelfand.cli import choose
from gelfand.cli.graphics import load_pygame
from gelfand.cli.streams import warn
from gelfand.coach.sheets import Exercise, make_sheets
from gelfand.match.slices import finish
from gelfand.solver import MAX_INDUCTION_SIDE, Solution, fits_induction, solve
from gelfand.storage.files import check_names, deliver
from gelfand.text.catalogue import say
from gelfand.text.errors import BadInput, printable, quote
from gelfand.words import describe
from gelfand.words.choose import notation_of, tell


def run(flags: Namespace) -> None:
    if flags.blank and flags.image is None:
        raise BadInput("blank_alone")
    if flags.image is not None and not flags.image.lower().endswith(".png"):
        raise BadInput("image_name", text=quote(flags.image))
    size, file = choose.size_or_file(flags.board)
    board, grid = choose.before_scattering(flags, size, file, MAX_SIDE)
    seed = choose.seed(flags)
    code = choose.code(flags, size, board, seed)
    board = choose.scattered(board, code)
    if flags.image:
        if not fits_induction(board):
            raise BadInput("image_size", high=MAX_INDUCTION_SIDE)
        check_names([Path(flags.image)], inputs=[file] if file else [])
        _draw(Exercise(board, grid.title, code), Path(flags.image), flags.blank)
    solution = solve(board)
    if seed is not None and flags.seed is None:
        warn(say("solve.repeat", seed=seed))
    if flags.json:
        print(as_json(solution))
        return
    if not flags.blank:
        if grid.title:
            print(say("solve.title", title=quote(grid.title, longest=200)))
        print(*in_words(solution), sep="\n")
    if flags.image:
        print(say("more.saved", file=printable(flags.image)))


def _draw(exercise: Exercise, path: Path, blank: bool) -> None:
    load_pygame()
    from gelfand.paper.booklets import warnings
    from gelfand.paper.layout import Style, key_pages, sheet_pages
    from gelfand.paper.png import as_png

    sheets = finish(make_sheets([exercise]))
    [page] = sheet_pages(sheets, Style()) if blank else key_pages(sheets, Style())
    deliver({path: as_png(page)})
    warn(*warnings(sheets, Style()))


def as_json(solution: Solution) -> str:
    board = solution.board
    square = board.start
    exact = fits_induction(board)
    best = solution.best_move(square) if exact else None
    wins = solution.winning_moves(square)
    remoteness = solution.remoteness(square) if exact else None
    answer = notation_of(board).answer(solution.is_winning(square), wins, remoteness, best)
    return json.dumps(answer)


def in_words(solution: Solution) -> Iterator[str]:
    board = solution.board
    square = board.start
    outcome = "wins" if solution.is_winning(square) else "loses"
    yield describe.summary(board, terse=True)
    if not board.moves(square):
        yield tell(board, f"solve.over.{outcome}", position=square)
    else:
        opening = "from" if square.file or square.rank else "first"
        yield tell(board, f"solve.{opening}.{outcome}", position=square)
        wins = solution.winning_moves(square)
        if wins:
            by = tell(board, "solve.by", count=len(wins), moves=describe.first_moves(board, wins))
            yield by[0].upper() + by[1:]  # it may begin with the move
        if fits_induction(board):
            best = solution.best_move(square)
            length = solution.remoteness(square)
            if best and len(wins) != 1:
                yield tell(
                    board, f"solve.best.{outcome}", move=notation_of(board).move(square, best)
                )
            yield say("solve.length", count=length)
        else:
            yield say("solve.no_length", high=MAX_INDUCTION_SIDE)
    chart = str(solution)
    width = max(map(len, chart.splitlines()))
    wraps = sys.stdout and sys.stdout.isatty() and width >= shutil.get_terminal_size().columns
    if not wraps and fits_induction(board):
        yield ""
        yield chart
        yield ""
        yield tell(board, "solve.legend")
    else:
        yield say("solve.no_chart")
