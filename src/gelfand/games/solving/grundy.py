"""A position's Grundy value is the size of the Nim pile that it is worth in a sum of games."""

from itertools import count

from gelfand.game import Position, Rules


def grundy_values(game: Rules) -> dict[Position, int]:
    """Give each position the least number that none of its moves has. So 0 means safe."""
    values: dict[Position, int] = {}
    for position in game.positions_from_end():
        taken = {values[move] for move in game.moves(position)}
        values[position] = next(value for value in count() if value not in taken)
    return values
