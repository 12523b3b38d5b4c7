"""A match as a document, and back."""

from typing import NamedTuple

from gelfand.game import Rules
from gelfand.match.match import PERSON, Match, Seats
from gelfand.match.players import LEVELS
from gelfand.notation.choose import notation_of
from gelfand.storage.documents import game_document, game_in
from gelfand.storage.folder import Document, field, list_field

ADDED_AFTER_VERSION_1 = {"pencilled": False, "restarted": False, "marks_then": {}}


def to_document(match: Match) -> Document:
    return {
        **game_document(match.game),
        "seats": list(match.seats),
        "moves": list(map(notation_of(match.game).stored_move, match.path[1:])),
        "ply": match.ply,
        "challenge": match.challenge,
        "helped": match.help.taken,
        "pencilled": match.pencilled,
        "restarted": match.restarted,
        "marks_then": {str(ply): number for ply, number in match.marks_then.items()},
    }


def from_document(document: Document, game: Rules | None = None) -> Match:
    """Rebuild a game by replaying its moves, so that a save cannot hold an illegal game.

    The rules are those that the document describes, unless they are given.
    """
    document = ADDED_AFTER_VERSION_1 | document
    game = game or game_in(document)
    challenge = field(document, "challenge", str)
    match = Match(game, _seats_in(document), challenge, field(document, "pencilled", bool))
    for name in list_field(document, "moves", str):
        match.play(notation_of(game).read_stored_move(match.position, name))
    match.go_to(_ply_in(document))
    match.help.taken = field(document, "helped", bool)
    match.restarted = field(document, "restarted", bool)
    numbers = field(document, "marks_then", dict)
    match.marks_then = {int(ply): field(numbers, ply, int) for ply in numbers}
    return match


def without_marks(document: Document) -> Document:
    """Return a game of version 2 or 3 as it is stored now."""
    rest = {key: value for key, value in document.items() if key not in ("stars", "crosses")}
    if rest == document:
        return document
    has_marks = bool(document.get("stars") or document.get("crosses"))
    return rest | {"pencilled": has_marks}


def _ply_in(document: Document) -> int:
    ply = field(document, "ply", int)
    if not 0 <= ply <= len(list_field(document, "moves", str)):
        raise ValueError("ply")
    return ply


def _seats_in(document: Document) -> Seats:
    first, second = list_field(document, "seats", str)
    if not {first, second} <= {PERSON, *LEVELS}:
        raise ValueError("seats")
    return first, second


class Summary(NamedTuple):
    """A summary holds what a caption or a list says about a match."""

    game: Rules
    seats: Seats
    challenge: str
    moves: int
    position: str  # its name


def summary_of(document: Document, game: Rules | None = None) -> Summary:
    """Sum up a match without replaying it, which for some games takes seconds."""
    game = game or game_in(document)
    ply = _ply_in(document)
    notation = notation_of(game)
    stored = document["moves"][ply - 1] if ply else notation.stored_move(game.start)
    position = notation.name_of_stored_move(stored)
    return Summary(game, _seats_in(document), field(document, "challenge", str), ply, position)


def has_work(document: Document) -> bool:
    """Say whether a person has made a move or a pencil mark in this match."""
    seats_that_moved = _seats_in(document)[: len(list_field(document, "moves", str))]
    return PERSON in seats_that_moved or bool(document.get("pencilled"))
