"""Nim: take any number of counters from one pile. Whoever takes the last one wins."""

from gelfand import Game, main


def nim(piles):
    for i, pile in enumerate(piles):
        for left in range(pile):
            yield (*piles[:i], left, *piles[i + 1 :])


main(Game((3, 4, 5), nim), rules="Take any number from one pile.")
