"""The tellings of a game in numbers: two piles, one pile and a race."""

import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from gelfand.boards.piece import LONGEST_ON_A_STRIP, Step
from gelfand.boards.square import Place, Square
from gelfand.text.catalogue import Phrase, say
from gelfand.text.errors import BadInput, quote
from gelfand.words import charts, movement
from gelfand.words.squares import EdgeLabel, Pile, Telling

LONGEST_TAKES = 72  # characters, in a summary or a refusal
LONGEST_TAKES_IN_A_LABEL = 16
MOST_COUNTERS_TYPED = 50
MOST_HOPS = 6


class TwoPiles(Telling):
    twins: tuple[str, ...] = "two", "piles"
    between_moves = "; "
    kind = "two_piles"
    captions: tuple[str, ...] = "piles.first", "piles.second"

    def name(self, square: Square) -> str:
        first, second = self.game.counters(square)
        return f"({first},\xa0{second})"

    def size(self, times: str = "×") -> str:
        first, second = self.game.counters(self.game.start)
        return say("piles.two", first=first, second=second)

    def size_as_typed(self) -> str:
        return self.name(Square(0, 0))

    def amounts(self, steps: Sequence[Step]) -> str:
        """What those steps take, such as "1, 2 or 3 from one pile"."""
        return movement.from_two_piles(steps)

    def amount(self, before: Square, after: Square) -> str:
        return movement.from_each(*before.offset_to(after))

    def move(self, before: Square, after: Square) -> str:
        return self.tell("take.move", taken=self.amount(before, after), position=after)

    def turn(self) -> str:
        steps = self.game.parsed_piece.steps
        rule = self.tell("rules.take", takes=self.amounts(steps))
        puts_back = self.game.ranks > 1 and any(min(step.offset) < 0 for step in steps)
        return f"{rule} {say('rules.take.back')}" if puts_back else rule

    def details(self, short: bool) -> list[str]:
        takes = self.amounts(self.game.parsed_piece.steps)
        if len(takes) <= (LONGEST_TAKES_IN_A_LABEL if short else LONGEST_TAKES):
            return [self.tell("take.summary", takes=takes)]
        return [] if short else super().details(short)

    def _allowed(self, here: Square) -> str:
        return self.amounts([Step(*here.offset_to(move)) for move in self.game.moves(here)])

    def refusal(self, here: Square, target: Square) -> Phrase:
        if min(target.offset_to(self.game.goal)) < 0:
            return self.phrase("error.move_too_many", left=here)
        if min(here.offset_to(target)) < 0 or target == here:
            why = self.phrase("error.move_takes", left=here)
        else:
            why = self.phrase("error.move_amount", taken=self.amount(here, target), left=here)
        takes = self._allowed(here)
        if len(takes) > LONGEST_TAKES:
            return why
        return Phrase("words.both", first=why, second=self.phrase("text.takes", takes=takes))

    @property
    def pictured_steps(self) -> Sequence[Step]:
        return ()

    def edge_labels(self) -> Iterator[EdgeLabel]:
        """The upper edges are numbered from the flag, each under its own pile."""
        goal = self.game.goal
        for left in range(self.game.files):
            yield EdgeLabel((goal.file - left, goal.rank + 0.5), (-1, -1), str(left), left, True)
        for left in range(self.game.ranks):
            yield EdgeLabel((goal.file + 0.5, goal.rank - left), (1, -1), str(left), left, True)

    def piles(self, here: Square, pointed: Square) -> list[Pile]:
        counts = map(self.game.counters, (self.game.start, here, pointed))
        return [
            Pile(say(key, count=left), max(full, left), left, left - after)
            for key, full, left, after in zip(self.captions, *counts, strict=True)
        ]

    def chart(self, is_winning: Callable[[Place], bool]) -> Iterator[str]:
        files = [str(left) for left in reversed(range(self.game.files))]
        ranks = [str(left) for left in reversed(range(self.game.ranks))]
        return charts.of_a_grid(self.game, is_winning, files, ranks)

    def answer(self, wins: Sequence[Square]) -> dict[str, object]:
        counters = self.game.counters
        return {"piles": counters(self.game.start), "winning_piles": list(map(counters, wins))}

    def position(self, here: Square) -> list[str]:
        """Draw each pile in fives, while it is small enough to count."""
        lines = []
        for left in self.game.counters(here):
            fives = textwrap.wrap("o" * left, 5) if left <= MOST_COUNTERS_TYPED else []
            lines.append(" ".join([f"{left:>4}", *fives]))
        return lines

    def question(self, name: str, here: Square) -> list[str]:
        ask = self.tell("text.ask", name=name, position=here)
        return [ask, self.tell("text.takes", takes=self._allowed(here))]

    def read_move(self, here: Square, line: str) -> Square:
        """Read `3` for one pile or `0,2` for two, or else a move as on any board."""
        words = line.strip("()").replace(",", " ").split()
        piles = len(self.game.counters(here))
        if len(words) == piles and all(re.fullmatch(r"[-+]?\d{1,9}", word) for word in words):
            first, second, *_ = *map(int, words), 0
            return Square(here.file + first, here.rank + second)
        with suppress(BadInput):
            return super().read_move(here, line)
        raise BadInput(f"not_a_move.{self.twins[0]}", text=quote(line))

    def report(self, name: str, before: Square, after: Square) -> list[str]:
        return [self.tell("text.took", name=name, taken=self.amount(before, after), position=after)]


class OnePile(TwoPiles):
    twins: tuple[str, ...] = ("piles",)
    captions = ("piles.left",)
    kind = "one_pile"
    longest_side = LONGEST_ON_A_STRIP + 1

    def name(self, square: Square) -> str:
        return str(self.game.goal.file - square.file)

    def size(self, times: str = "×") -> str:
        return say("piles.single", count=self.game.goal.file - self.game.start.file)

    def amounts(self, steps: Sequence[Step]) -> str:
        return movement.from_one_pile(steps)

    def amount(self, before: Square, after: Square) -> str:
        return str(after.file - before.file)

    def listed_move(self, before: Square, after: Square) -> str:
        return f"−{self.amount(before, after)} → {self.name(after)}"

    @property
    def track(self) -> range:
        return range(self.game.goal.file, -1, -1)

    @property
    def picture(self) -> str:
        return "pawn"

    def tag(self, square: Square) -> str:
        return ""  # its cell has its number already

    def arrow_ends(self, ray: list[Square], marked: frozenset[Place]) -> list[Square]:
        """Each move hops over the others."""
        return ray if len(ray) <= MOST_HOPS else ray[:1]

    def chart(self, is_winning: Callable[[Place], bool]) -> Iterator[str]:
        return charts.of_a_track(self.game, is_winning, self.track)


class Race(OnePile):
    twins = ("race",)
    kind = "race"

    def phrase(self, key: str, /, **fields: object) -> Phrase:
        return super().phrase(key, **fields, goal=self.game.goal)

    def name(self, square: Square) -> str:
        return str(square.file)

    def size(self, times: str = "×") -> str:
        return self.tell("race.size")

    def size_as_typed(self) -> str:
        return self.name(self.game.goal)

    def listed_move(self, before: Square, after: Square) -> str:
        return f"+{self.amount(before, after)} → {self.name(after)}"

    def shows(self, square: Square) -> bool:
        return square.file >= self.game.start.file

    @property
    def track(self) -> range:
        return range(self.game.start.file, self.game.files)

    def piles(self, here: Square, pointed: Square) -> list[Pile]:
        return [Pile(self.tell(key, position=here), 0, 0, 0) for key in ("race.total", "race.goal")]

    def answer(self, wins: Sequence[Square]) -> dict[str, object]:
        return {"total": self.game.start.file, "winning_totals": [win.file for win in wins]}

    def position(self, here: Square) -> list[str]:
        return [" · ".join(pile.caption for pile in self.piles(here, here))]
