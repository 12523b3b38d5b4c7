"""A translator turns the positions that a person writes into the program's own, and back."""

from typing import Any, cast

from gelfand.board import Board
from gelfand.boards.grid import COUNTERS
from gelfand.boards.square import Square, as_place
from gelfand.game import Game, Position, Rules
from gelfand.games.graph import Graph, Node
from gelfand.games.prepare import playable
from gelfand.support.errors import BadInput


def translator_for(game: Game | Rules) -> "Translator":
    """Check a game, and return the translator that holds it in the form that is played on."""
    if isinstance(game, Board):
        return BoardTranslator(playable(game))
    graph = playable(cast(Game | Graph, game))
    graph.explore()
    return Translator(graph) if graph is game else GameTranslator(graph)


class Translator:
    """The identity, for positions that are already the program's own."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def spell(self, given: Any) -> Any:
        """Return what was given as `write` would put it, whether or not it is in the game."""
        return given

    def read(self, given: Any) -> Position:
        """Return the program's position for what was given, or refuse it."""
        return given

    def write(self, position: Position) -> Any:
        """Return one of the program's positions as the person writes it."""
        return position


class GameTranslator(Translator):
    """A person's own values go in and come out, and are nodes in between."""

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self._graph = graph

    def read(self, given: Any) -> Node:
        return self._graph.node(given)

    def write(self, position: Node) -> Any:
        return position.value


class BoardTranslator(Translator):
    """A name, a pair or a `Square` goes in, and a `Square` comes out."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board = board
        self._is_two_piles = board.told_in == COUNTERS and board.ranks > 1

    def spell(self, given: Any) -> Square:
        first, second = as_place(given)
        if self._is_two_piles and not isinstance(given, Square | str):
            raise BadInput("pair_on_piles", pair=f"({first}, {second})")
        return Square(first, second)

    def read(self, given: Any) -> Square:
        return self._board.check(self.spell(given))
