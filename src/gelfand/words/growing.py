"""The notation of two piles that can grow."""

from collections.abc import Sequence

from gelfand.playable.graph import Graph, Node
from gelfand.playable.piles import GrowingPiles
from gelfand.text.catalogue import say
from gelfand.words import movement
from gelfand.words.games import GameNotation


class GrowingPilesNotation(GameNotation):
    twins = "piles", "actions"

    def __init__(self, graph: Graph, piles: GrowingPiles, in_full: bool) -> None:
        super().__init__(graph, in_full)
        self._steps = piles.piece.steps

    def size(self, times: str = "×") -> str:
        first, second = self.game.start.value
        return say("piles.two", first=first, second=second)

    def turn(self) -> str:
        return say("rules.take.two", takes=movement.from_two_piles(self._steps))

    def move(self, before: Node, after: Node) -> str:
        taken = [had - left for had, left in zip(before.value, after.value, strict=True)]
        return self.tell("take.move", taken=movement.from_each(*taken), position=after)

    def answer_in_numbers(self, wins: Sequence[Node]) -> dict[str, object]:
        return {"piles": self.game.start.value, "winning_piles": [win.value for win in wins]}
