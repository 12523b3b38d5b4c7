"""What the rest of the game asks about a board, so that none of it assumes how a piece moves."""

from functools import lru_cache

from gelfand.board import Board
from gelfand.rules.piece import Piece
from gelfand.rules.walls import Walls, ones
from gelfand.square import Direction, Square, direction_of

CLASSIC_BOARD = Board(8)


def piece_of(board: Board) -> Piece:
    return Piece.parse(board.piece, on_a_strip=board.ranks == 1)


@lru_cache(maxsize=8)  # the panel asks several times a frame, and there may be hundreds of moves
def rays(board: Board, square: Square) -> dict[Direction, list[Square]]:
    """The moves from a square, by direction. A direction with no move is left out."""
    found: dict[Direction, list[Square]] = {}
    for move in board.moves(square):
        found.setdefault(direction_of(square, move), []).append(move)
    return found


def without_walls(board: Board) -> Board:
    if not count_walls(board):
        return board
    return Board(
        board.files, board.ranks, piece=board.piece, misere=board.misere, start=board.start
    )


def is_classic(board: Board) -> bool:
    """Whether this is the plain n×n game."""
    return board == Board(board.files) and not board.in_counters


def most_moves(board: Board) -> int:
    """At least as many moves as any square has."""
    side = max(board.files, board.ranks)
    steps = piece_of(board).steps
    return sum(1 + side // max(map(abs, step.offset)) if step.slides else 1 for step in steps)


def count_walls(board: Board) -> int:
    return len(Walls(board.files, board.open_masks))


@lru_cache(maxsize=4)
def walls_of(board: Board) -> frozenset[Square]:
    return frozenset(Walls(board.files, board.open_masks))


def _shifted(mask: int, files: int) -> int:
    """A rank's bits, moved so that each stands on the square that is `files` before its own."""
    return mask << files if files > 0 else mask >> -files


@lru_cache(maxsize=4)
def endings(board: Board) -> frozenset[Square]:
    """The squares with no move: the goal and the dead ends.

    It works on whole ranks, as `rules/walls.py` keeps them. For the step 1,0:

        open                     1 1 0 1
        open, shifted by 1     1 1 0 1 0      1 where the step lands on an open square
        stuck                    0 1 0 1
    """
    stuck = list(board.open_masks)
    for step in piece_of(board).steps:
        for rank in range(board.ranks):
            if 0 <= rank + step.ranks < board.ranks:
                stuck[rank] &= ~_shifted(board.open_masks[rank + step.ranks], step.files)
    return frozenset(ones(board.files, stuck))
