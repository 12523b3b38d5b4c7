"""The notations that name a board's squares by numbers: two piles, one pile or a race's total."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress

from gelfand.boards.piece import LONGEST_ON_A_STRIP, Step
from gelfand.boards.square import Square
from gelfand.games.board_facts import offsets
from gelfand.games.classics.nim import nim_idea
from gelfand.games.figures.figure import Figure, Piles
from gelfand.games.figures.piles import piles_figure, piles_in_text
from gelfand.games.ideas.idea import Idea
from gelfand.games.ideas.pieces import piece_idea
from gelfand.games.ideas.remainders import Remainders
from gelfand.notation import charts, movement
from gelfand.notation.boards import BoardNotation
from gelfand.notation.maps.diamond import DiamondMap
from gelfand.notation.maps.track import TrackMap
from gelfand.notation.notation import OutcomeOf, ShelfNumbers
from gelfand.support.catalogue import Phrase, say
from gelfand.support.errors import BadInput, quote

ANY_NUMBER = Step(1, 0, slides=True)


class AmountNotation(BoardNotation):
    """In these games a move is an amount, which is taken or added."""

    @abstractmethod
    def amounts(self, steps: Sequence[Step]) -> str:
        """Say what those steps take or add, such as "1, 2 or 3 from one pile"."""

    @abstractmethod
    def amount(self, before: Square, after: Square) -> str:
        """Say what one move takes or adds."""

    def move(self, before: Square, after: Square) -> str:
        return self.tell("take.move", taken=self.amount(before, after), position=after)

    def steps_in_words(self) -> str:
        return self.tell("rules.take", takes=self.amounts(self.game.parsed_piece.steps))

    def steps_in_brief(self, short: bool) -> list[str]:
        steps = self.game.parsed_piece.steps
        return movement.in_brief(self.amounts(steps), steps, short, self.tell)

    @property
    def fixed_amounts(self) -> tuple[int, ...]:
        """The amounts that a turn may take from the first pile, or add. For any, there are none."""
        steps = self.game.parsed_piece.steps
        return tuple(sorted(step.files for step in steps if not (step.ranks or step.slides)))

    def counters(self, position: Square) -> Piles:
        return self.game.counters(position)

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
        if len(takes) > movement.LONGEST_TAKES:
            return why
        return Phrase("words.both", first=why, second=self.phrase("text.takes", takes=takes))

    def question(self, name: str, here: Square) -> list[str]:
        ask = self.tell("text.ask", name=name, position=here)
        return [ask, self.tell("text.takes", takes=self._allowed(here))]

    def read_move(self, here: Square, line: str) -> Square:
        """Read `3` for one pile or `0,2` for two, or else a move as on any board."""
        words = line.strip("()").replace(",", " ").split()
        piles = len(self.game.counters(here))
        if len(words) == piles and all(re.fullmatch(r"[-+]?\d{1,9}", word) for word in words):
            first = int(words[0])
            second = int(words[1]) if piles == 2 else 0
            return Square(here.file + first, here.rank + second)
        with suppress(BadInput):
            return self.read_square(here, line)
        raise BadInput(f"not_a_move.{self.variants[0]}", text=quote(line))

    def report(self, name: str, before: Square, after: Square) -> list[str]:
        return [self.tell("text.took", name=name, taken=self.amount(before, after), position=after)]


class CounterNotation(AmountNotation):
    """In these games counters are taken from piles."""

    has_figure = True

    def shelf_numbers(self) -> ShelfNumbers:
        piles = self.counters(self.game.start)
        layouts = "goal" if len(piles) == 1 else "pair", "piles"
        return ShelfNumbers(layouts, piles, self.fixed_amounts)

    def figure(
        self, position: Square, moves: Sequence[Square] = (), aim: Square | None = None
    ) -> Figure:
        return piles_figure(
            self.counters(self.game.start),
            self.counters(position),
            [self.counters(move) for move in moves],
            self.counters(aim) if aim else None,
            both=self.game.ranks > 1 and any(map(all, offsets(self.game))),
        )

    def answer_in_numbers(self, wins: Sequence[Square]) -> dict[str, object]:
        counters = self.game.counters
        return {"piles": counters(self.game.start), "winning_piles": list(map(counters, wins))}

    def position(self, here: Square) -> list[str]:
        return piles_in_text(self.game.counters(here))


class TrackNotation(AmountNotation):
    """In these games a position is one number, so the positions lie in a row."""

    keys = "amounts"
    longest_side = LONGEST_ON_A_STRIP + 1
    sign: str  # of an amount, in the list of moves

    @property
    @abstractmethod
    def map(self) -> TrackMap: ...

    def amounts(self, steps: Sequence[Step]) -> str:
        return movement.from_one_pile(steps)

    def amount(self, before: Square, after: Square) -> str:
        return str(after.file - before.file)

    def listed_move(self, before: Square, after: Square) -> str:
        return f"{self.sign}{self.amount(before, after)} → {self.name(after)}"

    def _cells(self) -> dict[int, Square]:
        """Map each number on the track to its square, from the lowest number up."""
        numbers = self.map.numbers
        files = range(self.game.files)[-len(numbers) :]
        pairs = sorted(zip(numbers, files, strict=True))
        return {number: Square(file, 0) for number, file in pairs}

    def idea(self, position: Square) -> Idea | None:
        slides = [step for step in self.game.parsed_piece.steps if step.slides and not step.ranks]
        if slides or not self.fixed_amounts:
            takes_any = ANY_NUMBER in slides and self.has_figure
            return nim_idea(1, (), self.game.misere) if takes_any else None
        goal = None if self.has_figure else self.game.goal.file
        idea = Remainders(self.fixed_amounts, self.game.misere, goal)
        return idea if idea.is_short else None

    def chart(self, outcome: OutcomeOf) -> Iterator[str]:
        return charts.of_a_track(self.game, outcome, self._cells())


class TwoPilesNotation(CounterNotation):
    variants = "two", "piles", "actions"

    def name(self, position: Square) -> str:
        first, second = self.game.counters(position)
        return f"({first},\xa0{second})"

    def size(self, times: str = "×") -> str:
        first, second = self.game.counters(self.game.start)
        return say("piles.two", first=first, second=second)

    def amounts(self, steps: Sequence[Step]) -> str:
        return movement.from_two_piles(steps)

    def amount(self, before: Square, after: Square) -> str:
        return movement.from_each(*before.offset_to(after))

    @property
    def map(self) -> DiamondMap:
        return DiamondMap(self.game, counted=True)

    @property
    def picture(self) -> str:
        return self.game.parsed_piece.name

    def idea(self, position: Square) -> Idea | None:
        steps = set(self.game.parsed_piece.steps)
        amounts = self.fixed_amounts
        from_either = {Step(n, 0) for n in amounts} | {Step(0, n) for n in amounts}
        if self.picture == "rook" or (steps and steps == from_either):
            return nim_idea(2, amounts, self.game.misere)
        return None if self.game.misere else piece_idea(self.picture, "piles")

    def tag(self, position: Square) -> str:
        return self.name(position)

    def chart(self, outcome: OutcomeOf) -> Iterator[str]:
        files = [str(left) for left in reversed(range(self.game.files))]
        ranks = [str(left) for left in reversed(range(self.game.ranks))]
        return charts.of_a_grid(self.game, outcome, files, ranks)


class OnePileNotation(CounterNotation, TrackNotation):
    variants = "pile", "piles", "actions"
    sign = "−"

    def name(self, position: Square) -> str:
        return str(self.game.goal.file - position.file)

    def size(self, times: str = "×") -> str:
        return say("piles.single", count=self.game.goal.file - self.game.start.file)

    @property
    def map(self) -> TrackMap:
        return TrackMap(self.game, range(self.game.goal.file, -1, -1))


class RaceNotation(TrackNotation):
    variants = "race", "actions"
    sign = "+"

    def phrase(self, key: str, /, **fields: object) -> Phrase:
        return super().phrase(key, **fields, goal=self.game.goal)

    def name(self, position: Square) -> str:
        return str(position.file)

    def size(self, times: str = "×") -> str:
        return self.tell("race.size")

    @property
    def map(self) -> TrackMap:
        return TrackMap(self.game, range(self.game.start.file, self.game.files))

    def shelf_numbers(self) -> ShelfNumbers:
        return ShelfNumbers(("goal",), (self.game.goal.file,), self.fixed_amounts)

    def close_up(self, position: Square) -> str:
        return " · ".join(self.tell(key, position=position) for key in ("race.total", "race.goal"))

    def answer_in_numbers(self, wins: Sequence[Square]) -> dict[str, object]:
        return {"total": self.game.start.file, "winning_totals": [win.file for win in wins]}

    def position(self, here: Square) -> list[str]:
        return [self.close_up(here)]
