"""Grundy values: the size of the Nim pile that a position is worth, in a sum of games."""

from itertools import count

from gelfand.game import Position, Rules


def grundy_values(game: Rules) -> dict[Position, int]:
    """A position's value is the least number that none of its moves has. So 0 means safe."""
    values: dict[Position, int] = {}
    for position in game.positions_from_end():
        taken = {values[move] for move in game.moves(position)}
        values[position] = next(value for value in count() if value not in taken)
    return values
