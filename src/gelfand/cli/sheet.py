"""`gelfand sheet`: worksheets for a class, and their key."""

import sys
from argparse import Namespace
from pathlib import Path

from gelfand.cli import choose
from gelfand.cli.graphics import load_pygame
from gelfand.coach.sheets import MOST_COPIES, Exercise, pages
from gelfand.storage.files import deliver
from gelfand.text.catalogue import say
from gelfand.text.errors import BadInput, printable, quote


def run(flags: Namespace) -> None:
    if not flags.out.lower().endswith(".pdf"):
        raise BadInput("sheet_name", text=quote(flags.out))
    if flags.copies is not None and not 1 <= flags.copies <= MOST_COPIES:
        raise BadInput("number", flag="--copies", text=quote(flags.copies), high=MOST_COPIES)
    percent = choose.percent(flags)
    seed = choose.seed(flags)
    exercises = []
    for name in flags.boards or [None]:
        size, file = choose.size_or_file(name)
        board, grid = choose.before_scattering(flags, size, file)
        if not flags.copies:
            board = choose.scattered(board, flags, seed)
        exercises.append(Exercise(board, grid.title))
    load_pygame()
    from gelfand.view.pdf import Booklets

    booklets = Booklets(flags.paper)
    weak = 0
    percent_per_copy = percent if flags.copies else 0
    for page in pages(exercises, flags.copies or 1, percent_per_copy, seed):
        booklets.add(page)
        weak += sum(exercise.weak for exercise in page.exercises)
    files = booklets.files(Path(flags.out))
    deliver(files)
    for number, exercise in enumerate(exercises, 1):
        print(f"{number}. {printable(exercise.title_line)}")
    for path in files:
        print(say("more.saved", file=printable(path)))
    if seed is not None:
        print(say("sheet.repeat", seed=seed))
    if weak:
        print(f"gelfand: {say('sheet.weak', count=weak)}", file=sys.stderr)
