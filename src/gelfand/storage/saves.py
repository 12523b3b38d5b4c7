"""Unfinished games."""

from typing import NamedTuple

from gelfand.board import Board
from gelfand.boards.square import Square
from gelfand.match.match import PERSON, Match, Seats
from gelfand.match.players import LEVELS
from gelfand.storage.documents import board_document, board_in
from gelfand.storage.file_set import FileSet, SaveFile, Worth
from gelfand.storage.folder import Document, field, words_in
from gelfand.storage.store import Store


def to_document(match: Match) -> Document:
    return {
        **board_document(match.game),
        "seats": list(match.seats),
        "moves": [str(position) for position in match.path[1:]],
        "ply": match.ply,
        "challenge": match.challenge,
        "helped": match.help.taken,
        "pencilled": match.pencilled,
        "marks_then": {str(ply): number for ply, number in match.marks_then.items()},
    }


def from_document(document: Document) -> Match:
    """Rebuild a game by replaying its moves, so that a save cannot hold an illegal game."""
    document = {"pencilled": False, "marks_then": {}} | document  # which older versions lack
    match = Match(board_in(document), _seats_in(document), field(document, "challenge", str))
    for name in words_in(document, "moves"):
        match.move(Square.parse(name))
    ply = field(document, "ply", int)
    if not 0 <= ply <= match.ply:
        raise ValueError("ply")
    match.go_to(ply)
    match.help.taken = field(document, "helped", bool)
    match.pencilled = field(document, "pencilled", bool)
    numbers = field(document, "marks_then", dict)
    match.marks_then = {int(ply): field(numbers, ply, int) for ply in numbers}
    return match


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

    game: Board
    seats: Seats
    challenge: str
    moves: int
    position: Square


def glance_at(document: Document) -> Glance:
    game = board_in(document)
    moves = words_in(document, "moves")[: field(document, "ply", int)]
    position = Square.parse(moves[-1]) if moves else game.start
    return Glance(
        game, _seats_in(document), field(document, "challenge", str), len(moves), position
    )


def _worth(document: Document) -> Worth:
    played = PERSON in _seats_in(document)[: len(field(document, "moves", list))]
    if document.get("pencilled"):
        return Worth.MADE
    if not played:
        return Worth.STRAY
    return Worth.SLIGHT if document.get("restarted") else Worth.ORDINARY


def saved_games(store: Store) -> FileSet[Match]:
    return FileSet(store, "game", from_document, _worth)


def can_continue(match: Match) -> bool:
    return bool(match.path[1:] or match.pencilled) and not match.over


class GameSaver:
    """Keeps the games of one sitting. One that is restarted stays stored beside the new one."""

    def __init__(self, file_set: FileSet[Match], match: Match, saved_as: str | None = None) -> None:
        self._file_set = file_set
        self._game = match
        self._files = {match: SaveFile(file_set, saved_as)}

    def keep(self, match: Match) -> None:
        """Store the game, or remove its file if it is finished or has not begun."""
        switched = match is not self._game
        if switched:
            if not self._game.played:
                self._files.pop(self._game).keep({})
            elif not self._game.over:
                self._files[self._game].keep(to_document(self._game) | {"restarted": True})
            self._game = match
        file = self._files.setdefault(match, SaveFile(self._file_set))
        file.keep(to_document(match) if can_continue(match) else {}, renew=switched)
