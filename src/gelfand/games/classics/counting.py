"""A game's size, worked out from its numbers without visiting any position."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple


class Extent(NamedTuple):
    """How many positions and moves a game has. A count may be a little too high."""

    positions: int
    moves: int


def count_staircases(
    choices: Sequence[range | set[int]], moves_in: Callable[[int], int], repeats_count: bool
) -> Extent:
    """Count the lists that never go down, and that take one number from each of the `choices`.

    Each number in a list gives it `moves_in(number)` moves. Unless `repeats_count`, a number that
    is there twice gives them only once.
    """
    ending_in = {-1: Extent(1, 0)}  # the lists so far, by their last number
    for allowed in choices:
        longer = {}
        lists = moves = 0  # of those that end in a smaller number
        for number in range(-1, max(allowed) + 1):
            same = ending_in.get(number, Extent(0, 0))
            moves += same.moves
            gaining = lists + same.positions if repeats_count else lists
            lists += same.positions
            if number in allowed:
                longer[number] = Extent(lists, moves + gaining * moves_in(number))
        ending_in = longer
    return Extent(*map(sum, zip(*ending_in.values(), strict=True)))


def count_partitions(total: int, moves_in: Mapping[int, int]) -> Extent:
    """Count the ways to make the total from the parts in `moves_in`, in no order.

    Each different part in a way gives it `moves_in[part]` moves.
    """
    ways = [1] + [0] * total
    for part in moves_in:
        for made in range(part, total + 1):
            ways[made] += ways[made - part]
    # The ways that hold a part are as many as the ways to make the rest.
    return Extent(ways[total], sum(moves * ways[total - part] for part, moves in moves_in.items()))
