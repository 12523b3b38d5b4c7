"""Flags in, exit status out: 0 for done, 2 for bad input, 1 for anything else."""

import argparse
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from gelfand import __version__
from gelfand.draft import Draft
from gelfand.errors import BadInput, Problem
from gelfand.game import Game
from gelfand.sizes import parse_size


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="gelfand")
    parser.add_argument("--size", help="squares a side, 2 to 100")
    parser.add_argument("--first", type=str.lower, choices=("com", "man"), help="who starts")
    parser.add_argument("--version", action="version", version=f"gelfand {__version__}")
    flags = parser.parse_args(arguments)
    try:
        draft = Draft()
        if flags.size is not None:
            draft.resize(*parse_size(flags.size))
        if flags.first == "man":
            draft.seats = draft.seats[::-1]
        with suppress(KeyboardInterrupt):
            _window(draft.game() if flags.size or flags.first else None)
    except Problem as problem:
        print(f"gelfand: {problem.phrase}", file=sys.stderr)
        return 2 if isinstance(problem, BadInput) else 1
    return 0


def _window(game: Game | None) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    warnings.filterwarnings("ignore", ".*pkg_resources")
    from gelfand import ui
    from gelfand.screens.app import App

    ui.run(App(Random()), game)
