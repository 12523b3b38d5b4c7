"""This module names the files that hold a script's games and marks.

A function cannot be stored, so these files say nothing of the rules. They are named after a
fingerprint of the moves, and only a script that has the same moves ever looks for them.
"""

from functools import lru_cache
from hashlib import sha256

from gelfand.board import Board
from gelfand.game import Rules
from gelfand.games.classics.classic import Classic
from gelfand.games.classics.growing import GrowingPiles
from gelfand.games.graph import Graph
from gelfand.games.prepare import has_own_moves

SCRIPT_PREFIX = "script-"


def needs_its_script(game: Rules) -> bool:
    """Say whether no file can describe this game."""
    is_built_in = isinstance(game, Graph) and isinstance(game.game, Classic | GrowingPiles)
    return has_own_moves(game) and not is_built_in


def prefix(game: Rules) -> str:
    """Return how the names of this game's files begin."""
    if isinstance(game, Graph):
        return f"script-{game.fingerprint[:16]}"
    assert isinstance(game, Board)
    return f"script-{_fingerprint(game)[:16]}"


@lru_cache(maxsize=1)
def _fingerprint(board: Board) -> str:
    digest = sha256(f"{board.to_text()} {board.start} {board.misere}".encode())
    numbers = {square: number for number, square in enumerate(board.positions_from_end())}
    for square in numbers:
        digest.update(str(sorted(numbers[move] for move in board.moves(square))).encode())
    return digest.hexdigest()
