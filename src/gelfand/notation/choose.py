"""The one place where a game's notation is chosen."""

from typing import cast

from gelfand.board import Board
from gelfand.boards.grid import RACE, SQUARES
from gelfand.game import Rules
from gelfand.games.graph import Graph
from gelfand.notation.notation import Notation
from gelfand.notation.squares import SquareNotation
from gelfand.support.catalogue import Phrase


def notation_of(game: Rules, in_full: bool = False) -> Notation:
    """Choose the game's notation. With `in_full`, it cuts no name short to fit the window."""
    if isinstance(game, Graph):
        return _of_a_graph(game, in_full)
    if isinstance(game, Board):
        return SquareNotation(game) if game.told_in == SQUARES else _of_numbers(game)
    from gelfand.games.classics.large import LargeGame
    from gelfand.notation.large import LargeNotation

    return LargeNotation(cast(LargeGame, game), in_full)


def _of_numbers(board: Board) -> Notation:
    from gelfand.notation.counters import OnePileNotation, RaceNotation, TwoPilesNotation

    if board.told_in == RACE:
        return RaceNotation(board)
    return OnePileNotation(board) if board.ranks == 1 else TwoPilesNotation(board)


def _of_a_graph(graph: Graph, in_full: bool) -> Notation:
    from gelfand.games.classics.classic import Classic
    from gelfand.games.classics.growing import GrowingPiles
    from gelfand.notation.cells import CellNotation
    from gelfand.notation.classics import ClassicNotation
    from gelfand.notation.growing import GrowingPilesNotation
    from gelfand.notation.scripts import ScriptNotation

    if isinstance(graph.game, GrowingPiles):
        return GrowingPilesNotation(graph, graph.game, in_full)
    if isinstance(graph.game, Classic):
        return ClassicNotation(graph, graph.game, in_full)
    return (
        CellNotation(graph, graph.grid, in_full) if graph.grid else ScriptNotation(graph, in_full)
    )


def is_classic(game: Rules) -> bool:
    return notation_of(game).is_classic


def phrase(game: Rules, key: str, /, **fields: object) -> Phrase:
    return notation_of(game).phrase(key, **fields)


def tell(game: Rules, key: str, /, **fields: object) -> str:
    return notation_of(game).tell(key, **fields)
