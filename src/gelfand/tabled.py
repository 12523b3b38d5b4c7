"""A game with moves of its own, asked once for each square and kept as a table."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from gelfand.board import Board, has_own_moves
from gelfand.rules.piece import Piece, screen_order
from gelfand.rules.walls import Walls
from gelfand.square import Direction, Place, Square, direction_of
from gelfand.text.errors import BadInput


class TabledBoard(Board):
    """It has no steps, so nothing can take some other game's rule for its own."""

    def __init__(self, like: Board, table: Mapping[Square, tuple[Square, ...]]) -> None:
        walls = Walls(like.files, like.open_masks)
        super().__init__(like.files, like.ranks, walls=walls, misere=like.misere, start=like.start)
        self._told_in = like.told_in
        self._piece = Piece(())
        self._table = table

    def moves(self, square: Place | str) -> tuple[Square, ...]:
        return self._table.get(self.check(square), ())

    def ray(self, square: Place | str, direction: Direction) -> list[Square]:
        here = self.check(square)
        return [move for move in self.moves(here) if direction_of(here, move) == direction]


@lru_cache(maxsize=1)
def _tabled(board: Board) -> Board:
    table = {here: _checked(board, here, board.moves(here)) for here in board.squares_from_goal()}
    return TabledBoard(board, table)


def playable(board: Board) -> Board:
    """The board itself, or for a subclass's own moves a table of them, checked and in order."""
    if isinstance(board, TabledBoard) or not has_own_moves(board):
        return board
    return _tabled(board).retold(board.told_in)


def _checked(board: Board, here: Square, moves: Iterable[Place]) -> tuple[Square, ...]:
    squares = set(map(board.check, moves))
    for move in squares:
        if sum(move) <= sum(here):
            raise BadInput("move_must_climb", square=move)
    return tuple(sorted(squares, key=lambda move: screen_order(*here.offset_to(move))))
