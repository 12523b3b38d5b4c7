"""Grundy values: the size of the Nim pile that a position is worth, in a sum of games."""

from itertools import count

from gelfand.board import Board
from gelfand.boards.square import Square


def grundy_values(game: Board) -> dict[Square, int]:
    """Each square's value is the least number that none of its moves has. So 0 is a safe square."""
    values: dict[Square, int] = {}
    for position in game.squares_from_goal():
        taken = {values[move] for move in game.moves(position)}
        values[position] = next(value for value in count() if value not in taken)
    return values
