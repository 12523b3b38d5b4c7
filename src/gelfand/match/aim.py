"""The arrow keys choose a move for any piece.

If the piece only goes up-left, up or up-right, each key has its direction. For any other, left and
right go round its directions, and up goes further. Down always comes nearer.
"""

from gelfand.board import Board
from gelfand.boards.square import COMPASS, Direction, Square, direction_of
from gelfand.games.board_facts import directions, offsets, rays

KEYS = dict(zip(("left", "up", "right"), COMPASS, strict=True))


def has_a_key_per_direction(board: Board) -> bool:
    """Say whether each of the piece's directions has an arrow key of its own."""
    return set(directions(board)) <= set(COMPASS)


def has_one_move_each_way(board: Board) -> bool:
    return len(offsets(board)) == len(directions(board))


def moves_at_once(board: Board) -> bool:
    """Say whether each key means one square, so that the piece need not be aimed first."""
    return has_one_move_each_way(board) and has_a_key_per_direction(board)


def aimed(board: Board, square: Square, aim: Square | None, key: str) -> Square | None:
    """Return where the aim goes when that key is pressed, or None if it points nowhere."""
    lines = rays(board, square)
    ways = list(lines)
    way = direction_of(square, aim) if aim else None
    if key == "down":
        if aim is None or way is None:
            return None
        nearer = lines[way].index(aim) - 1
        return lines[way][nearer] if nearer >= 0 else None
    if has_a_key_per_direction(board):
        way = KEYS[key]
    elif way:
        turn = {"left": -1, "up": 0, "right": 1}[key]
        way = ways[(ways.index(way) + turn) % len(ways)]
    elif ways:  # nothing is aimed at yet
        first = {"left": 0, "up": len(ways) // 2, "right": -1}[key]
        way = ways[first]
    return further(board, square, aim, way) if way else None


def further(board: Board, square: Square, aim: Square | None, way: Direction) -> Square | None:
    """Return the next move in that direction after the aim, or else the first."""
    ray = rays(board, square).get(way)
    if not ray:
        return None
    return ray[min(ray.index(aim) + 1, len(ray) - 1)] if aim in ray else ray[0]
