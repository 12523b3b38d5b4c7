"""Unfinished games."""

from collections.abc import Iterable
from typing import NamedTuple

from gelfand.board import Board, from_grid
from gelfand.game.notes import Marks, Notes
from gelfand.game.players import LEVELS
from gelfand.game.sizes import LARGEST, check_playable
from gelfand.game.state import PERSON, Game, Seats
from gelfand.rules.grid import read_grid
from gelfand.square import Square
from gelfand.storage.file_set import FileSet, SaveFile, Worth
from gelfand.storage.folder import Document, Folder, field, words_in

MARKS_APART_SINCE = 3  # the version from which each board's marks have a file
NEW_IN_2: Document = {"start": "a1", "stars": [], "crosses": [], "pencilled": False}


def names(squares: Iterable[Square]) -> list[str]:
    return [str(square) for square in sorted(squares)]


def board_document(board: Board) -> Document:
    return {
        "board": board.to_text().split(),
        "piece": board.piece,
        "misere": board.misere,
        "start": str(board.start),
        "counters": board.in_counters,
    }


def board_in(document: Document) -> Board:
    rows = words_in(document, "board")
    piece = field(document, "piece", str)
    misere = field(document, "misere", bool)
    start = field(document, "start", str)
    in_counters = field({"counters": False} | document, "counters", bool)
    text = "\n".join([*rows, "counters: yes"] if in_counters else rows)
    board = from_grid(read_grid(text, LARGEST), piece, misere, start)
    if board.to_text().split() != rows:
        raise ValueError("board")
    check_playable(board.files, board.ranks)
    return board


def marks_document(notes: Notes) -> Document:
    return {"stars": names(notes.stars), "crosses": names(notes.crosses)}


def marks_in(document: Document, board: Board) -> Marks:
    stars = _squares_in(document, "stars", board)
    return stars, _squares_in(document, "crosses", board) - stars


def to_document(game: Game) -> Document:
    return {
        **board_document(game.board),
        "seats": list(game.seats),
        "moves": [str(square) for square in game.path[1:]],
        "ply": game.ply,
        "challenge": game.challenge,
        "helped": game.help.taken,
        **marks_document(game.notes.on_show),
        "pencilled": game.pencilled,
    }


def from_document(document: Document) -> Game:
    """Rebuild a game by replaying its moves, so that a save cannot hold an illegal game."""
    document = NEW_IN_2 | document
    board = board_in(document)
    game = Game(board, _seats_in(document), field(document, "challenge", str))
    for name in words_in(document, "moves"):
        game.move(Square.parse(name))
    ply = field(document, "ply", int)
    if not 0 <= ply <= game.ply:
        raise ValueError("ply")
    game.go_to(ply)
    game.help.taken = field(document, "helped", bool)
    game.notes.marks = marks_in(document, board)
    game.notes.is_a_copy = document.get("version", 0) >= MARKS_APART_SINCE
    game.pencilled = field(document, "pencilled", bool)
    return game


def _squares_in(document: Document, key: str, board: Board) -> frozenset[Square]:
    squares = frozenset(map(Square.parse, words_in(document, key)))
    if any(map(board.is_wall, squares)):
        raise ValueError(key)
    return squares


def _seats_in(document: Document) -> Seats:
    first, second = words_in(document, "seats")
    if not {first, second} <= {PERSON, *LEVELS}:
        raise ValueError("seats")
    return first, second


class Glance(NamedTuple):
    """What a list says of a game, read without replaying it."""

    board: Board
    seats: Seats
    challenge: str
    moves: int
    square: Square


def glance_at(document: Document) -> Glance:
    board = board_in(NEW_IN_2 | document)
    moves = words_in(document, "moves")[: field(document, "ply", int)]
    square = Square.parse(moves[-1]) if moves else board.start
    return Glance(board, _seats_in(document), field(document, "challenge", str), len(moves), square)


def _worth(document: Document) -> Worth:
    document = NEW_IN_2 | document
    played = PERSON in _seats_in(document)[: len(field(document, "moves", list))]
    has_marks = document["stars"] or document["crosses"]
    if has_marks and document["pencilled"]:
        return Worth.MADE
    if not played:
        return Worth.STRAY
    if document.get("restarted"):
        return Worth.SLIGHT
    return Worth.MADE if has_marks else Worth.ORDINARY


def saved_games(folder: Folder) -> FileSet[Game]:
    return FileSet(folder, "game", from_document, _worth)


class GameSaver:
    """Keeps the games of one sitting. One that is restarted stays stored beside the new one."""

    def __init__(self, file_set: FileSet[Game], game: Game, saved_as: str | None = None) -> None:
        self._file_set = file_set
        self._game = game
        self._files = {game: SaveFile(file_set, saved_as)}

    def keep(self, game: Game) -> None:
        """Store the game, or remove its file if it is finished or has no moves or marks."""
        switched = game is not self._game
        if switched:
            if not self._game.played:  # all that it has is pencil marks, and those have come along
                self._files.pop(self._game).keep(None)
            elif not self._game.over:
                self._files[self._game].keep(to_document(self._game) | {"restarted": True})
            self._game = game
        file = self._files.setdefault(game, SaveFile(self._file_set))
        can_continue = (game.path[1:] or game.notes.on_show.marked) and not game.over
        file.keep(to_document(game) if can_continue else None, renew=switched)
