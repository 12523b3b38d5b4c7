"""The rules: pieces, boards and legal moves.

The board stands on its corner. Files run up-right, ranks run up-left, and every move goes up:

            c3           the goal
         b3    c2
      a3    b2    c1
         a2    b1
            a1           the start
"""

import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NoReturn

from gelfand.engine import masks, steps
from gelfand.engine.grid import Grid, read_grid
from gelfand.square import Direction, Place, Square, as_place
from gelfand.text.catalogue import ENGLISH
from gelfand.text.errors import BadInput, check_switch, quote

# A piece is its steps: so many files, so many ranks, and whether the step repeats.
# Every step climbs, that is, files + ranks is at least 1. So every game ends.
JUMPS, SLIDES = False, True
PIECES: dict[str, steps.Steps] = {
    "pawn": ((0, 1, JUMPS), (1, 1, JUMPS), (1, 0, JUMPS)),
    "rook": ((0, 1, SLIDES), (1, 0, SLIDES)),
    "queen": ((0, 1, SLIDES), (1, 1, SLIDES), (1, 0, SLIDES)),
    "knight": ((-1, 2, JUMPS), (1, 2, JUMPS), (2, 1, JUMPS), (2, -1, JUMPS)),
}


def stuck_player_wins(board: "Board") -> bool:
    """The game ends when a player has no move. That player loses, or under misère wins."""
    return board.misere


class Board:
    """An immutable board with its rules. A variant of the game is only different data here."""

    files: int
    ranks: int
    piece: str
    misere: bool
    start = Square(0, 0)
    open_masks: tuple[int, ...]  # the walls, as `engine/masks.py` keeps them

    def moves(self, square: Place | str) -> tuple[Square, ...]:
        """Every legal move: from left to right, nearest first. Empty when the game is over."""
        file, rank = self.check(square)
        moves, open_square = [], self._open_square
        for across, up, slides in self._steps:
            f, r = file + across, rank + up
            while to := open_square((f, r)):  # step while the next square is open
                moves.append(to)
                if not slides:
                    break
                f, r = f + across, r + up
        return steps.tidy(file, rank, moves) if self._steps_overlap else tuple(moves)

    def squares_from_goal(self) -> Iterator[Square]:
        """The open squares, top row first, so that each comes after all that it can move to."""
        for row in reversed(range(self.files + self.ranks - 1)):
            for file in range(max(0, row - self.ranks + 1), min(row + 1, self.files)):
                if square := self._open_square((file, row - file)):
                    yield square

    @property
    def goal(self) -> Square:
        return Square(self.files - 1, self.ranks - 1)

    # Those are all the rules. The rest makes a board, and checks what it is given.

    def __init__(
        self,
        files: int,
        ranks: int | None = None,
        *,
        walls: Iterable[Place | str] = (),
        piece: str = "pawn",
        misere: bool = False,
        start: Place | str | None = None,
    ) -> None:
        files = masks.check_side(files)
        ranks = files if ranks is None else masks.check_side(ranks)
        piece = steps.name_of(steps.read(piece, PIECES), PIECES)
        misere = check_switch("misere", misere)
        try:
            walls = iter(walls.split() if isinstance(walls, str) else walls)
        except TypeError:
            raise BadInput("walls", text=quote(walls)) from None
        vars(self).update(files=files, ranks=ranks, piece=piece, misere=misere)
        vars(self).update(start=Square(*self._on_board((0, 0) if start is None else start)))
        self._lay(masks.with_walls(files, ranks, map(self._on_board, walls)))

    def _lay(self, open_masks: Iterable[int]) -> None:
        vars(self).update(open_masks=tuple(open_masks))
        if self.is_wall(self.start):
            raise BadInput("is_wall" if any(self.start) else "wall_on_start", square=self.start)
        if self.is_wall(self.goal):
            raise BadInput("wall_on_goal", square=self.goal)

    @cached_property
    def _steps(self) -> steps.Steps:
        return steps.read(self.piece, PIECES)

    @cached_property
    def _steps_overlap(self) -> bool:
        return steps.overlap(self._steps)

    @cached_property
    def _open_square(self) -> Callable[[Place], Square | None]:
        return masks.finder(self.files, self.open_masks)

    @staticmethod
    def from_text(
        text: str,
        start: Place | str | None = None,
        top_left: bool = False,
        *,
        piece: str | None = None,
        misere: bool | None = None,
    ) -> "Board":
        """A board file's text: one line a rank, `.` a square and `#` a wall, a1 at bottom left."""
        grid = read_grid(text, masks.MAX_SIDE, check_switch("top_left", top_left))
        board = from_grid(grid, piece, misere, start)
        for doubt in grid.warnings:
            warnings.warn(doubt.text(ENGLISH), stacklevel=2)
        return board

    def to_text(self) -> str:
        return masks.as_text(self.files, self.open_masks)

    def is_wall(self, square: Place | str) -> bool:
        return not masks.has(self.files, self.open_masks, self._on_board(square))

    def ray(self, square: Place | str, direction: Direction) -> list[Square]:
        """The moves in one direction."""
        return steps.ray(self._open_square, as_place(square), self._steps, direction)

    def __init_subclass__(cls) -> None:
        if "ray" in vars(cls) and cls.moves is Board.moves:
            cls.moves = _moves_by_rays  # type: ignore[assignment]

    def check(self, square: Place | str) -> Square:
        """The square itself if a piece can stand on it, and otherwise a ValueError."""
        if found := self._open_square(as_place(square)):
            return found
        raise BadInput("is_wall", square=Square(*self._on_board(square)))

    def _on_board(self, square: Place | str) -> Place:
        file, rank = as_place(square)
        if not (0 <= file < self.files and 0 <= rank < self.ranks):
            raise BadInput("off_board", square=Square(file, rank), goal=self.goal)
        return file, rank

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a Board is immutable")

    __delattr__ = __setattr__

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name not in _CACHED} | {
            "start": self.start
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash((self.files, self.piece, self.misere, self.open_masks))

    def __repr__(self) -> str:
        rules = f"{self.piece}, misère" if self.misere else self.piece
        rules += f", from {self.start}" if any(self.start) else ""
        return f"<Board {self.files}x{self.ranks}, {rules}, {count_walls(self)} walls>"


_CACHED = "_open_square", "_steps", "_steps_overlap"


def _moves_by_rays(board: Board, square: Place | str) -> tuple[Square, ...]:
    """A subclass that changes `ray` changes the moves too."""
    here, ways = board.check(square), steps.directions(board._steps)
    return tuple(move for way in ways for move in board.ray(here, way))


def from_grid(
    grid: Grid,
    piece: str | None = None,
    misere: bool | None = None,
    start: Place | str | None = None,
) -> Board:
    """An argument wins over the rule that the text names."""
    board = Board(
        grid.files,
        len(grid.masks),
        piece=next(each for each in (piece, grid.piece, "pawn") if each is not None),
        misere=bool(grid.misere) if misere is None else misere,
        start=grid.start if start is None else start,
    )
    try:
        board._lay(grid.masks)
    except BadInput as error:
        if grid.may_be_upside_down:
            raise BadInput("upside_down", problem=error.phrase) from None
        raise
    return board


def count_walls(board: Board) -> int:
    return board.files * board.ranks - sum(mask.bit_count() for mask in board.open_masks)
