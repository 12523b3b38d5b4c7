"""Flags in, exit status out: 0 for done, 2 for bad input, 1 for anything else.

Each way of running imports its own modules when it starts, so that none waits for the others'.
"""

import sys
from collections.abc import Sequence
from contextlib import suppress

from gelfand.cli import streams
from gelfand.cli.flags import parse
from gelfand.text import catalogue
from gelfand.text.errors import BadInput, Problem, reason
from gelfand.text.language import system_language


def main(arguments: Sequence[str] | None = None) -> int:
    streams.forgive_encodings()
    catalogue.speak(system_language())
    try:
        try:
            flags = parse(sys.argv[1:] if arguments is None else arguments)
            if flags.lang:
                catalogue.speak(flags.lang)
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
        finally:
            print(end="", flush=True)  # so that a failure to write is met here
    except Problem as problem:
        return _fail(problem)
    except KeyboardInterrupt:
        return _fail(Problem("interrupted"))
    except OSError as error:
        streams.abandon_output()
        if not isinstance(error, BrokenPipeError):  # a reader that has heard enough is no failure
            return _fail(Problem("system", reason=reason(error)))
    return 0


def _fail(problem: Problem) -> int:
    print(f"gelfand: {problem.phrase}", file=sys.stderr)
    return 2 if isinstance(problem, BadInput) else 1
