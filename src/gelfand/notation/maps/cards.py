"""A map with a card for each position, in rows by the longest game that is left from it."""

from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import islice

from gelfand.games.graph import MOST_CARDS, Graph, Node
from gelfand.notation.maps.map import Map

MOST_ARROWS = 8
MOST_MOVES_SHOWN = 400


class CardMap(Map):
    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.graph = graph
        self.is_whole = graph.has_map

    def positions(self) -> list[Node]:
        """Return the positions in the order in which the cards are read, if all have one."""
        if not self.is_whole:
            return super().positions()
        return [position for row in self.rows for position in row]

    @cached_property
    def rows(self) -> list[list[Node]]:
        """The rows begin with the endings. Too large a game has cards only near its end."""
        by_height: dict[int, list[Node]] = {}
        for position in islice(self.graph.positions_from_end(), MOST_CARDS):
            by_height.setdefault(self.graph.height(position), []).append(position)
        return [by_height[height] for height in sorted(by_height, reverse=True)]

    def rows_around(
        self, position: Node, before: Node | None, others: Iterable[Node]
    ) -> list[list[Node]]:
        """Lay out a position between its moves and the one before it, with some others on top."""
        moves = list(self.graph.moves(position)[:MOST_MOVES_SHOWN])
        placed = {*moves, position, before}
        top = [other for other in dict.fromkeys(others) if other not in placed]
        rows = [top, moves, [position], [before] if before else []]
        return [row for row in rows if row]

    def face(self, position: Node) -> str:
        """Return the text on a position's card, which may have several lines."""
        return self.graph.picture(self.graph.card(position))

    def arrow_ends(self, position: Node, marked: Collection[Node]) -> list[Node]:
        """Give each move an arrow, unless there are so many that they would hide the cards."""
        moves = self.graph.moves(position)
        return list(moves) if len(moves) <= MOST_ARROWS else []
