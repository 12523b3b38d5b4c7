"""Every stored file writes and reads a game, its positions and its marks with these functions."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import cast

from gelfand.board import Board
from gelfand.boards.grid import COUNTERS, RACE, SQUARES, notation_line, read_grid
from gelfand.boards.square import Square
from gelfand.game import Position, Rules
from gelfand.games.classics.classic import Classic, Numbers
from gelfand.games.classics.growing import GrowingPiles, game_of_piles
from gelfand.games.classics.table import classic_game
from gelfand.games.graph import Graph, graph_of
from gelfand.match.marks import Marks
from gelfand.match.setup.sizes import LARGEST, check_playable
from gelfand.storage.folder import Document, field, list_field
from gelfand.storage.scripts import needs_its_script


def _classic_of(game: Rules) -> Classic | None:
    return game.game if isinstance(game, Graph) and isinstance(game.game, Classic) else None


def _numbers_named(classic: Classic, name: str) -> Numbers:
    numbers = tuple(map(int, re.findall(r"[0-9]{1,9}", name)))
    if str(Numbers(numbers)) != name:
        raise ValueError("position")
    return classic.position_type(numbers)


def names(game: Rules, positions: Iterable[Position]) -> list[str]:
    """Name the places that those positions have on the map."""
    return [_name_on_the_map(game, position) for position in sorted(positions)]


def _name_on_the_map(game: Rules, position: Position) -> str:
    if classic := _classic_of(game):  # its key is the same however the game was explored
        return str(Numbers(cast(Numbers, classic.key_of_piles(position.value))))
    return str(game.card(position) if isinstance(game, Graph) else position)


def _position_named(game: Rules, name: str) -> Position:
    if isinstance(game, Board):
        return game.check(name)
    assert isinstance(game, Graph)
    if classic := _classic_of(game):
        position = game.card(game.node(_numbers_named(classic, name)))
        if _name_on_the_map(game, position) == name:
            return position
    elif name in game.by_name:
        return game.by_name[name]
    raise ValueError("position")


def name_of_move(game: Rules, move: Position) -> str:
    """Name a position as it was played. In Kayles the name keeps the gaps between the rows."""
    return str(Numbers(move.value) if _classic_of(game) else move)


def move_named(game: Rules, position: Position, name: str) -> Position:
    """Return the position that a stored move leads to."""
    if isinstance(game, Board):  # parsing is quicker than naming thousands of moves
        return Square.parse(name)
    for move in game.played_moves(position):
        if name_of_move(game, move) == name:
            return move
    raise ValueError("moves")


def position_for_caption(game: Rules, name: str) -> Position | str:
    """Return enough of a stored position to put it in a sentence, without exploring the game."""
    if classic := _classic_of(game):
        return str(_numbers_named(classic, name))
    return game.check(name) if isinstance(game, Board) else name


def explored(game: Rules) -> Rules:
    """Return the game, or raise ValueError if it turns out to be past the limits.

    A classic game has counted its positions without finding them, so it needs no exploring.
    """
    if isinstance(game, Graph) and not _classic_of(game):
        game.explore()
    return game


def game_document(game: Rules) -> Document:
    """Describe a board by its rows, and a built-in `Game` by its name and its numbers."""
    if needs_its_script(game):
        return {}
    if isinstance(game, Board):
        return {
            "board": game.to_text().split(),
            "piece": game.piece,
            "misere": game.misere,
            "start": str(game.start),
            **told_in_document(game.told_in),
        }
    if classic := _classic_of(game):
        name, start, take, misere = classic.recipe
        return {"name": name, "piles": list(start), "take": list(take), "misere": misere}
    assert isinstance(game, Graph) and isinstance(game.game, GrowingPiles)
    piles = game.game
    return {
        "name": "piles",
        "piles": list(piles.start),
        "piece": str(piles.piece),
        "misere": game.misere,
    }


def game_in(document: Document) -> Rules:
    """Make the game that a document describes, or raise ValueError if it is damaged."""
    if "name" not in document:
        return board_in(document)
    name = field(document, "name", str)
    piles = tuple(list_field(document, "piles", int))
    misere = field(document, "misere", bool)
    if name == "piles":
        return _growing_piles(piles, field(document, "piece", str), misere)
    take = tuple(list_field(document, "take", int))
    return classic_game(name, piles, take, misere)


@lru_cache(maxsize=2)  # so that it is not explored again each time that its file is read
def _growing_piles(piles: tuple[int, ...], piece: str, misere: bool) -> Graph:
    game = game_of_piles(*piles, piece=piece, misere=misere)
    if not isinstance(game, GrowingPiles):
        raise ValueError("piece")
    return graph_of(game)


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
    return frozenset(_position_named(game, name) for name in list_field(document, key, str))
