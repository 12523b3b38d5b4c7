"""Fibonacci Nim: take at most twice as many counters as the other player has just taken.

The pile alone does not say what may be taken, so a position is a pair: the counters that are left,
and the most that may be taken now. Try other piles. From which does the second player win?
"""

from gelfand import Game, main

PILE = 20


def moves(position):
    left, most = position
    for taken in range(1, most + 1):
        yield left - taken, min(2 * taken, left - taken)


def show(position):
    left, most = position
    return f"{left} left\ntake 1-{most}" if left else "none left"


main(
    Game((PILE, PILE - 1), moves, show=show),
    rules="Take any number at first, but not all. After that, take at most twice the last take.",
)
