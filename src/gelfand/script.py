"""`main` runs the whole program on a game that a script has made."""

import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from gelfand.board import Board
from gelfand.game import Game, Rules
from gelfand.games.prepare import ready_to_show
from gelfand.support.errors import BadInput, Problem, printable, quote
from gelfand.support.tracebacks import hide_our_frames, is_from_own_function
from gelfand.support.typed import as_one_line, drawable

LONGEST_RULES = 600  # characters


@hide_our_frames
def main(
    board: Board | Game, args: Iterable[str] | None = None, *, rules: str | None = None
) -> None:
    """Run the `gelfand` command on this game. If that fails, raise SystemExit with its status.

    `args` is a list of flags, and defaults to the script's own. `rules` says how one moves.
    """
    # The command line is slow to import, and the rest of the library does not need it.
    from gelfand.cli import fail, read_flags, run, status_of

    try:
        flags = read_flags(_as_words(args), script=_script_name())
        # This calls the script's functions, so it stands outside `status_of`, which would take
        # an OSError of theirs for a failure to write.
        flags.script_game = ready_to_show(board, _as_sentences(rules))
        if flags.command == "play":
            _check_level(flags.level, flags.script_game)
    except BadInput as problem:
        if is_from_own_function(problem):
            raise
        status = fail(problem)
    except KeyboardInterrupt:
        status = fail(Problem("interrupted"))
    except SystemExit as end:
        if end.code:
            raise
        return  # from --help or --version
    else:
        status = status_of(partial(run, flags))
    if status:
        raise SystemExit(status)


def _command_line() -> list[str]:
    """Return the script's name and flags. A notebook has none, except while `%run` runs a file."""
    running = getattr(sys.modules["__main__"], "__file__", "")
    if "ipykernel" in sys.modules and Path(running).name != Path(sys.argv[0]).name:
        return [""]  # `sys.argv` is the kernel's
    return sys.argv


def _script_name() -> str:
    return printable(Path(_command_line()[0]).name) or "gelfand"


def _as_words(args: Iterable[str] | None) -> list[str]:
    if args is None:
        return _command_line()[1:]
    if isinstance(args, str) or not isinstance(args, Iterable):
        raise BadInput("script_args", text=quote(args))
    return [str(arg) for arg in args]


def _check_level(level: str | None, game: Rules) -> None:
    from gelfand.match.match import levels_for

    levels = levels_for(game)
    if level and level not in levels:
        raise BadInput("script_level", level=level, levels=", ".join(levels))


def _as_sentences(rules: str | None) -> str:
    """Return the script's rules as one line that ends as a sentence does."""
    if not isinstance(rules, str | None):
        raise BadInput("script_rules", text=quote(rules), high=LONGEST_RULES)
    words = as_one_line(rules or "")
    if len(words) > LONGEST_RULES:
        raise BadInput("script_rules", text=quote(rules), high=LONGEST_RULES)
    full_stop = "." if drawable(words)[-1:].isalnum() else ""  # who wins is said next
    return words + full_stop
