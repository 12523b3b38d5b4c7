"""The game that `solve` or `sheet` is asked about."""

from argparse import Namespace

from gelfand.cli.streams import warn
from gelfand.coach.sheets import Exercise
from gelfand.flags import choose
from gelfand.match.setup.scatter import walled
from gelfand.notation.choose import notation_of
from gelfand.support.errors import BadInput


def exercise_of(flags: Namespace, name: str | None, seed: int | None, largest: int) -> Exercise:
    """Return the game that a size, a file or the flags name, with any walls that `seed` gives."""
    size, file = choose.size_or_file(name)
    try:
        game, grid = choose.game_from_flags(flags, size, file, largest)
    except BadInput as refusal:
        from gelfand.flags.large import past_the_limits

        if large := past_the_limits(flags, refusal):
            return Exercise(large, has_map=False)
        raise
    warn(*grid.warnings)
    board = notation_of(game).board
    if board and (code := choose.code(flags, size, board, seed)):
        return Exercise(walled(board, code.percent, code.number), grid.title, code)
    return Exercise(game, grid.title)
