"""COM's levels. Each is a function from a position to a move."""

from collections.abc import Callable
from random import Random

from gelfand.analysis import Analysis
from gelfand.board import Square

Player = Callable[[Analysis, Square, Random], Square]


def perfect(analysis: Analysis, square: Square, rng: Random) -> Square:
    move = analysis.solution.best_move(square)
    assert move is not None, "no one is asked to move once the game is over"
    return move


LEVELS: dict[str, Player] = {"perfect": perfect}
