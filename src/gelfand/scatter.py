"""Random walls that always leave a way to the goal."""

from random import Random

from gelfand.board import UP, UP_LEFT, UP_RIGHT, Square

MAX_PERCENT = 40


def scatter(files: int, ranks: int, percent: int, seed: int) -> set[Square]:
    """Walls on that share of the squares, or on as many as the way through leaves free.

    The way is laid first: on a narrow board, reshuffling until there is one would never end.
    With the same seed, a higher percentage adds to the walls of a lower one.
    """
    if not percent:
        return set()
    rng = Random(seed)
    ups = rng.randrange(min(files, ranks))
    steps = [UP] * ups + [UP_RIGHT] * (files - 1 - ups) + [UP_LEFT] * (ranks - 1 - ups)
    rng.shuffle(steps)
    way = [(0, 0)]
    for file, rank in steps:
        way.append((way[-1][0] + file, way[-1][1] + rank))
    free = sorted({Square(f, r) for f in range(files) for r in range(ranks)}.difference(way))
    rng.shuffle(free)
    return set(free[: round(files * ranks * percent / 100)])
