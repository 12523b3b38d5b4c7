"""A game, its positions and its marks, as every kind of stored file writes them."""

from collections.abc import Iterable
from functools import lru_cache

from gelfand.board import Board
from gelfand.boards.grid import COUNTERS, RACE, SQUARES, read_grid, telling_rule
from gelfand.boards.square import Square
from gelfand.game import Position, Rules
from gelfand.match.marks import Marks
from gelfand.playable.graph import Graph, graph_of
from gelfand.playable.piles import GrowingPiles, game_of_piles
from gelfand.setup.sizes import LARGEST, check_playable
from gelfand.storage.folder import Document, field, words_in
from gelfand.storage.scripts import needs_its_script


def names(game: Rules, positions: Iterable[Position]) -> list[str]:
    """Name those positions as the map does."""
    if isinstance(game, Graph):
        positions = map(game.card, positions)
    return [str(position) for position in sorted(positions)]


def _on_the_map(game: Rules, name: str) -> Position:
    if isinstance(game, Board):
        return game.check(name)
    if isinstance(game, Graph) and name in game.by_name:
        return game.by_name[name]
    raise ValueError("position")


def move_named(game: Rules, position: Position, name: str) -> Position:
    """Return the position that a stored move leads to."""
    if isinstance(game, Board):  # which is quicker than naming thousands of moves
        return Square.parse(name)
    for move in game.played_moves(position):
        if str(move) == name:
            return move
    raise ValueError("moves")


def position_to_tell(game: Rules, name: str) -> Position | str:
    """Return enough of a stored position to put it in a sentence, without exploring the game."""
    return game.check(name) if isinstance(game, Board) else name


def explored(game: Rules) -> Rules:
    """Return the game, or raise ValueError if it turns out to be past the limits."""
    if isinstance(game, Graph):
        game.explore()
    return game


def game_document(game: Rules) -> Document:
    """Describe a board by its rows, and a built-in `Game` by its name and its numbers."""
    if needs_its_script(game):
        return {}
    if isinstance(game, Board):
        return board_document(game)
    assert isinstance(game, Graph) and isinstance(game.game, GrowingPiles)
    piles = game.game
    return {
        "name": "piles",
        "piles": list(piles.start),
        "piece": str(piles.piece),
        "misere": game.misere,
    }


def game_in(document: Document) -> Rules:
    if "name" not in document:
        return board_in(document)
    piles = field(document, "piles", list)
    if document["name"] != "piles" or not all(type(pile) is int for pile in piles):
        raise ValueError("name")
    piece = field(document, "piece", str)
    return _growing_piles(tuple(piles), piece, field(document, "misere", bool))


@lru_cache(maxsize=2)  # so that it is not explored again each time that its file is read
def _growing_piles(piles: tuple[int, ...], piece: str, misere: bool) -> Graph:
    game = game_of_piles(*piles, piece=piece, misere=misere)
    if not isinstance(game, GrowingPiles):
        raise ValueError("piece")
    return graph_of(game)


def is_about(document: Document, game: Rules) -> bool:
    """Say whether a document describes this game, told in this way."""
    older = {"start": "a1", **telling_document(SQUARES)}  # which older versions lack
    return game_document(game).items() <= (older | document).items()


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
    board = Board.from_grid(read_grid(text, LARGEST), piece, misere, start)
    if board.to_text().split() != rows:
        raise ValueError("board")
    check_playable(board)
    return board


def marks_in(document: Document, game: Rules) -> Marks:
    stars = _positions_in(document, "stars", game)
    return Marks(stars, _positions_in(document, "crosses", game) - stars)


def _positions_in(document: Document, key: str, game: Rules) -> frozenset[Position]:
    return frozenset(_on_the_map(game, name) for name in words_in(document, key))
