"""Flags in, exit status out: 0 for done, 2 for bad input, 1 for anything else."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from gelfand.board import Board
from gelfand.cli import play, sheet, solve, streams
from gelfand.cli.flags import BOARD_FLAGS, dropped, given, parse
from gelfand.cli.graphics import load_pygame
from gelfand.system.platforms import has_console, is_closed_pipe, native_alert
from gelfand.text import catalogue
from gelfand.text.errors import BadInput, Problem, printable, quote, reason
from gelfand.text.language import system_language


def main(arguments: Sequence[str] | None = None, by_icon: bool = False) -> int:
    return run(sys.argv[1:] if arguments is None else arguments, by_icon)


def run(arguments: Sequence[str], by_icon: bool = False, board: Board | None = None) -> int:
    """`board` is a script's, and takes the place of the board flags."""
    streams.forgive_encodings()
    catalogue.speak(system_language())
    try:
        try:
            flags = parse(arguments)
            if flags.lang:
                catalogue.speak(flags.lang)
            flags.script_board = board
            if board:
                _refuse_other_boards(flags)
            streams.warn(*dropped(flags))
            if flags.command == "sheet":
                sheet.run(flags)
            elif flags.command == "solve":
                solve.run(flags)
            else:
                with suppress(KeyboardInterrupt):  # an ordinary way to leave a game
                    play.run(flags)
        finally:
            print(end="", flush=True)  # so that a failure to write is met here
    except Problem as problem:
        return fail(problem, by_icon)
    except KeyboardInterrupt:
        return fail(Problem("interrupted"), by_icon)
    except OSError as error:
        streams.abandon_output()
        if not is_closed_pipe(error):  # a reader that has heard enough is no failure
            return fail(Problem("system", reason=reason(error)), by_icon)
    except Exception as bug:
        if has_console(by_icon):
            raise
        return fail(Problem("bug", reason=printable(repr(bug))), by_icon)
    return 0


def _refuse_other_boards(flags: Namespace) -> None:
    others = []
    for game in getattr(flags, "games", [flags]):
        names = [name for flag, name in game.typed if flag is None]
        if flags.command == "solve" and flags.board is not None:
            names.append(flags.board)
        others += [*map(quote, names), *given(game, f"next {BOARD_FLAGS} top_left resume lesson")]
    if others:
        raise BadInput("script_flag", flag=others[0])


def main_by_icon() -> int:
    """Run the game when it was started by a double click, and may have no console."""
    return main(by_icon=True)


def fail(problem: Problem, by_icon: bool = False) -> int:
    """Report a problem on the console or else in a dialog, and return the exit status."""
    title = catalogue.say("title.game")
    message = str(problem.phrase)
    if has_console(by_icon):
        streams.warn(message)
    elif not native_alert(title, message):
        with suppress(Problem):  # with no pygame or no display either, nobody can be told
            load_pygame()
            from gelfand.view.alert import alert

            alert(title, message)
    return 2 if isinstance(problem, BadInput) else 1
