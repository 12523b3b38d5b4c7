"""What the rest of the game asks about a board, so that none of it assumes how a piece moves."""

from functools import lru_cache

from gelfand.board import PIECES, Board
from gelfand.engine import steps
from gelfand.engine.masks import ones
from gelfand.square import Direction, Square, heading


def directions(board: Board) -> list[Direction]:
    """The piece's, from left to right on screen."""
    return steps.directions(steps_of(board))


def steps_of(board: Board) -> steps.Steps:
    return board._steps


def kind(board: Board) -> str:
    """What finds the piece's picture and its words: its name, or "own"."""
    return board.piece if board.piece in PIECES else "own"


def rays(board: Board, square: Square) -> dict[Direction, list[Square]]:
    """The moves from a square, by direction. A direction with no move is left out."""
    found: dict[Direction, list[Square]] = {}
    for move in board.moves(square):
        found.setdefault(heading(square, move), []).append(move)
    return found


def without_walls(board: Board) -> Board:
    return Board(
        board.files, board.ranks, piece=board.piece, misere=board.misere, start=board.start
    )


def is_classic(board: Board) -> bool:
    """Whether this is the plain n×n game."""
    return board == Board(board.files)


@lru_cache(maxsize=4)
def walls_of(board: Board) -> frozenset[Square]:
    closed = (mask ^ ((1 << board.files) - 1) for mask in board.open_masks)
    return frozenset(map(Square._make, ones(board.files, closed)))


@lru_cache(maxsize=4)
def endings(board: Board) -> frozenset[Square]:
    """The squares with no move: the goal and the dead ends."""
    stuck = list(board.open_masks)
    for across, up, _ in steps_of(board):
        for rank in range(max(0, -up), min(board.ranks, board.ranks - up)):
            landings = board.open_masks[rank + up]
            stuck[rank] &= ~(landings << across if across > 0 else landings >> -across)
    return frozenset(map(Square._make, ones(board.files, stuck)))


@lru_cache(maxsize=2)
def reachable(board: Board, square: Square) -> frozenset[Square]:
    """Where any number of moves can lead. A slide goes nowhere that single steps do not."""
    seen, waiting, open_square = set(), [square], board._open_square
    while waiting:
        file, rank = waiting.pop()
        for across, up, _ in steps_of(board):
            if (to := open_square((file + across, rank + up))) and to not in seen:
                seen.add(to)
                waiting.append(to)
    return frozenset(seen)
