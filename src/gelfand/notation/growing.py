"""The notation of two piles that can grow."""

from collections.abc import Sequence
from typing import Any

from gelfand.games.classics.growing import GrowingPiles
from gelfand.games.figures.figure import Figure, Piles
from gelfand.games.figures.piles import piles_figure
from gelfand.games.graph import Graph, Node
from gelfand.notation import movement
from gelfand.notation.games import GameNotation
from gelfand.support.catalogue import say


class GrowingPilesNotation(GameNotation):
    variants: tuple[str, ...] = "piles", "actions"
    has_figure = True

    def __init__(self, graph: Graph, piles: GrowingPiles, in_full: bool) -> None:
        super().__init__(graph, in_full)
        self._piece = str(piles.piece)
        self._steps = piles.piece.steps
        if all(step.files and step.ranks for step in self._steps):  # so no counter can be clicked
            self.variants = "buttons", *self.variants

    def size(self, times: str = "×") -> str:
        first, second = self.game.start.value
        return say("piles.two", first=first, second=second)

    def turn(self) -> str:
        return say("rules.take.two", takes=movement.from_two_piles(self._steps))

    def details(self, short: bool) -> list[str]:
        takes = movement.from_two_piles(self._steps)
        return movement.in_brief(takes, self._steps, short, self.tell)

    def move(self, before: Node, after: Node) -> str:
        taken = [had - left for had, left in zip(before.value, after.value, strict=True)]
        return self.tell("take.move", taken=movement.from_each(*taken), position=after)

    def document(self) -> dict[str, Any]:
        piles = list(self.game.start.value)
        return {"name": "piles", "piles": piles, "piece": self._piece, "misere": self.game.misere}

    def counters(self, position: Node) -> Piles:
        return tuple(position.value)

    def figure(self, position: Node, moves: Sequence[Node] = (), aim: Node | None = None) -> Figure:
        """Lay out the piles. Every move lowers the total, so no pile can grow past that."""
        start = self.counters(self.game.start)
        grows = [any(step.offset[pile] < 0 for step in self._steps) for pile in (0, 1)]
        room = tuple(sum(start) if grows[pile] else start[pile] for pile in (0, 1))
        aimed = self.counters(aim) if aim else None
        left = list(map(self.counters, moves))
        return piles_figure(room, self.counters(position), left, aimed, both=True)

    def answer_in_numbers(self, wins: Sequence[Node]) -> dict[str, object]:
        return {"piles": self.game.start.value, "winning_piles": [win.value for win in wins]}
