"""The notation of the classic games that are no boards."""

from collections.abc import Sequence

from gelfand.classics.classic import Classic
from gelfand.figures.figure import Figure, Piles
from gelfand.playable.graph import Graph, Node
from gelfand.words.games import GameNotation


class ClassicNotation(GameNotation):
    has_figure = True

    def __init__(self, graph: Graph, classic: Classic, in_full: bool) -> None:
        super().__init__(graph, in_full)
        self._classic = classic
        self.twins = (classic.name,)

    def counters(self, position: Node) -> Piles:
        return tuple(position.value)

    def figure(self, position: Node, moves: Sequence[Node] = (), aim: Node | None = None) -> Figure:
        aimed = self.counters(aim) if aim else None
        return self._classic.figure(self.counters(position), list(map(self.counters, moves)), aimed)

    def answer_in_numbers(self, wins: Sequence[Node]) -> dict[str, object]:
        start = self.game.played_start
        return {"piles": start.value.named, "winning_piles": [win.value.named for win in wins]}
