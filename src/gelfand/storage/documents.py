"""Every stored file writes and reads a game, its positions and its marks with these functions."""

from collections.abc import Iterable

from gelfand.board import Board
from gelfand.boards.grid import COUNTERS, RACE, SQUARES, notation_line, read_grid
from gelfand.game import Position, Rules
from gelfand.match.marks import Marks
from gelfand.match.setup.sizes import LARGEST, check_playable
from gelfand.notation.choose import notation_of
from gelfand.storage.folder import Document, field, list_field

SCRIPT_PREFIX = "script-"


def names(game: Rules, positions: Iterable[Position]) -> list[str]:
    """Name the places that those positions have on the map."""
    return list(map(notation_of(game).stored_place, sorted(positions)))


def game_document(game: Rules) -> Document:
    return notation_of(game).document()


def script_prefix(game: Rules) -> str:
    """Return how a script's files are named, or "" for a game that a document can describe.

    A function cannot be stored, so those files say nothing of the rules. They are named after a
    fingerprint of the moves, and only a script that has the same moves ever looks for them.
    """
    return "" if game_document(game) else SCRIPT_PREFIX + notation_of(game).fingerprint()[:16]


def game_in(document: Document) -> Rules:
    """Make the game that a document describes, or raise ValueError if it is damaged."""
    if "name" not in document:
        return board_in(document)
    from gelfand.games.classics.growing import growing_piles
    from gelfand.games.classics.table import classic_game

    name = field(document, "name", str)
    piles = tuple(list_field(document, "piles", int))
    misere = field(document, "misere", bool)
    if name == "piles":
        if game := growing_piles(piles, field(document, "piece", str), misere):
            return game
        raise ValueError("piece")
    take = tuple(list_field(document, "take", int))
    return classic_game(name, piles, take, misere)


def describes(document: Document, game: Rules) -> bool:
    """Say whether a document describes this game, and as the same squares, counters or race."""
    older = {"start": "a1", **told_in_document(SQUARES)}  # older versions lack these keys
    return game_document(game).items() <= (older | document).items()


def told_in_document(told_in: str) -> Document:
    return {name: told_in == name for name in (COUNTERS, RACE)}


def told_in(document: Document) -> str:
    document = told_in_document(SQUARES) | document  # older versions lack these keys
    return next((name for name in (COUNTERS, RACE) if field(document, name, bool)), SQUARES)


def board_in(document: Document) -> Board:
    document = {"start": "a1"} | document  # older versions lack this key
    rows = list_field(document, "board", str)
    piece = field(document, "piece", str)
    misere = field(document, "misere", bool)
    start = field(document, "start", str)
    text = "\n".join([*rows, notation_line(told_in(document))])
    board = Board.from_grid(read_grid(text, LARGEST), piece, misere, start)
    if board.to_text().split() != rows:
        raise ValueError("board")
    check_playable(board)
    return board


def marks_in(document: Document, game: Rules) -> Marks:
    stars = _positions_in(document, "stars", game)
    return Marks(stars, _positions_in(document, "crosses", game) - stars)


def _positions_in(document: Document, key: str, game: Rules) -> frozenset[Position]:
    return frozenset(map(notation_of(game).read_stored_place, list_field(document, key, str)))
