"""Grundy values: the size of the Nim pile that a position is worth, in a sum of games."""

from itertools import count

from gelfand.board import Board
from gelfand.square import Square


def grundy_values(board: Board) -> dict[Square, int]:
    """Each square's value is the least number that none of its moves has. So 0 is a safe square."""
    values: dict[Square, int] = {}
    for square in board.squares_from_goal():
        taken = {values[move] for move in board.moves(square)}
        values[square] = next(value for value in count() if value not in taken)
    return values
