"""A piece is its steps. As text, `1,0 0,1+` is a jump of one file, and a slide along the ranks."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import chain, groupby
from typing import Any, NamedTuple

from gelfand.boards.amounts import refuse_thousands
from gelfand.boards.square import Direction, Place, direction_of
from gelfand.support.errors import BadInput, quote

NAMED_PIECES = {
    "pawn": "0,1 1,1 1,0",
    "rook": "0,1+ 1,0+",
    "queen": "0,1+ 1,1+ 1,0+",
    "knight": "-1,2 1,2 2,1 2,-1",
}
OTHER_NAMES = {"king": "pawn"}
UNNAMED = "own"  # the name of any piece that is not in NAMED_PIECES
MOST_STEPS = 24
LONGEST_STEP = 99
LONGEST_ON_A_STRIP = 3000  # on a board of one rank, a piece may have this many steps, this long

Offset = tuple[int, int]  # how many files and ranks a move goes

_STEP = re.compile(r"(-?[0-9]{1,99})(?:,(-?[0-9]{1,99}))?(\+?)")


class Step(NamedTuple):
    """A step is one way to move. Its files + ranks is at least 1, so every game ends."""

    files: int
    ranks: int
    slides: bool = False  # whether it repeats until a wall or the edge. If not, it jumps

    @property
    def offset(self) -> tuple[int, int]:
        return self.files, self.ranks

    @property
    def direction(self) -> Direction:
        return direction_of((0, 0), self.offset)

    def __str__(self) -> str:
        return f"{self.files},{self.ranks}{'+' if self.slides else ''}"


# The steps in each direction. Directions go from left to right, and steps from short to long.
StepsByDirection = Mapping[Any, tuple[Step, ...]]


@dataclass(frozen=True)
class Piece:
    """A piece is a set of steps. `Piece.parse` and `Piece.of` make one with its steps in order."""

    steps: tuple[Step, ...]

    @cached_property
    def _by_direction(self) -> StepsByDirection:
        lines = groupby(self.steps, key=lambda step: step.direction)
        return {direction: tuple(steps) for direction, steps in lines}

    @staticmethod
    def parse(text: object, on_a_strip: bool = False) -> "Piece":
        """Return the piece with this name, or with this list of steps."""
        if isinstance(text, Piece):
            return text
        if isinstance(text, list | tuple | set | range):
            raise BadInput("piece_is_a_list", text=quote(text))
        if not isinstance(text, str) or not text.split():
            raise _not_a_piece(text)
        return _parse(text, on_a_strip)

    @staticmethod
    def of(steps: Iterable[Step], on_a_strip: bool = False) -> "Piece":
        """Return the piece with these steps, each once. A slide replaces the same jump."""
        by_offset: dict[tuple[int, int], Step] = {}
        for step in steps:
            if step.slides or step.offset not in by_offset:
                by_offset[step.offset] = step
        most = LONGEST_ON_A_STRIP if on_a_strip else MOST_STEPS
        if len(by_offset) > most:
            raise BadInput("steps_many", count=len(by_offset), high=most)
        return Piece(tuple(sorted(by_offset.values(), key=lambda step: screen_order(*step.offset))))

    @cached_property
    def name(self) -> str:
        """The name is a key of NAMED_PIECES, or else UNNAMED. It picks a picture and words."""
        return next((name for name in NAMED_PIECES if _parse(name) == self), UNNAMED)

    @property
    def usual_size(self) -> tuple[int, int]:
        return (12, 9) if self.name == "queen" else (8, 8)  # she crosses a square board in one move

    def steps_from(self, here: Place) -> StepsByDirection:
        """Return the steps to try from a square. A piece has the same ones everywhere."""
        return self._by_direction

    @cached_property
    def steps_overlap(self) -> bool:
        """Whether a slide goes the same way as another step, so both may reach a square."""
        shared_lines = (steps for steps in self._by_direction.values() if len(steps) > 1)
        return any(step.slides for steps in shared_lines for step in steps)

    def __str__(self) -> str:
        return self._spelling

    @cached_property
    def _spelling(self) -> str:
        """A piece is written as its name if it has one, and otherwise as its steps."""
        return " ".join(map(str, self.steps)) if self.steps and self.name == UNNAMED else self.name


@dataclass(frozen=True)
class OwnRule(Piece):
    """A piece whose moves depend on the square. They are in `table`, and `steps` is empty."""

    table: Mapping[Place, StepsByDirection] = field(hash=False)
    offsets: tuple[Offset, ...]  # every offset in the table, from left to right

    @staticmethod
    def of_offsets(offsets_from: Iterable[tuple[Place, Iterable[Offset]]]) -> "OwnRule":
        """Make the rule from each square and how far each of its moves goes."""
        # There may be millions of moves, but few different ones. So each step, and each line of
        # steps, is made once and shared, and the steps are put in order once.
        step_of = cache(lambda offset: Step(*offset))
        shared = cache(tuple[Step, ...])
        unsorted = {place: tuple(map(step_of, set(offsets))) for place, offsets in offsets_from}
        every_step = set(chain.from_iterable(unsorted.values()))
        in_order = sorted(every_step, key=lambda step: screen_order(*step.offset))
        number = {step: number for number, step in enumerate(in_order)}
        direction = {step: step.direction for step in in_order}
        table = {}
        while unsorted:
            place, steps = unsorted.popitem()
            lines = groupby(sorted(steps, key=number.__getitem__), key=direction.__getitem__)
            if steps:  # so that rules with the same moves are equal
                table[place] = {way: shared(tuple(line)) for way, line in lines}
        return OwnRule((), table, tuple(step.offset for step in in_order))

    def steps_from(self, here: Place) -> StepsByDirection:
        return self.table.get(here, {})


def screen_order(files: int, ranks: int) -> tuple[float, int]:
    """Return a key that sorts moves from left to right on screen, and then the shortest first."""
    return (files - ranks) / (files + ranks), files + ranks


@lru_cache(maxsize=64)
def _parse(text: str, on_a_strip: bool = False) -> Piece:
    name = text.strip().lower()
    name = OTHER_NAMES.get(name, name)
    words = NAMED_PIECES.get(name, text).split()
    longest = LONGEST_ON_A_STRIP if on_a_strip else LONGEST_STEP
    return Piece.of((_parse_step(word, longest) for word in words), on_a_strip)


def _parse_step(word: str, longest: int) -> Step:
    found = _STEP.fullmatch(word)
    if not found:
        raise _not_a_piece(word)
    refuse_thousands(word)
    step = Step(int(found[1]), int(found[2] or 0), slides=bool(found[3]))
    if step.files + step.ranks < 1:
        raise BadInput("step_flat", text=quote(word))
    if max(abs(step.files), abs(step.ranks)) > longest:
        raise BadInput("step_long", text=quote(word), high=longest)
    return step


def _not_a_piece(text: object) -> BadInput:
    *names, last = NAMED_PIECES
    return BadInput("piece", text=quote(text), names=", ".join(names), last=last)
