"""A board's walls are kept as bits, so that even 20,000 squares a side fit in memory.

A rank is one integer, its *mask*. In binary it reads like a line of a board file, from file a to
the last, with 1 for an open square:

    the line      . # . .
    its mask      1 0 1 1       file b is bit 2, which is `files - 1 - file`
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from gelfand.boards.square import Place, Square
from gelfand.support.calls import as_whole_number
from gelfand.support.errors import BadInput, quote

MAX_SIDE = 20_000
MOST_SQUARES_IN_TABLE = 10_000  # a board with more squares than this gets no look-up table


@dataclass(frozen=True)
class Walls:
    """The walls of a board of one size. Iterating gives their squares."""

    files: int
    open_masks: tuple[int, ...]  # from rank 1 up

    @staticmethod
    def on(files: int, ranks: int, places: Iterable[Place]) -> "Walls":
        masks = [(1 << files) - 1] * ranks
        for file, rank in places:
            masks[rank] &= ~(1 << (files - 1 - file))
        return Walls(files, tuple(masks))

    @property
    def size(self) -> tuple[int, int]:
        return self.files, len(self.open_masks)

    @cached_property
    def open_square(self) -> Callable[[Place], Square | None]:
        """A function that gives the square at a place, or None for a wall or off the board."""
        if self.files * len(self.open_masks) > MOST_SQUARES_IN_TABLE:
            return self._test_a_bit
        # A table is ten times as quick, and the queen on 100×100 asks a million times.
        squares = list(squares_with_bit(self.files, self.open_masks))
        table: dict[Place, Square] = dict(zip(squares, squares, strict=True))
        return table.get

    def _test_a_bit(self, place: Place) -> Square | None:
        file, rank = place
        inside = 0 <= file < self.files and 0 <= rank < len(self.open_masks)
        return Square(file, rank) if inside and place not in self else None

    def __contains__(self, place: Place) -> bool:
        return not has_bit(self.files, self.open_masks, place)

    def __iter__(self) -> Iterator[Square]:
        whole_rank = (1 << self.files) - 1
        return squares_with_bit(self.files, (mask ^ whole_rank for mask in self.open_masks))

    def __len__(self) -> int:
        squares = self.files * len(self.open_masks)
        return squares - sum(mask.bit_count() for mask in self.open_masks)

    def __str__(self) -> str:
        rows = (f"{mask:0{self.files}b}\n" for mask in reversed(self.open_masks))
        return "".join(rows).translate(str.maketrans("10", ".#"))

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle and copy the masks alone, without the table."""
        return Walls, (self.files, self.open_masks)


def has_bit(files: int, masks: Sequence[int], place: Place) -> bool:
    file, rank = place
    return bool(masks[rank] >> (files - 1 - file) & 1)


def squares_with_bit(files: int, masks: Iterable[int]) -> Iterator[Square]:
    for rank, mask in enumerate(masks):
        bits = f"{mask:0{files}b}" if mask else ""
        for file, bit in enumerate(bits):
            if bit == "1":
                yield tuple.__new__(Square, (file, rank))  # twice as quick as Square(file, rank)


def check_side(length: int) -> int:
    """Return the length as a plain int, or refuse it if a board's side cannot be that long."""
    side = as_whole_number(length)
    if side is None:
        raise BadInput("side_not_whole", text=quote(length))
    if not 1 <= side <= MAX_SIDE:
        raise BadInput("size_range", text=quote(length), low=1, high=MAX_SIDE)
    return side
