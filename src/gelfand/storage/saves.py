"""Unfinished games."""

from typing import NamedTuple

from gelfand.board import Board
from gelfand.game.players import LEVELS
from gelfand.game.state import PERSON, Game, Seats
from gelfand.square import Square
from gelfand.storage.documents import board_document, board_in
from gelfand.storage.file_set import FileSet, SaveFile, Worth
from gelfand.storage.folder import Document, field, words_in
from gelfand.storage.store import Store


def to_document(game: Game) -> Document:
    return {
        **board_document(game.board),
        "seats": list(game.seats),
        "moves": [str(square) for square in game.path[1:]],
        "ply": game.ply,
        "challenge": game.challenge,
        "helped": game.help.taken,
        "pencilled": game.pencilled,
        "marks_then": {str(ply): number for ply, number in game.marks_then.items()},
    }


def from_document(document: Document) -> Game:
    """Rebuild a game by replaying its moves, so that a save cannot hold an illegal game."""
    document = {"pencilled": False, "marks_then": {}} | document  # which older versions lack
    game = Game(board_in(document), _seats_in(document), field(document, "challenge", str))
    for name in words_in(document, "moves"):
        game.move(Square.parse(name))
    ply = field(document, "ply", int)
    if not 0 <= ply <= game.ply:
        raise ValueError("ply")
    game.go_to(ply)
    game.help.taken = field(document, "helped", bool)
    game.pencilled = field(document, "pencilled", bool)
    numbers = field(document, "marks_then", dict)
    game.marks_then = {int(ply): field(numbers, ply, int) for ply in numbers}
    return game


def without_marks(document: Document) -> Document:
    """A game of version 2 or 3 as it is stored now. If it had marks, it is still never pruned."""
    rest = {key: value for key, value in document.items() if key not in ("stars", "crosses")}
    if rest == document:
        return document
    has_marks = bool(document.get("stars") or document.get("crosses"))
    return rest | {"pencilled": has_marks}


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
    board = board_in(document)
    moves = words_in(document, "moves")[: field(document, "ply", int)]
    square = Square.parse(moves[-1]) if moves else board.start
    return Glance(board, _seats_in(document), field(document, "challenge", str), len(moves), square)


def _worth(document: Document) -> Worth:
    played = PERSON in _seats_in(document)[: len(field(document, "moves", list))]
    if document.get("pencilled"):
        return Worth.MADE
    if not played:
        return Worth.STRAY
    return Worth.SLIGHT if document.get("restarted") else Worth.ORDINARY


def saved_games(store: Store) -> FileSet[Game]:
    return FileSet(store, "game", from_document, _worth)


def can_continue(game: Game) -> bool:
    return bool(game.path[1:] or game.pencilled) and not game.over


class GameSaver:
    """Keeps the games of one sitting. One that is restarted stays stored beside the new one."""

    def __init__(self, file_set: FileSet[Game], game: Game, saved_as: str | None = None) -> None:
        self._file_set = file_set
        self._game = game
        self._files = {game: SaveFile(file_set, saved_as)}

    def keep(self, game: Game) -> None:
        """Store the game, or remove its file if it is finished or has not begun."""
        switched = game is not self._game
        if switched:
            if not self._game.played:
                self._files.pop(self._game).keep({})
            elif not self._game.over:
                self._files[self._game].keep(to_document(self._game) | {"restarted": True})
            self._game = game
        file = self._files.setdefault(game, SaveFile(self._file_set))
        file.keep(to_document(game) if can_continue(game) else {}, renew=switched)
