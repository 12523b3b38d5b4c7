"""This is the one place where a game's notation is chosen."""

from typing import overload

from gelfand.board import Board
from gelfand.boards.grid import RACE, SQUARES
from gelfand.classics.classic import Classic
from gelfand.classics.growing import GrowingPiles
from gelfand.game import Rules
from gelfand.playable.graph import Graph
from gelfand.text.catalogue import Phrase
from gelfand.words.boards import BoardNotation
from gelfand.words.classics import ClassicNotation
from gelfand.words.counters import OnePileNotation, RaceNotation, TwoPilesNotation
from gelfand.words.games import GameNotation
from gelfand.words.growing import GrowingPilesNotation
from gelfand.words.notation import Notation
from gelfand.words.squares import SquareNotation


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
