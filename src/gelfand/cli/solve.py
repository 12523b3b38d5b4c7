"""`gelfand solve`: who wins a board, in words or as JSON."""

import json
import shutil
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from gelfand.cli import choose
from gelfand.cli.graphics import load_pygame
from gelfand.coach.sheets import Exercise, Page
from gelfand.game import describe
from gelfand.rules.walls import MAX_SIDE
from gelfand.solver import MAX_INDUCTION_SIDE, Solution, fits_induction, solve
from gelfand.storage.files import deliver
from gelfand.text.catalogue import say
from gelfand.text.errors import BadInput, printable, quote


def run(flags: Namespace) -> None:
    if flags.blank and flags.image is None:
        raise BadInput("blank_alone")
    if flags.image is not None and not flags.image.lower().endswith(".png"):
        raise BadInput("image_name", text=quote(flags.image))
    size, file = choose.size_or_file(flags.board)
    board, grid = choose.before_scattering(flags, size, file, MAX_SIDE)
    seed = choose.seed(flags)
    board = choose.scattered(board, flags, seed)
    if flags.image and not fits_induction(board):
        raise BadInput("image_size", high=MAX_INDUCTION_SIDE)
    solution = solve(board)
    if flags.image:
        load_pygame()
        from gelfand.view.worksheet import as_png

        page = Page(1, [Exercise(board, grid.title)], seed)
        deliver({Path(flags.image): as_png(page, key=not flags.blank)})
    if seed is not None and flags.seed is None:
        print(f"gelfand: {say('solve.repeat', seed=seed)}", file=sys.stderr)
    if flags.json:
        print(as_json(solution))
        return
    if not flags.blank:
        if grid.title:
            print(say("solve.title", title=quote(grid.title, longest=200)))
        print(*in_words(solution), sep="\n")
    if flags.image:
        print(say("more.saved", file=printable(flags.image)))


def as_json(solution: Solution) -> str:
    board = solution.board
    square = board.start
    exact = fits_induction(board)
    best = solution.best_move(square) if exact else None
    return json.dumps(
        {
            "files": board.files,
            "ranks": board.ranks,
            "piece": board.piece,
            "misere": board.misere,
            "square": str(square),
            "winning": solution.is_winning(square),
            "winning_moves": [str(move) for move in solution.winning_moves(square)],
            "remoteness": solution.remoteness(square) if exact else None,
            "best_move": None if best is None else str(best),
        }
    )


def in_words(solution: Solution) -> Iterator[str]:
    board = solution.board
    square = board.start
    outcome = "wins" if solution.is_winning(square) else "loses"
    yield describe.summary(board, terse=True)
    if not board.moves(square):
        yield say(f"solve.over.{outcome}", square=square)
    else:
        opening = "from" if square.file or square.rank else "first"
        yield say(f"solve.{opening}.{outcome}", square=square)
        wins = solution.winning_moves(square)
        if wins:
            yield say("solve.by", count=len(wins), moves=describe.listed(wins))
        if fits_induction(board):
            best = solution.best_move(square)
            length = solution.remoteness(square)
            if len(wins) != 1:
                yield say(f"solve.best.{outcome}", move=best)
            yield say("solve.length", count=length)
        else:
            yield say("solve.no_length", high=MAX_INDUCTION_SIDE)
    width = len(str(board.ranks)) + 2 * board.files + 2
    wraps = sys.stdout and sys.stdout.isatty() and width > shutil.get_terminal_size().columns
    if not wraps and fits_induction(board):
        yield ""
        yield str(solution)
        yield ""
        yield say("solve.legend")
    else:
        yield say("solve.no_chart")
