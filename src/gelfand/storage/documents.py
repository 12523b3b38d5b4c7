"""A board and its marks, as every kind of stored file writes them."""

from collections.abc import Iterable

from gelfand.board import Board, from_grid
from gelfand.boards.grid import COUNTERS, RACE, SQUARES, read_grid, telling_rule
from gelfand.boards.square import Square
from gelfand.match.marks import Marks
from gelfand.setup.sizes import LARGEST, check_playable
from gelfand.storage.folder import Document, field, words_in


def names(squares: Iterable[Square]) -> list[str]:
    return [str(square) for square in sorted(squares)]


def telling_document(told_in: str) -> Document:
    return {name: told_in == name for name in (COUNTERS, RACE)}


def told_in(document: Document) -> str:
    document = telling_document(SQUARES) | document  # which older versions lack
    return next((name for name in (COUNTERS, RACE) if field(document, name, bool)), SQUARES)


def board_document(board: Board) -> Document:
    return {
        "board": board.to_text().split(),
        "piece": board.piece,
        "misere": board.misere,
        "start": str(board.start),
        **telling_document(board.told_in),
    }


def board_in(document: Document) -> Board:
    document = {"start": "a1"} | document  # which older versions lack
    rows = words_in(document, "board")
    piece = field(document, "piece", str)
    misere = field(document, "misere", bool)
    start = field(document, "start", str)
    text = "\n".join([*rows, telling_rule(told_in(document))])
    board = from_grid(read_grid(text, LARGEST), piece, misere, start)
    if board.to_text().split() != rows:
        raise ValueError("board")
    check_playable(board)
    return board


def marks_in(document: Document, board: Board) -> Marks:
    stars = _squares_in(document, "stars", board)
    return Marks(stars, _squares_in(document, "crosses", board) - stars)


def _squares_in(document: Document, key: str, board: Board) -> frozenset[Square]:
    return frozenset(map(board.check, words_in(document, key)))
