"""Squares, their names, and the directions between them."""

import re
from math import gcd
from operator import index
from typing import NamedTuple, Self

from gelfand.support.errors import BadInput, quote

Place = tuple[int, int]  # a Square, or a plain (file, rank)
Point = tuple[float, float]  # a point may lie between squares
Direction = tuple[int, int]

UP_LEFT = (0, 1)
UP = (1, 1)
UP_RIGHT = (1, 0)
COMPASS = [UP_LEFT, UP, UP_RIGHT]


def file_name(file: int) -> str:
    """Name a file as a spreadsheet names its columns: a to z, then aa, ab and so on."""
    name = ""
    while file >= 0:
        name = chr(ord("a") + file % 26) + name
        file = file // 26 - 1
    return name


class Square(NamedTuple):
    """A square is a file and a rank, both counted from 0. `Square(1, 1)` is b2."""

    file: int
    rank: int

    @classmethod
    def parse(cls, name: str) -> Self:
        """Return the square with this name, in any letter case."""
        found = re.fullmatch(r"([a-zA-Z]{1,9})([1-9][0-9]{0,8})", str(name).strip())
        if not found:
            raise BadInput("not_a_square", text=quote(name))
        file = 0
        for letter in found[1].lower():
            file = file * 26 + ord(letter) - ord("a") + 1
        return cls(file - 1, int(found[2]) - 1)

    def offset_to(self, other: Place) -> tuple[int, int]:
        """Return how many files and ranks it is from here to there."""
        file, rank = other
        return file - self.file, rank - self.rank

    def __str__(self) -> str:
        file, rank = as_place(self)
        return f"({file}, {rank})" if file < 0 or rank < 0 else f"{file_name(file)}{rank + 1}"


def as_place(square: Place | str) -> Place:
    """Turn a square's name, or a pair of any integer type, into a pair of plain integers."""
    try:
        if type(square) is Square:  # the usual case, and quicker than unpacking it
            return index(square.file), index(square.rank)
        if not isinstance(square, str):
            file, rank = square
            return index(file), index(rank)
    except (TypeError, ValueError):
        shown = tuple(square) if isinstance(square, Square) else square  # str() would fail
        raise BadInput("not_a_pair", text=quote(shown)) from None
    return Square.parse(square)


def direction_of(start: Place, end: Place) -> Direction:
    """Return the direction from one square to another, in its lowest terms."""
    files, ranks = end[0] - start[0], end[1] - start[1]
    times = gcd(files, ranks) or 1
    return files // times, ranks // times
