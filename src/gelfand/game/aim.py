"""Choosing any piece's move with the arrow keys.

If the piece only goes up-left, up or up-right, each key has its direction. For any other, left and
right go round its directions, and up goes further. Down always comes nearer.
"""

from gelfand.board import Board
from gelfand.game.survey import piece_of, rays
from gelfand.square import COMPASS, Square, direction_of

KEYS = dict(zip(("left", "up", "right"), COMPASS, strict=True))


def follows_the_keys(board: Board) -> bool:
    return set(piece_of(board).directions) <= set(COMPASS)


def is_pushed(board: Board) -> bool:
    """Whether one key can only mean one square, so that the piece need not be aimed first."""
    steps = piece_of(board).steps
    single = len(steps) == len(piece_of(board).directions) and not any(
        slides for *_, slides in steps
    )
    return single and follows_the_keys(board)


def keys_for(board: Board) -> list[str]:
    return [
        k
        for k, way in KEYS.items()
        if way in piece_of(board).directions or not follows_the_keys(board)
    ]


def aimed(board: Board, square: Square, aim: Square | None, key: str) -> Square | None:
    """Where the aim goes when that key is pressed."""
    lines = rays(board, square)
    ways, way = list(lines), aim and direction_of(square, aim)
    if key == "down":
        return [None, *lines[way]][lines[way].index(aim)] if aim and way else None
    if follows_the_keys(board):
        way = KEYS[key]
    elif ways:
        turn = list(KEYS).index(key) - 1
        first = {-1: 0, 0: len(ways) // 2, 1: -1}[turn]
        way = ways[(ways.index(way) + turn) % len(ways) if way else first]
    if way not in lines or way is None:
        return None
    ray = lines[way]
    return ray[min(ray.index(aim) + 1, len(ray) - 1)] if aim in ray else ray[0]
