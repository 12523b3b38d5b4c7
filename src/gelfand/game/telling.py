"""Naming positions and moves: by their squares, or on a pile game by the counters.

A sentence that would be wrong about counters has a twin whose key ends in `.piles`.
"""

from gelfand.board import Board
from gelfand.game.sizes import size_name
from gelfand.square import Square
from gelfand.text.catalogue import ENGLISH, Phrase, entries, say


def is_one_pile(board: Board) -> bool:
    return board.in_counters and board.ranks == 1


def name(board: Board, square: Square) -> str:
    """Such as "b2", or in counters "20" or "(3, 5)"."""
    if not board.in_counters:
        return str(square)
    left = board.counters(square)
    return str(left[0]) if is_one_pile(board) else "(" + ",\xa0".join(map(str, left)) + ")"


def phrase(board: Board, key: str, /, **fields: object) -> Phrase:
    """A sentence about this board. Each field that is a square is given its name."""
    if board.in_counters and f"{key}.piles" in entries(ENGLISH):
        key += ".piles"
    for field, value in fields.items():
        if isinstance(value, Square):
            fields[field] = name(board, value)
    return Phrase(key, **fields)


def tell(board: Board, key: str, /, **fields: object) -> str:
    return str(phrase(board, key, **fields))


def size(board: Board, times: str = "×") -> str:
    """Such as "8×5", or "21 counters"."""
    if not board.in_counters:
        return size_name(board, times)
    first, *second = board.counters(board.start)
    if second:
        return say("piles.two", first=first, second=second[0])
    return say("piles.single", count=first)


def taken(board: Board, before: Square, after: Square) -> str:
    """What a move takes, such as "2 from the first pile"."""
    first, second = before.offset_to(after)
    return str(first) if is_one_pile(board) else from_each(first, second)


def from_each(first: int, second: int) -> str:
    """What one step takes from two piles. A number below 0 is put back."""
    if first < 0:
        return say("take.second.back", amount=second, back=-first)
    if second < 0:
        return say("take.first.back", amount=first, back=-second)
    if first and second:
        return say("take.each", first=first, second=second)
    return say("take.first", amounts=first) if first else say("take.second", amounts=second)


def move(board: Board, before: Square, after: Square) -> str:
    """Such as "b2", or in counters "take 1, leaving 20"."""
    if not board.in_counters:
        return str(after)
    return tell(board, "take.move", taken=taken(board, before, after), square=after)


def listed_move(board: Board, before: Square, after: Square) -> str:
    """A move as short as a list needs it."""
    if is_one_pile(board):
        return f"−{taken(board, before, after)} → {name(board, after)}"
    return name(board, after)
