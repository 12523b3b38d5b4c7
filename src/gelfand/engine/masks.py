"""A board's walls as bits, so that even 20,000 squares a side fit in memory.

A rank is one integer, its *mask*. In binary it reads like a line of a board file, from file a to
the last: `.#..` is 1011.
"""

import operator
from collections.abc import Callable, Iterable, Sequence

from gelfand.square import Place, Square
from gelfand.text.errors import BadInput, quote

MAX_SIDE = 20_000
MOST_TABLED = 10_000  # squares


def finder(files: int, masks: Sequence[int]) -> Callable[[Place], Square | None]:
    """A function that gives the square at a place if its bit is 1, and otherwise None."""

    def find(place: Place) -> Square | None:
        file, rank = place
        inside = 0 <= file < files and 0 <= rank < len(masks)
        return Square(file, rank) if inside and has(files, masks, place) else None

    if files * len(masks) > MOST_TABLED:
        return find
    # A table is ten times as quick, and the queen on 100×100 asks a million times.
    table: dict[Place, Square] = {at: tuple.__new__(Square, at) for at in ones(files, masks)}
    return table.get


def has(files: int, masks: Sequence[int], place: Place) -> bool:
    return bool(masks[place[1]] >> (files - 1 - place[0]) & 1)


def ones(files: int, masks: Iterable[int]) -> list[Place]:
    rows = enumerate(f"{mask:0{files}b}" if mask else "" for mask in masks)
    return [(file, rank) for rank, row in rows for file, bit in enumerate(row) if bit == "1"]


def check_side(length: int) -> int:
    try:
        if isinstance(length, bool):
            raise TypeError
        side = operator.index(length)
    except TypeError:
        raise BadInput("side_not_whole", text=quote(length)) from None
    if not 1 <= side <= MAX_SIDE:
        raise BadInput("size_range", text=quote(length), low=1, high=MAX_SIDE)
    return side


def with_walls(files: int, ranks: int, walls: Iterable[Place]) -> list[int]:
    masks = [(1 << files) - 1] * ranks
    for file, rank in walls:
        masks[rank] &= ~(1 << (files - 1 - file))
    return masks


def as_text(files: int, masks: Sequence[int]) -> str:
    rows = (f"{mask:0{files}b}\n" for mask in reversed(masks))
    return "".join(rows).translate(str.maketrans("10", ".#"))
