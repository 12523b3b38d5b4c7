"""Flags in, exit status out: 0 for done, 2 for bad input, 1 for anything else.

Each way of running imports its own modules when it starts, so that none waits for the others'.
"""

import os
import shutil
import sys
import warnings
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from gelfand import boardfile, console, words
from gelfand.board import MAX_SIDE, Board, Square
from gelfand.draft import Draft, playable
from gelfand.errors import BadInput, Problem, printable, quote, reason
from gelfand.flags import parse, parse_percent
from gelfand.game import PERSON, Game
from gelfand.language import system_language
from gelfand.sizes import USUAL_SIZE, looks_like_size, parse_size
from gelfand.solver import MAX_INDUCTION_SIDE, fits_induction, solve

GAME_FLAGS = "size", "board", "first", "second", "level", "piece", "misere", "walls"


def main(arguments: Sequence[str] | None = None) -> int:
    console.forgive_encodings()
    words.speak(system_language())
    try:
        try:
            flags = parse(sys.argv[1:] if arguments is None else arguments)
            if flags.lang:
                words.speak(flags.lang)
            if flags.solving:
                _solve(flags)
            else:
                with suppress(KeyboardInterrupt):  # an ordinary way to leave a game
                    _play(flags)
        finally:
            print(end="", flush=True)  # so that a failure to write is met here
    except Problem as problem:
        return _fail(problem)
    except KeyboardInterrupt:
        return _fail(Problem("interrupted"))
    except OSError as error:
        console.abandon_output()
        if not isinstance(error, BrokenPipeError):  # a reader that has heard enough is no failure
            return _fail(Problem("system", reason=reason(error)))
    return 0


def _fail(problem: Problem) -> int:
    print(f"gelfand: {problem.phrase}", file=sys.stderr)
    return 2 if isinstance(problem, BadInput) else 1


def _play(flags: Namespace) -> None:
    chosen = [name for name in GAME_FLAGS if getattr(flags, name) not in (None, False)]
    if flags.resume and (chosen or flags.text):  # a saved game brings its own rules and players
        raise BadInput("conflict", flag="--resume", other=f"--{chosen[0] if chosen else 'text'}")
    rng = Random(flags.seed)
    draft = _draft(flags, rng.getrandbits(32))
    if flags.text:
        from gelfand import terminal

        terminal.play(draft.game(), rng)
    else:
        _open_window(flags, rng, draft, draft.game() if chosen else None)


def _draft(flags: Namespace, seed: int) -> Draft:
    draft = Draft(seed)
    draft.piece, draft.misere = flags.piece or "pawn", flags.misere
    if flags.size is not None:
        draft.size = parse_size(flags.size)
    if flags.walls is not None:
        draft.percent = parse_percent(flags.walls)
    if flags.board is not None:
        if flags.walls is not None:
            raise BadInput("conflict", flag="--walls", other="--board")
        draft.adopt(playable(flags.board))
    other = {"com": "man", "man": "com"}
    first = flags.first or other[flags.second or "man"]
    for seat, kind in enumerate((first, flags.second or other[first])):
        draft.seat(seat, PERSON if kind == "man" else flags.level or "perfect")
    return draft


def _quiet_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    warnings.filterwarnings("ignore", ".*pkg_resources")


def _open_window(flags: Namespace, rng: Random, draft: Draft, game: Game | None) -> None:
    _quiet_pygame()
    from gelfand import ui
    from gelfand.screens.app import App
    from gelfand.storage.folder import usual_path

    app = App(rng, usual_path(), hints=not flags.no_hints, language=flags.lang or "")
    ui.run(app, draft, game, flags.resume)


def _solve(flags: Namespace) -> None:
    from gelfand import report

    if flags.blank and flags.image is None:
        raise BadInput("blank_alone")
    if flags.image is not None and not flags.image.lower().endswith(".png"):
        raise BadInput("image_name", text=quote(flags.image))
    board = _board_to_solve(flags.board, flags.piece or "pawn", flags.misere)
    square = board.start if flags.square is None else board.check(Square.parse(flags.square))
    if flags.image and not fits_induction(board):
        raise BadInput("image_size", high=MAX_INDUCTION_SIDE)
    solution = solve(board)
    if flags.image:
        _quiet_pygame()
        from gelfand.view.handout import write_handout

        write_handout(Path(flags.image), board, square, None if flags.blank else solution)
    if flags.json:
        print(report.as_json(solution, square))
        return
    if not flags.blank:
        print(*report.in_words(solution, square, shutil.get_terminal_size().columns), sep="\n")
    if flags.image:
        print(words.say("more.saved", file=printable(flags.image)))


def _board_to_solve(name: str | None, piece: str, misere: bool) -> Board:
    if name is None or looks_like_size(name):
        size = USUAL_SIZE[piece] if name is None else parse_size(name, 1, MAX_SIDE)
        return Board(*size, piece=piece, misere=misere)
    if name != boardfile.STANDARD_INPUT and not os.path.lexists(name):
        raise BadInput("size_or_file", text=quote(name, longest=200))
    return boardfile.load(name, piece, misere)
