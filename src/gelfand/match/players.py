"""Each of COM's levels is a function from the game so far to a move."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import takewhile
from math import sqrt
from random import Random

from gelfand.boards.square import Square
from gelfand.game import Position
from gelfand.match.analysis import Analysis
from gelfand.match.slices import Sliced

Path = Sequence[Position]  # from the start to where the piece stands
Player = Callable[[Analysis, Path, Random], Position]

DIAGONAL_CORNER = 5
SIGHT_FACTORS = {"easy": 0.35, "medium": 1.35, "hard": 2.3}


def perfect(analysis: Analysis, path: Path, rng: Random) -> Position:
    return analysis.solution.best_move(path[-1])


def tricky(analysis: Analysis, path: Path, rng: Random) -> Position:
    """Win if that is possible, and otherwise try each kind of move in turn."""
    own_plies = range(len(path) - 2, 0, -2)
    used = [analysis.game.kind_of_move(path[ply - 1], path[ply]) for ply in own_plies]
    alike = rng.choice(tricky_choices(analysis, path[-1], used))
    return rng.choice(alike)


def tricky_choices(
    analysis: Analysis, position: Position, used: Iterable[Hashable]
) -> list[list[Position]]:
    """List the moves that `tricky` may play, grouped by their kind.

    It picks a kind first, and then a move of that kind.
    """
    if win := analysis.quickest_win(analysis.game.played_moves(position)):
        return [[win]]
    times = Counter(used)
    kinds: dict[Hashable, list[Position]] = {}
    for move in analysis.ask(_prolonging_moves, position).finish():
        kinds.setdefault(analysis.game.kind_of_move(position, move), []).append(move)
    least = min(times[kind] for kind in kinds)
    return [alike for kind, alike in kinds.items() if times[kind] == least]


def _prolonging_moves(analysis: Analysis, position: Position) -> Sliced[Sequence[Position]]:
    """List the moves after which the game cannot end at once, or else those that do not end it.

    None of them gives a draw away.
    """
    moves = [move for move in analysis.moves(position) if not analysis.is_mistake(position, move)]
    ends = analysis.endings
    going_on = [move for move in moves if move not in ends]
    prolonging = []
    for move in going_on:
        if ends.isdisjoint(analysis.moves(move)):
            prolonging.append(move)
        yield
    return prolonging or going_on or moves


def is_ready(level: str, analysis: Analysis, position: Position) -> bool:
    """Say whether that level would answer at once. If not, start on what it needs."""
    if level == "tricky" and analysis.ready:  # it has no use for the best try
        has_a_win = analysis.outcome(position) == "win"
        return has_a_win or analysis.ask(_prolonging_moves, position).done
    return analysis.has_best_move(position)


def _sight(level: str, analysis: Analysis) -> int:
    """Return how many moves ahead this level sees in this game."""
    return max(1, round(SIGHT_FACTORS[level] * sqrt(analysis.longest)))


def short_sighted(level: str) -> Player:
    """Make a player who plays well once the end is in sight, and at random until then.

    Sight grows with the square root of the longest well-played game, which keeps the levels apart
    in large games too. A search that many moves deep would settle exactly the moves of lower
    remoteness, so the solution stands in for the search. Everyone sees one move ahead.
    """

    def player(analysis: Analysis, path: Path, rng: Random) -> Position:
        moves = analysis.game.moves(path[-1])
        sight = _sight(level, analysis)
        unclear = [
            move
            for move in moves
            if analysis.moves_left(move) >= sight or analysis.outcome(move) == "draw"
        ]
        win = analysis.quickest_win(moves)
        sees_a_win = win and analysis.moves_left(win) < sight
        if sees_a_win or not unclear:
            return perfect(analysis, path, rng)
        return rng.choice(unclear)

    return player


def diagonal(analysis: Analysis, path: Path, rng: Random) -> Position:
    """Keep to the long diagonal until the last corner. This strategy is tempting, and wrong."""
    file, rank = path[-1]
    goal = next(analysis.game.positions_from_end())
    if min(file, rank) > goal.file - DIAGONAL_CORNER:
        return perfect(analysis, path, rng)
    if file < rank:
        return Square(file + 1, rank)
    if rank < file:
        return Square(file, rank + 1)
    return Square(file + 1, rank + 1)


LEVELS: dict[str, Player] = {
    **{level: short_sighted(level) for level in SIGHT_FACTORS},
    "perfect": perfect,
    "tricky": tricky,
    "diagonal": diagonal,
}
FLAWLESS = "perfect", "tricky"
HARDER = {
    "easy": "medium",
    "medium": "hard",
    "hard": "perfect",
    "perfect": "tricky",
    "diagonal": "perfect",
}


def easier(level: str, analysis: Analysis) -> str:
    """Find the next level down that cannot see this whole game from its first move, if any."""
    length = analysis.moves_left(analysis.game.start)
    below = list(takewhile(lambda each: each != level, SIGHT_FACTORS))
    for candidate in reversed(below):
        if _sight(candidate, analysis) <= length - 2:
            return candidate
    return ""
