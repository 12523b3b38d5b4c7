"""Facts about a board, such as its endings, worked out from `board.moves`."""

from functools import lru_cache

from gelfand.board import Board
from gelfand.boards.piece import OwnRule, Piece, screen_order
from gelfand.boards.square import Direction, Square, direction_of
from gelfand.boards.walls import Walls
from gelfand.games.prepare import has_own_moves, playable

CLASSIC_BOARD = Board(8)


@lru_cache(maxsize=8)  # the panel asks several times a frame, and there may be hundreds of moves
def rays(board: Board, square: Square) -> dict[Direction, list[Square]]:
    """Return the moves from a square, by direction. A direction with no move is left out."""
    found: dict[Direction, list[Square]] = {}
    for move in board.moves(square):
        found.setdefault(direction_of(square, move), []).append(move)
    return found


@lru_cache(maxsize=4)
def offsets(board: Board) -> list[tuple[int, int]]:
    """List how far each move on this board goes, from left to right and shortest first."""
    plain = playable(without_walls(board))
    if isinstance(plain.parsed_piece, OwnRule):  # listing millions of moves would stall a frame
        return list(plain.parsed_piece.offsets)
    # A piece moves alike everywhere, and each move has room from one of these corners.
    corners = [Square(0, 0), Square(board.goal.file, 0), Square(0, board.goal.rank)]
    found = {here.offset_to(move) for here in corners for move in plain.moves(here)}
    return sorted(found, key=lambda offset: screen_order(*offset))


@lru_cache(maxsize=4)
def directions(board: Board) -> list[Direction]:
    return list(dict.fromkeys(direction_of((0, 0), offset) for offset in offsets(board)))


@lru_cache(maxsize=4)
def endings(board: Board) -> frozenset[Square]:
    """Return the squares with no move, which are the goal and the dead ends."""
    return frozenset(filter(board.is_ending, board.squares_from_goal()))


@lru_cache(maxsize=2)
def can_reach_goal(board: Board) -> bool:
    """Say whether any game gets to the goal."""
    walked = without_slides(board)
    seen = {board.start}
    waiting = [board.start]
    while waiting and board.goal not in seen:
        new = set(walked.moves(waiting.pop())) - seen
        seen |= new
        waiting += sorted(new, key=sum)  # the highest is tried first
    return board.goal in seen


def without_slides(board: Board) -> Board:
    """Return the board with each slide cut to one step. It reaches as far, in fewer tries."""
    if has_own_moves(board):
        return board
    piece = Piece(tuple(step._replace(slides=False) for step in board.parsed_piece.steps))
    walls = Walls(board.files, board.open_masks)
    return Board(board.files, board.ranks, walls=walls, piece=str(piece), start=board.start)


def without_walls(board: Board) -> Board:
    if has_own_moves(board) or not count_walls(board):
        return board
    return Board(
        board.files, board.ranks, piece=board.piece, misere=board.misere, start=board.start
    )


def count_walls(board: Board) -> int:
    return len(Walls(board.files, board.open_masks))


@lru_cache(maxsize=4)
def walls_of(board: Board) -> frozenset[Square]:
    return frozenset(Walls(board.files, board.open_masks))
