"""The one place where a game's notation is chosen."""

from typing import overload

from gelfand.board import Board
from gelfand.boards.grid import RACE, SQUARES
from gelfand.game import Rules
from gelfand.text.catalogue import Phrase
from gelfand.words.boards import BoardNotation
from gelfand.words.counters import OnePile, Race, TwoPiles
from gelfand.words.notation import Notation
from gelfand.words.squares import Squares


@overload
def notation_of(game: Board) -> BoardNotation: ...
@overload
def notation_of(game: Rules) -> Notation: ...
def notation_of(game: Rules) -> Notation:
    assert isinstance(game, Board)
    if game.told_in == SQUARES:
        return Squares(game)
    if game.told_in == RACE:
        return Race(game)
    return OnePile(game) if game.ranks == 1 else TwoPiles(game)


def phrase(game: Rules, key: str, /, **fields: object) -> Phrase:
    return notation_of(game).phrase(key, **fields)


def tell(game: Rules, key: str, /, **fields: object) -> str:
    return notation_of(game).tell(key, **fields)
