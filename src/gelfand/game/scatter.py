"""Random walls that always leave a way to the goal."""

from random import Random

from gelfand import Board, Square
from gelfand.engine.survey import directions

MAX_PERCENT = 40


def scatter(board: Board, percent: int, seed: int) -> set[Square]:
    """Walls on that share of an open board, or on as many squares as the way through leaves free.

    The way is laid first: on a narrow board, reshuffling until there is one would never end.
    With the same seed, a higher percentage adds to the walls of a lower one.
    """
    if not percent:
        return set()
    rng, files, ranks = Random(seed), board.files, board.ranks
    left, up, right = directions(board)
    ups = rng.randrange(min(files, ranks))
    steps = [up] * ups + [right] * (files - 1 - ups) + [left] * (ranks - 1 - ups)
    rng.shuffle(steps)
    way = [(0, 0)]
    for file, rank in steps:
        way.append((way[-1][0] + file, way[-1][1] + rank))
    free = sorted(set(board.squares_from_goal()).difference(way))
    rng.shuffle(free)
    return set(free[: round(files * ranks * percent / 100)])
