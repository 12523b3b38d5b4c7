"""This module finds the game that `solve` or `sheet` is asked about."""

from argparse import Namespace

from gelfand.board import Board
from gelfand.cli.streams import warn
from gelfand.coach.sheets import Exercise
from gelfand.flags import choose
from gelfand.match.setup.scatter import walled


def exercise_of(flags: Namespace, name: str | None, seed: int | None, largest: int) -> Exercise:
    """Return the game that a size, a file or the flags name, with any walls that `seed` gives."""
    size, file = choose.size_or_file(name)
    game, grid = choose.game_from_flags(flags, size, file, largest)
    warn(*grid.warnings)
    if isinstance(game, Board) and (code := choose.code(flags, size, game, seed)):
        return Exercise(walled(game, code.percent, code.number), grid.title, code)
    return Exercise(game, grid.title)
