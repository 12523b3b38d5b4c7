"""Unfinished games."""

from functools import partial
from typing import NamedTuple

from gelfand.game import Position, Rules
from gelfand.match.match import PERSON, Match, Seats
from gelfand.match.players import LEVELS
from gelfand.storage import scripts
from gelfand.storage.documents import game_document, game_in, is_about, move_named
from gelfand.storage.file_set import FileSet, Listed, SaveFile, Worth
from gelfand.storage.folder import Document, field, words_in
from gelfand.storage.store import Store


def to_document(match: Match) -> Document:
    return {
        **game_document(match.game),
        "seats": list(match.seats),
        "moves": [str(position) for position in match.path[1:]],
        "ply": match.ply,
        "challenge": match.challenge,
        "helped": match.help.taken,
        "pencilled": match.pencilled,
        "marks_then": {str(ply): number for ply, number in match.marks_then.items()},
    }


def from_document(document: Document, game: Rules | None = None) -> Match:
    """Rebuild a game by replaying its moves, so that a save cannot hold an illegal game.

    The rules are those that the document describes, unless they are given.
    """
    document = {"pencilled": False, "marks_then": {}} | document  # which older versions lack
    game = game or game_in(document)
    match = Match(game, _seats_in(document), field(document, "challenge", str))
    for name in words_in(document, "moves"):
        match.play(move_named(game, match.position, name))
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

    game: Rules
    seats: Seats
    challenge: str
    moves: int
    position: Position


def _worth(document: Document) -> Worth:
    played = PERSON in _seats_in(document)[: len(field(document, "moves", list))]
    if document.get("pencilled"):
        return Worth.MADE
    if not played:
        return Worth.STRAY
    return Worth.SLIGHT if document.get("restarted") else Worth.ORDINARY


class SavedGames(FileSet[Match]):
    """The unfinished matches of one game, or else of every game that needs no script."""

    def __init__(self, store: Store, game: Rules | None = None) -> None:
        self._game = game
        kind = "game"
        if game and scripts.needs_its_script(game):
            kind = f"{scripts.prefix(game)}-game"
            self.is_noted_as_recent = False
        super().__init__(store, kind, partial(from_document, game=game), _worth)

    def listing(self) -> list[Listed]:
        return [each for each in super().listing() if self._belongs(each.contents)]

    def _belongs(self, document: Document) -> bool:
        if self._game is None:
            return True
        return is_about(document, self._game) and not document.get("challenge")

    def left_off(self, seats: Seats | None) -> tuple[str, Match] | None:
        """Return the newest match that a person played and did not restart, with its file's name.

        If seats are given, it must have them.
        """
        for listed in self.listing():
            is_wanted = listed.worth > Worth.STRAY and not listed.contents.get("restarted")
            has_the_seats = seats in (None, _seats_in(listed.contents))
            if is_wanted and has_the_seats and (match := self.open(listed.name)):
                return listed.name, match
        return None

    def glance_at(self, document: Document) -> Glance:
        game = self._game or game_in(document)
        moves = words_in(document, "moves")[: field(document, "ply", int)]
        position = game.played_start
        for name in moves:
            position = move_named(game, position, name)
        challenge = field(document, "challenge", str)
        return Glance(game, _seats_in(document), challenge, len(moves), position)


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
