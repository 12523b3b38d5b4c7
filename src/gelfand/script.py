"""The whole game, for a board that a script has made."""

import sys
from collections.abc import Iterable

from gelfand.board import Board, has_own_moves
from gelfand.playable.table import playable
from gelfand.solver import MAX_INDUCTION_SIDE, MAX_INDUCTION_STRIP, fits_induction
from gelfand.text.errors import BadInput, printable, quote

LONGEST_RULES = 600  # characters


def main(board: Board, args: Iterable[str] | None = None, *, rules: str | None = None) -> None:
    """Run the `gelfand` command on this board. If that fails, raise SystemExit with its status.

    `args` is a list of flags, and defaults to the script's own. `rules` says how one moves.
    """
    from gelfand.cli import fail, run  # slow to load, and of no use to the rest of the library

    if args is None:
        args = [] if "ipykernel" in sys.modules else sys.argv[1:]  # a notebook's are its kernel's
    try:
        if isinstance(args, str) or not isinstance(args, Iterable):
            raise BadInput("script_args", text=quote(args))
        status = run([str(arg) for arg in args], board=_as_told(board, rules))
    except BadInput as problem:
        status = fail(problem)
    except SystemExit as end:
        if end.code:
            raise
        return  # from --help or --version
    if status:
        raise SystemExit(status)


def _as_told(board: Board, rules: str | None) -> Board:
    if not isinstance(board, Board):
        raise BadInput("not_a_board", text=type(board).__name__)
    if has_own_moves(board) and not fits_induction(board):
        raise BadInput("too_big_for_own_moves", high=MAX_INDUCTION_SIDE, strip=MAX_INDUCTION_STRIP)
    if not isinstance(rules, str | None):
        raise BadInput("script_rules", text=quote(rules), high=LONGEST_RULES)
    words = " ".join((rules or "").split())
    if len(words) > LONGEST_RULES:
        raise BadInput("script_rules", text=quote(rules), high=LONGEST_RULES)
    full_stop = "." if words[-1:].isalnum() else ""  # who wins is said next
    return playable(board).retold(board.told_in, printable(words) + full_stop)
