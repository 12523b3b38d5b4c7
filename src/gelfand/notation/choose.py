"""This is the one place where a game's notation is chosen."""

from typing import overload

from gelfand.board import Board
from gelfand.boards.grid import RACE, SQUARES
from gelfand.game import Rules
from gelfand.games.classics.classic import Classic
from gelfand.games.classics.growing import GrowingPiles
from gelfand.games.graph import Graph
from gelfand.notation.boards import BoardNotation
from gelfand.notation.classics import ClassicNotation
from gelfand.notation.counters import OnePileNotation, RaceNotation, TwoPilesNotation
from gelfand.notation.games import GameNotation
from gelfand.notation.growing import GrowingPilesNotation
from gelfand.notation.notation import Notation
from gelfand.notation.squares import SquareNotation
from gelfand.support.catalogue import Phrase


@overload
def notation_of(game: Board, in_full: bool = False) -> BoardNotation: ...
@overload
def notation_of(game: Rules, in_full: bool = False) -> Notation: ...
def notation_of(game: Rules, in_full: bool = False) -> Notation:
    """Choose the game's notation. With `in_full`, it cuts no name short to fit the window."""
    if isinstance(game, Graph):
        if isinstance(game.game, GrowingPiles):
            return GrowingPilesNotation(game, game.game, in_full)
        if isinstance(game.game, Classic):
            return ClassicNotation(game, game.game, in_full)
        return GameNotation(game, in_full)
    assert isinstance(game, Board)
    if game.told_in == SQUARES:
        return SquareNotation(game)
    if game.told_in == RACE:
        return RaceNotation(game)
    return OnePileNotation(game) if game.ranks == 1 else TwoPilesNotation(game)


def phrase(game: Rules, key: str, /, **fields: object) -> Phrase:
    return notation_of(game).phrase(key, **fields)


def tell(game: Rules, key: str, /, **fields: object) -> str:
    return notation_of(game).tell(key, **fields)
