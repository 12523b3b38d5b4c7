"""The notation of a `Game`, whose positions are a person's own values."""

import re
from collections.abc import Iterable
from functools import lru_cache

from gelfand.games.graph import Graph, Node
from gelfand.notation import charts
from gelfand.notation.maps.cards import MOST_MOVES_SHOWN, CardMap
from gelfand.notation.notation import Notation, OutcomeOf
from gelfand.support.catalogue import say
from gelfand.support.errors import BadInput, quote, without_the_middle
from gelfand.support.typed import drawable

LONGEST_NAME = 36  # characters, in a sentence of the window
SIGNS = {"loss": "★", "win": "×", "draw": "="}
MOST_MOVES_LISTED = 40  # until all are asked for

_card_map = lru_cache(maxsize=4)(CardMap)  # laying it out is too slow to do for every frame


class GameNotation(Notation):
    """A game with words of its own extends this, and `choose.py` picks it."""

    game: Graph
    position_type = Node

    def __init__(self, graph: Graph, in_full: bool = False) -> None:
        """Make the notation. Unless `in_full`, a long name loses its middle."""
        super().__init__(graph, graph.rule_in_words)
        self.in_full = in_full

    def name(self, position: Node) -> str:
        name = str(position) if self.in_full else self.shortened(str(position))
        return name if drawable(name).strip() else f'"{name}"'

    def shortened(self, name: str) -> str:
        return without_the_middle(name, LONGEST_NAME)

    def chart_name(self, position: Node) -> str:
        """Name a card in the map that is drawn in plain text."""
        return str(position)

    def size(self, times: str = "×") -> str:
        return say("game.size", count=self.game.size)

    def read_stored_place(self, name: str) -> Node:
        if name not in self.game.by_name:
            raise ValueError("position")
        return self.game.by_name[name]

    @property
    def map(self) -> CardMap:
        return _card_map(self.game)

    def shows_every_move(self, here: Node) -> bool:
        cards = min(len(self.game.moves(here)), MOST_MOVES_SHOWN)
        return self.has_figure or len(self.game.played_moves(here)) <= cards

    def close_up(self, position: Node) -> str:
        return self.game.picture(position)

    def chart(self, outcome: OutcomeOf) -> Iterable[str]:
        if not self.game.has_map:
            return []

        def card(node: Node) -> str:
            name = self.chart_name(node)
            if node == self.game.start:
                name = f"[{name}]"
            return f"{name} {SIGNS[outcome(node)]}"

        return charts.of_rows([list(map(card, row)) for row in self.map.rows])

    def position(self, here: Node) -> list[str]:
        return charts.of_a_picture(self.game.picture(here))

    def question(self, name: str, here: Node) -> list[str]:
        moves = self._listed(here)
        lines = [self.tell("text.ask", name=name, position=here)]
        lines += charts.in_columns(moves[:MOST_MOVES_LISTED])
        if len(moves) > MOST_MOVES_LISTED:
            lines.append(say("text.more", count=len(moves)))
        return lines

    def all_moves(self, here: Node) -> list[str]:
        return charts.in_columns(self._listed(here))

    def _listed(self, here: Node) -> list[str]:
        labelled = self.labelled(here)
        width = max(map(len, labelled), default=0)
        return [
            f"{label:>{width}} = {self.listed_move(here, move)}" for label, move in labelled.items()
        ]

    def labelled(self, here: Node) -> dict[str, Node]:
        """Give each move a number, with # in front if a number could be a position's name."""
        moves = self.game.played_moves(here)
        names = [*self.game.by_name, str(here), *map(str, moves)]
        like_labels = (re.fullmatch(r"(#*)[0-9]+", name.strip()) for name in names)
        taken = {found[1] for found in like_labels if found}
        prefix = ""
        while prefix in taken:
            prefix += "#"
        return {f"{prefix}{number}": move for number, move in enumerate(moves, 1)}

    def read_move(self, here: Node, line: str) -> Node:
        """Read a label, or the name of a legal move. The spaces after commas may be left out."""
        labelled = self.labelled(here)
        if line in labelled:
            return labelled[line]
        for spelled in str, loosely:
            found = [move for move in labelled.values() if spelled(move) == spelled(line)]
            if len(found) == 1:
                return found[0]
        raise BadInput("not_a_move", text=quote(line), position=self.name(here))


def loosely(name: object) -> str:
    """Spell a name as someone who sees it might type it."""
    return drawable(str(name)).replace("\xa0", " ").replace(", ", ",").strip()
