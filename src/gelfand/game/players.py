"""COM's levels. Each is a function from a position to a move."""

from collections.abc import Callable
from random import Random

from gelfand import Square
from gelfand.game.analysis import Analysis

Player = Callable[[Analysis, Square, Random], Square]

DIAGONAL_CORNER = 5


def perfect(analysis: Analysis, square: Square, rng: Random) -> Square:
    move = analysis.solution.best_move(square)
    assert move is not None, "no one is asked to move once the game is over"
    return move


def short_sighted(keenness: float) -> Player:
    """A player who plays well once the end is in sight, and wanders until then.

    Sight grows with the square root of the board's longest game, which keeps the levels apart on
    large boards too. A search that many moves deep would settle exactly the moves of lower
    remoteness, so the solution stands in for the search. Everyone sees one move ahead.
    """

    def player(analysis: Analysis, square: Square, rng: Random) -> Square:
        solution, moves = analysis.solution, analysis.board.moves(square)
        sight = max(1, round(keenness * analysis.longest**0.5))
        unclear = [move for move in moves if solution.remoteness(move) >= sight]
        sees_a_win = any(move not in unclear for move in solution.winning_moves(square))
        return perfect(analysis, square, rng) if sees_a_win or not unclear else rng.choice(unclear)

    return player


def diagonal(analysis: Analysis, square: Square, rng: Random) -> Square:
    """The tempting, wrong strategy: keep to the long diagonal until the last corner."""
    file, rank = square
    if min(file, rank) >= analysis.board.files - DIAGONAL_CORNER:
        return perfect(analysis, square, rng)
    return Square(file + (file <= rank), rank + (rank <= file))


LEVELS: dict[str, Player] = {
    "easy": short_sighted(0.35),
    "medium": short_sighted(1.35),
    "hard": short_sighted(2.3),
    "perfect": perfect,
    "diagonal": diagonal,
}
EASIER = {"medium": "easy", "hard": "medium", "perfect": "hard", "diagonal": "medium"}
