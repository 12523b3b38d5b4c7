"""The one place where a board's notation is chosen."""

from gelfand.board import Board
from gelfand.boards.grid import RACE
from gelfand.text.catalogue import Phrase
from gelfand.words.counters import OnePile, Race, TwoPiles
from gelfand.words.squares import Telling


def notation_of(board: Board) -> Telling:
    if board.told_in == RACE:
        return Race(board)
    if not board.in_counters:
        return Telling(board)
    return OnePile(board) if board.ranks == 1 else TwoPiles(board)


def phrase(board: Board, key: str, /, **fields: object) -> Phrase:
    return notation_of(board).phrase(key, **fields)


def tell(board: Board, key: str, /, **fields: object) -> str:
    return notation_of(board).tell(key, **fields)
