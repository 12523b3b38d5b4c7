"""The notation of the classic games that are not boards.

A position that has been played is named as it stands, such as (5, 0, 1). One that is only a card on
the map is named as that card is, (1, 5), so that it can be found.
"""

import re
from collections.abc import Sequence
from typing import Any

from gelfand.boards.piece import Step
from gelfand.games.classics.classic import Classic, Numbers
from gelfand.games.figures.figure import Figure, Piles
from gelfand.games.graph import Graph, Node
from gelfand.games.ideas.idea import Idea
from gelfand.notation import movement
from gelfand.notation.games import GameNotation
from gelfand.notation.notation import ShelfNumbers
from gelfand.support.catalogue import Phrase, say
from gelfand.support.errors import BadInput, quote

SLOW_POSITIONS = 20_000


class ClassicNotation(GameNotation):
    has_figure = True

    def __init__(self, graph: Graph, classic: Classic, in_full: bool) -> None:
        super().__init__(graph, in_full)
        self._classic = classic
        self.is_slow_to_solve = classic.most_positions > SLOW_POSITIONS
        self.variants = classic.name, "piles", "actions"

    # Names

    def name(self, position: Node) -> str:
        if not position.value.named:
            return self.tell("classic.nothing")
        is_a_card = position is self.game.card(position) and position != self.game.start
        name = self._classic.card_name(position.value) if is_a_card else str(position)
        return name if self.in_full else self.shortened(name).replace(" ", "\xa0")

    def name_in_title(self, position: Node) -> str:
        return str(position)

    def chart_name(self, position: Node) -> str:
        return self._classic.card_name(position.value)

    def move(self, before: Node, after: Node) -> str:
        moves = self.game.played_moves(before)
        if all(move.value != after.value for move in moves):  # it is named as on the map
            after = moves[moves.index(after)]
        return self.tell("take.move", taken=self._taken(before, after), position=after)

    def listed_in_json(self, moves: Sequence[Node]) -> Sequence[Node]:
        """Of moves that are one card on the map, name the first."""
        return list(dict.fromkeys(moves))

    def _taken(self, before: Node, after: Node) -> Phrase:
        return self._classic.taken(before.value, after.value)

    def size(self, times: str = "×") -> str:
        title = str(self._classic.title(times))
        return title if self.in_full else self.shortened(title)

    # Rules

    def turn(self) -> str:
        return self.tell(f"classic.rule.{self._classic.name}", takes=self._takes())

    def details(self, short: bool) -> list[str]:
        steps = [Step(amount, 0) for amount in self._classic.take]
        return movement.in_brief(self._takes(), steps, short, self.tell) if steps else []

    def _takes(self) -> str:
        take = self._classic.take
        return movement.numbers(take) if take else self.tell("take.any")

    def is_goal(self, position: Node) -> bool:
        return not self.has_dead_ends and self.game.is_ending(position)

    @property
    def has_dead_ends(self) -> bool:
        return self._classic.has_dead_ends

    def shelf_numbers(self) -> ShelfNumbers:
        return ShelfNumbers(("piles", "bar"), self._classic.recipe.piles, self._classic.take)

    def idea(self, position: Node) -> Idea | None:
        return self._classic.idea(position.value)

    def without_an_idea(self) -> str:
        is_a_whole_bar = self._classic.name == "chomp" and len(set(self._classic.start)) == 1
        return say("idea.none.bar" if is_a_whole_bar else "idea.none")

    # Storage

    def document(self) -> dict[str, Any]:
        name, start, take, misere = self._classic.recipe
        return {"name": name, "piles": list(start), "take": list(take), "misere": misere}

    def stored_place(self, position: Node) -> str:
        """Name it by its key, which is the same however the game was explored."""
        return str(Numbers(self._classic.key_of_piles(position.value)))

    def read_stored_place(self, name: str) -> Node:
        position = self.game.card(self.game.node(self._stored_numbers(name)))
        if self.stored_place(position) != name:
            raise ValueError("position")
        return position

    def stored_move(self, move: Node) -> str:
        """Name it by all its numbers, which in Kayles keeps the gaps between the rows."""
        return str(Numbers(move.value))

    def name_of_stored_move(self, name: str) -> str:
        return str(self._stored_numbers(name))

    def _stored_numbers(self, name: str) -> Numbers:
        numbers = tuple(map(int, re.findall(r"[0-9]{1,9}", name)))
        if str(Numbers(numbers)) != name:
            raise ValueError("position")
        return self._classic.position_type(numbers)

    # Pictures

    @property
    def cards_are_figures(self) -> bool:
        return self._classic.cards_are_figures

    def counters(self, position: Node) -> Piles:
        return tuple(position.value)

    def figure(self, position: Node, moves: Sequence[Node] = (), aim: Node | None = None) -> Figure:
        aimed = self.counters(aim) if aim else None
        return self._classic.figure(self.counters(position), list(map(self.counters, moves)), aimed)

    # Plain text

    def answer_in_numbers(self, wins: Sequence[Node]) -> dict[str, object]:
        start = self.game.start
        return {"piles": start.value.named, "winning_piles": [win.value.named for win in wins]}

    def position(self, here: Node) -> list[str]:
        return self._classic.in_text(here.value)

    def labelled(self, here: Node) -> dict[str, Node]:
        """Give each move a number. Two with one name, such as a pin off either end, share one."""
        by_name: dict[str, Node] = {}
        for move in self.game.played_moves(here):
            by_name.setdefault(str(move), move)
        return {str(number): move for number, move in enumerate(by_name.values(), 1)}

    def read_move(self, here: Node, line: str) -> Node:
        """Read a label, or what is left, as (1, 4, 5) or 1,4,5. One bare number is a label."""
        labelled = self.labelled(here)
        if line in labelled:
            return labelled[line]
        numbers = re.split(r"[\s,]+", line.removeprefix("(").removesuffix(")").strip(", "))
        name = f"({', '.join(numbers)})"
        for move in labelled.values():
            if str(move) == name and line and not line.isdigit():
                return move
        raise BadInput("not_a_move", text=quote(line), position=self.name(here))

    def report(self, name: str, before: Node, after: Node) -> list[str]:
        return [self.tell("text.took", name=name, taken=self._taken(before, after), position=after)]
