"""The command line exits with 0 when it is done, 2 for bad input and 1 for any other failure."""

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress

from gelfand.cli import streams
from gelfand.cli.flags import parse
from gelfand.cli.graphics import load_pygame
from gelfand.flags.grammar import dropped
from gelfand.support import catalogue
from gelfand.support.errors import BadInput, Problem, printable, reason
from gelfand.support.language import system_language
from gelfand.support.platforms import has_console, is_closed_pipe, native_alert


def main(arguments: Sequence[str] | None = None, by_icon: bool = False) -> int:
    words = sys.argv[1:] if arguments is None else arguments
    return status_of(lambda: run(read_flags(words)), by_icon)


def read_flags(arguments: Sequence[str], script: str = "") -> Namespace:
    """Read a command line and switch to its language. `script` names the script, if one runs it."""
    streams.forgive_encodings()
    catalogue.speak(system_language())
    flags = parse(arguments, script)
    if flags.lang:
        catalogue.speak(flags.lang)
    streams.warn(*dropped(flags))
    return flags


def run(flags: Namespace) -> None:
    """Import only the command that is asked for, so that it starts sooner, and run it."""
    if flags.command == "sheet":
        from gelfand.cli import sheet

        sheet.run(flags)
    elif flags.command == "solve":
        from gelfand.cli import solve

        solve.run(flags)
    else:
        from gelfand.cli import play

        with suppress(KeyboardInterrupt):  # an ordinary way to leave a game
            play.run(flags)


def status_of(command: Callable[[], None], by_icon: bool = False) -> int:
    """Run a command, report whatever stops it, and return the exit status."""
    try:
        try:
            command()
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
            from gelfand.draw.window.alert import alert

            alert(title, message)
    return 2 if isinstance(problem, BadInput) else 1
