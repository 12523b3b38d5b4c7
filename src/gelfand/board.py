"""The rules: squares, boards and legal moves.

The board stands on its corner. Files run up-right, ranks run up-left, and a move never goes back:

            c3           the goal
         b3    c2
      a3    b2    c1
         a2    b1
            a1           the start
"""

import operator
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, NoReturn, Self

from gelfand.boardtext import parse_ranks
from gelfand.errors import BadInput, quote

MAX_SIDE = 20_000

Place = tuple[int, int]  # a Square, or a plain (file, rank)
Direction = tuple[int, int]

UP_LEFT, UP, UP_RIGHT = DIRECTIONS = (0, 1), (1, 1), (1, 0)

# How many squares each piece may go in one move.
REACH = {"pawn": 1, "queen": MAX_SIDE}


def file_name(file: int) -> str:
    """a to z, then aa, ab and so on, like a spreadsheet's columns."""
    name = ""
    while file >= 0:
        name = chr(ord("a") + file % 26) + name
        file = file // 26 - 1
    return name


class Square(NamedTuple):
    """A file and a rank, both counted from 0: `Square(1, 1)` is b2."""

    file: int
    rank: int

    @classmethod
    def parse(cls, name: str) -> Self:
        """The square with this name, in any letter case."""
        found = re.fullmatch(r"([a-zA-Z]{1,9})([1-9][0-9]{0,8})", str(name).strip())
        if not found:
            raise BadInput("not_a_square", text=quote(name))
        file = 0
        for letter in found[1].lower():
            file = file * 26 + ord(letter) - ord("a") + 1
        return cls(file - 1, int(found[2]) - 1)

    def __str__(self) -> str:
        if self.file < 0 or self.rank < 0:
            return f"({self.file}, {self.rank})"
        return f"{file_name(self.file)}{self.rank + 1}"


# A queen on 100×100 has over a million moves in all. Reusing squares halves the time to list them.
_square = lru_cache(maxsize=1 << 14)(Square)


class Board:
    """An immutable board with its rules. A variant of the game is only different data here."""

    files: int
    ranks: int
    piece: str
    misere: bool
    # One integer a rank. Written in binary it reads from file a to the last file: 1 open, 0 wall.
    open_masks: tuple[int, ...]

    def __init__(
        self,
        files: int,
        ranks: int | None = None,
        *,
        walls: Iterable[Place] = (),
        piece: str = "pawn",
        misere: bool = False,
    ) -> None:
        files = _side(files)
        ranks = files if ranks is None else _side(ranks)
        if not isinstance(piece, str) or piece.lower() not in REACH:
            raise BadInput("piece", text=quote(piece))
        if misere not in (True, False):
            raise BadInput("misere", text=quote(misere))
        if not isinstance(walls, Iterable):
            raise BadInput("walls", text=quote(walls))
        vars(self).update(files=files, ranks=ranks, piece=piece.lower(), misere=bool(misere))
        masks = [(1 << files) - 1] * ranks
        for wall in walls:
            file, rank = self._on_board(wall)
            masks[rank] &= ~(1 << (files - 1 - file))
        self._lay(masks)

    def _lay(self, masks: Iterable[int]) -> None:
        vars(self).update(open_masks=tuple(masks))
        if self.is_wall(self.start):
            raise BadInput("wall_on_start", square=self.start)
        if self.is_wall(self.goal):
            raise BadInput("wall_on_goal", square=self.goal)

    @staticmethod
    def from_text(text: str, *, piece: str = "pawn", misere: bool = False) -> "Board":
        """One line a rank, `.` a square and `#` a wall. The start is at the bottom left."""
        return from_masks(*parse_ranks(text, MAX_SIDE), piece, misere)

    def to_text(self) -> str:
        rows = (f"{mask:0{self.files}b}\n" for mask in reversed(self.open_masks))
        return "".join(rows).translate(str.maketrans("10", ".#"))

    @property
    def start(self) -> Square:
        return Square(0, 0)

    @property
    def goal(self) -> Square:
        return Square(self.files - 1, self.ranks - 1)

    def is_wall(self, square: Place) -> bool:
        file, rank = self._on_board(square)
        return not self.open_masks[rank] >> (self.files - 1 - file) & 1

    def moves(self, square: Place) -> tuple[Square, ...]:
        """Every legal move: up-left, up, up-right, nearest first. Empty when the game is over."""
        square = self.check(square)
        return tuple(self.ray(square, UP_LEFT) + self.ray(square, UP) + self.ray(square, UP_RIGHT))

    def ray(self, square: Square, direction: Direction) -> list[Square]:
        """The moves in one direction, as far as the piece's reach, a wall or the edge."""
        file, rank = square
        step_file, step_rank = direction
        last_file, ranks, masks = self.files - 1, self.ranks, self.open_masks
        ray = []
        for _ in range(REACH[self.piece]):
            file += step_file
            rank += step_rank
            if file > last_file or rank == ranks or not masks[rank] >> (last_file - file) & 1:
                break
            ray.append(_square(file, rank))
        return ray

    def squares_from_goal(self) -> Iterator[Square]:
        """The open squares, top row first, so that each comes after all that it can move to."""
        for row in reversed(range(self.files + self.ranks - 1)):
            for file in range(max(0, row - self.ranks + 1), min(row + 1, self.files)):
                if not self.is_wall(square := _square(file, row - file)):
                    yield square

    def check(self, square: Place) -> Square:
        """The square itself if a piece can stand on it, and otherwise a ValueError."""
        square = self._on_board(square)
        if self.is_wall(square):
            raise BadInput("is_wall", square=square)
        return square

    def _on_board(self, square: Place) -> Square:
        try:
            file, rank = map(operator.index, square)
        except (TypeError, ValueError):
            raise BadInput("not_a_pair", text=quote(square)) from None
        if not (0 <= file < self.files and 0 <= rank < self.ranks):
            raise BadInput("off_board", square=Square(file, rank), goal=self.goal)
        return _square(file, rank)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a Board is immutable")

    __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.files, self.piece, self.misere, self.open_masks))

    def __repr__(self) -> str:
        rules = f"{self.piece}, misère" if self.misere else self.piece
        return f"<Board {self.files}x{self.ranks}, {rules}, {count_walls(self)} walls>"


def from_masks(files: int, masks: list[int], piece: str, misere: bool) -> Board:
    board = Board(files, len(masks), piece=piece, misere=misere)
    board._lay(masks)
    return board


def count_walls(board: Board) -> int:
    return board.files * board.ranks - sum(mask.bit_count() for mask in board.open_masks)


@lru_cache(maxsize=4)
def walls_of(board: Board) -> frozenset[Square]:
    rows = board.to_text().split()[::-1]
    return frozenset(
        Square(file, rank)
        for rank, row in enumerate(rows)
        for file, mark in enumerate(row)
        if mark == "#"
    )


def is_classic(board: Board) -> bool:
    """Whether this is the plain n×n game."""
    return board == Board(board.files)


def _side(length: int) -> int:
    if isinstance(length, bool) or not hasattr(length, "__index__"):
        raise BadInput("side_not_whole", text=quote(length))
    if not 1 <= length <= MAX_SIDE:
        raise BadInput("size_range", text=quote(length), low=1, high=MAX_SIDE)
    return operator.index(length)
