"""The notation of a game that is past the limits of a table, and so has only words."""

from collections.abc import Sequence
from typing import cast

from gelfand.boards.piece import Step
from gelfand.game import Rules
from gelfand.games.classics.classic import Classic, Numbers
from gelfand.games.classics.large import LargeGame
from gelfand.games.classics.table import CLASSICS
from gelfand.games.figures.figure import Piles
from gelfand.games.ideas.idea import Idea, listed
from gelfand.notation import movement
from gelfand.notation.notation import Notation
from gelfand.support.catalogue import Phrase, say
from gelfand.support.errors import without_the_middle

LONGEST_NAME = 120  # characters, where it has to fit on a page


class LargeNotation(Notation):
    position_type = Numbers
    has_a_table = False
    most_moves_named = 5

    def __init__(self, large: LargeGame, in_full: bool) -> None:
        super().__init__(cast(Rules, large), "")
        self._large = large
        self._in_full = in_full
        self._is_race = large.name == "race"
        self._is_one_pile = large.name == "nim" and len(large.start) == 1
        self._steps = [Step(amount, 0) for amount in large.take] or [Step(1, 0, slides=True)]
        self.variants = ("race", "actions") if self._is_race else (large.name, "piles", "actions")
        if self._is_one_pile:
            self.variants = "pile", *self.variants

    def phrase(self, key: str, /, **fields: object) -> Phrase:
        return super().phrase(key, **fields, goal=self._large.goal)

    def name(self, position: Numbers) -> str:
        if self._is_race:
            return str(self._large.goal - position[0])
        name = str(position[0]) if self._is_one_pile else str(position)
        return name if self._in_full else without_the_middle(name, LONGEST_NAME)

    def move(self, before: Numbers, after: Numbers) -> str:
        taken: object
        if self._is_race or self._is_one_pile:
            taken = before[0] - after[0]
        elif self._large.name == "wythoff":
            taken = movement.from_each(before[0] - after[0], before[1] - after[1])
        else:
            taken = cast(Classic, CLASSICS[self._large.name]).taken(before, after)
        return self.tell("take.move", taken=taken, position=after)

    def size(self, times: str = "×") -> str:
        if self._is_race:
            return self.tell("race.size")
        if self._is_one_pile:
            return say("piles.single", count=self._large.start[0])
        numbers = without_the_middle(listed(self._large.start), LONGEST_NAME)
        return self.tell("classic.title", numbers=numbers)

    def turn(self) -> str:
        takes = movement.from_one_pile(self._steps)
        if self._is_race or self._is_one_pile:
            return self.tell("rules.take", takes=takes)
        return self.tell(f"classic.rule.{self._large.name}", takes=takes)

    def details(self, short: bool) -> list[str]:
        takes = movement.from_one_pile(self._steps)
        return movement.in_brief(takes, self._steps, short, self.tell) if self._large.take else []

    @property
    def has_dead_ends(self) -> bool:
        return self._large.name == "grundy" or min(self._large.take, default=1) > 1

    @property
    def starts_part_way(self) -> bool:
        return self._is_race and self._large.start[0] < self._large.goal

    def counters(self, position: Numbers) -> Piles:
        return position

    def idea(self, position: Numbers) -> Idea | None:
        return self._large.idea if self._large.idea.is_short else None

    def wins_by_the_idea(self) -> Sequence[Numbers]:
        return self._large.winning_moves()

    def name_in_json(self, position: Numbers) -> str:
        return self.name(position) if self._is_race else str(position)

    def listed_in_json(self, moves: Sequence[Numbers]) -> Sequence[Numbers]:
        """Of moves that leave the same piles, keep the first. Two piles are never the same."""
        if len(self._large.start) == 2 and self._large.name in ("nim", "wythoff"):
            return moves
        firsts: dict[Piles, Numbers] = {}
        for move in moves:
            firsts.setdefault(tuple(sorted(filter(None, move))), move)
        return list(firsts.values())

    def answer_in_numbers(self, wins: Sequence[Numbers]) -> dict[str, object]:
        start = self._large.start
        if self._is_race:
            total, *totals = (int(self.name(each)) for each in (start, *wins))
            return {"total": total, "winning_totals": totals}
        return {"piles": start.named, "winning_piles": [win.named for win in wins]}
