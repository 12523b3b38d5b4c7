"""Nim as a `Game`, and its well-known solution to compare with."""

from functools import reduce
from operator import xor

from gelfand import Game
from gelfand.games.graph import graph_of


def takes(piles):
    for index, pile in enumerate(piles):
        for left in range(pile):
            yield (*piles[:index], left, *piles[index + 1 :])


def nim(*piles, keyed=False, misere=False):
    key = (lambda position: tuple(sorted(position))) if keyed else None
    return graph_of(Game(piles, takes, key=key, misere=misere))


def is_safe(piles, misere=False):
    """Bouton's rule, which misère turns round once no pile has more than one counter."""
    is_even = reduce(xor, piles) == 0
    return not is_even if misere and max(piles) <= 1 else is_even
