"""`gelfand sheet`: worksheets for a class, and their key."""

import sys
from argparse import Namespace
from pathlib import Path

from gelfand.cli import choose
from gelfand.coach.sheets import LONGEST_TASK, MOST_COPIES, MOST_TASK_LINES, Exercise, make_sheets
from gelfand.game.slices import finish
from gelfand.storage.files import check_names, deliver, key_beside
from gelfand.text.catalogue import say
from gelfand.text.errors import BadInput, printable, quote


def run(flags: Namespace) -> None:
    if not flags.out.lower().endswith(".pdf"):
        raise BadInput("sheet_name", text=quote(flags.out))
    if flags.copies is not None and not 1 <= flags.copies <= MOST_COPIES:
        raise BadInput("number", flag="--copies", text=quote(flags.copies), high=MOST_COPIES)
    if len(flags.task) > LONGEST_TASK or flags.task.count("\n") >= MOST_TASK_LINES:
        raise BadInput("task_too_long", high=LONGEST_TASK, lines=MOST_TASK_LINES)
    paths = Path(flags.out), key_beside(Path(flags.out))
    check_names(paths, inputs=flags.boards)
    seed = choose.seed(flags)
    exercises = [_exercise(flags, name, seed) for name in flags.boards or [None]]
    percent_per_copy = choose.percent(flags) if flags.copies else 0
    sheets = finish(make_sheets(exercises, flags.copies or 1, percent_per_copy, seed))

    from gelfand.paper.booklets import booklets, unprintable  # the PDF library is slow to load
    from gelfand.paper.layout import Style

    style = Style(flags.paper, " ".join(flags.title.split()), flags.task)
    deliver(dict(zip(paths, finish(booklets(sheets, style)), strict=True)))
    for number, exercise in enumerate(exercises, 1):
        print(f"{number}. {printable(exercise.title_line)}")
    for path in paths:
        print(say("more.saved", file=printable(path)))
    if seed is not None:
        print(say("sheet.repeat", seed=seed))
    if weak := sum(exercise.weak for sheet in sheets for exercise in sheet.exercises):
        print(f"gelfand: {say('sheet.weak', count=weak)}", file=sys.stderr)
    if warning := unprintable(sheets[0], style):
        print(f"gelfand: {warning}", file=sys.stderr)


def _exercise(flags: Namespace, name: str | None, seed: int | None) -> Exercise:
    """With --copies, the walls of --walls are left for each copy to draw."""
    size, file = choose.size_or_file(name)
    board, grid = choose.before_scattering(flags, size, file)
    code = choose.code(flags, size, board, None if flags.copies else seed)
    return Exercise(choose.scattered(board, code), grid.title, code)
