"""The rules: pieces, boards and legal moves.

The board stands on its corner. Files run up-right, ranks run up-left, and a move never goes back:

            c3           the goal
         b3    c2
      a3    b2    c1
         a2    b1
            a1           the start
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NoReturn

from gelfand.engine import masks
from gelfand.engine.grid import parse_ranks
from gelfand.square import Direction, Place, Square, as_place, heading
from gelfand.text.errors import BadInput, quote

# A piece is its steps: so many files, so many ranks, and whether the step repeats.
JUMPS, SLIDES = False, True
PIECES = {
    "pawn": ((0, 1, JUMPS), (1, 1, JUMPS), (1, 0, JUMPS)),
    "queen": ((0, 1, SLIDES), (1, 1, SLIDES), (1, 0, SLIDES)),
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
    open_masks: tuple[int, ...]  # the walls, as `engine/masks.py` keeps them

    def moves(self, square: Place) -> tuple[Square, ...]:
        """Every legal move: up-left, up, up-right, nearest first. Empty when the game is over."""
        file, rank = self.check(square)
        moves, open_square = [], self._open_square
        for across, up, slides in PIECES[self.piece]:
            f, r = file + across, rank + up
            while to := open_square((f, r)):  # step while the next square is open
                moves.append(to)
                if not slides:
                    break
                f, r = f + across, r + up
        return tuple(moves)

    def squares_from_goal(self) -> Iterator[Square]:
        """The open squares, top row first, so that each comes after all that it can move to."""
        for row in reversed(range(self.files + self.ranks - 1)):
            for file in range(max(0, row - self.ranks + 1), min(row + 1, self.files)):
                if square := self._open_square((file, row - file)):
                    yield square

    @property
    def start(self) -> Square:
        return Square(0, 0)

    @property
    def goal(self) -> Square:
        return Square(self.files - 1, self.ranks - 1)

    # Those are all the rules. The rest makes a board, and checks what it is given.

    def __init__(
        self,
        files: int,
        ranks: int | None = None,
        *,
        walls: Iterable[Place] = (),
        piece: str = "pawn",
        misere: bool = False,
    ) -> None:
        files = masks.check_side(files)
        ranks = files if ranks is None else masks.check_side(ranks)
        if not isinstance(piece, str) or piece.lower() not in PIECES:
            raise BadInput("piece", text=quote(piece))
        if misere not in (True, False):
            raise BadInput("misere", text=quote(misere))
        if not isinstance(walls, Iterable):
            raise BadInput("walls", text=quote(walls))
        vars(self).update(files=files, ranks=ranks, piece=piece.lower(), misere=bool(misere))
        self._lay(masks.with_walls(files, ranks, map(self._on_board, walls)))

    def _lay(self, open_masks: Iterable[int]) -> None:
        vars(self).update(open_masks=tuple(open_masks))
        if self.is_wall(self.start):
            raise BadInput("wall_on_start", square=self.start)
        if self.is_wall(self.goal):
            raise BadInput("wall_on_goal", square=self.goal)

    @cached_property
    def _open_square(self) -> Callable[[Place], Square | None]:
        return masks.finder(self.files, self.open_masks)

    @staticmethod
    def from_text(text: str, *, piece: str = "pawn", misere: bool = False) -> "Board":
        """One line a rank, `.` a square and `#` a wall. The start is at the bottom left."""
        return from_masks(*parse_ranks(text, masks.MAX_SIDE), piece, misere)

    def to_text(self) -> str:
        return masks.as_text(self.files, self.open_masks)

    def is_wall(self, square: Place) -> bool:
        return not masks.has(self.files, self.open_masks, self._on_board(square))

    def ray(self, square: Square, direction: Direction) -> list[Square]:
        """The moves in one direction."""
        moves = Board.moves(self, square)  # a subclass may build its own moves from rays
        return [move for move in moves if heading(square, move) == tuple(direction)]

    def check(self, square: Place) -> Square:
        """The square itself if a piece can stand on it, and otherwise a ValueError."""
        if found := self._open_square(as_place(square)):
            return found
        raise BadInput("is_wall", square=Square(*self._on_board(square)))

    def _on_board(self, square: Place) -> Place:
        file, rank = as_place(square)
        if not (0 <= file < self.files and 0 <= rank < self.ranks):
            raise BadInput("off_board", square=Square(file, rank), goal=self.goal)
        return file, rank

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a Board is immutable")

    __delattr__ = __setattr__

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_open_square"}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash((self.files, self.piece, self.misere, self.open_masks))

    def __repr__(self) -> str:
        rules = f"{self.piece}, misère" if self.misere else self.piece
        return f"<Board {self.files}x{self.ranks}, {rules}, {count_walls(self)} walls>"


def from_masks(files: int, open_masks: list[int], piece: str, misere: bool) -> Board:
    board = Board(files, len(open_masks), piece=piece, misere=misere)
    board._lay(open_masks)
    return board


def count_walls(board: Board) -> int:
    return board.files * board.ranks - sum(mask.bit_count() for mask in board.open_masks)
