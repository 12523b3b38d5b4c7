"""Marks are the ★ and × that a person puts on positions with the pencil."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from gelfand.game import Position


class Mark(Enum):
    STAR = "star"
    CROSS = "cross"


class Marks(NamedTuple):
    stars: frozenset[Position] = frozenset()
    crosses: frozenset[Position] = frozenset()

    @property
    def positions(self) -> frozenset[Position]:
        return self.stars | self.crosses

    def on(self, position: Position) -> Mark | None:
        if position in self.stars:
            return Mark.STAR
        return Mark.CROSS if position in self.crosses else None

    def with_mark(self, mark: Mark | None, positions: Iterable[Position]) -> "Marks":
        """Return these marks with that one put on those positions. None rubs theirs out."""
        chosen = frozenset(positions)
        stars = self.stars | chosen if mark is Mark.STAR else self.stars - chosen
        crosses = self.crosses | chosen if mark is Mark.CROSS else self.crosses - chosen
        return Marks(stars, crosses)

    def under(self, others: "Marks") -> "Marks":
        """Return both sets of marks together. Where they differ, `others` wins."""
        return self.with_mark(Mark.STAR, others.stars).with_mark(Mark.CROSS, others.crosses)


NO_MARKS = Marks()


class UndoStep(NamedTuple):
    marks: Marks
    turn: int | None  # the ply that undo would have gone back to then


@dataclass
class MarkHistory:
    """What undo and redo would bring back, for as long as the window is open."""

    now: Marks = NO_MARKS
    done: list[UndoStep] = field(default_factory=list)
    undone: list[UndoStep] = field(default_factory=list)

    def catch_up(self, marks: Marks) -> None:
        """Copy what was marked elsewhere into every step, so that undo and redo leave it alone."""
        if marks != self.now:
            self.done = self._caught_up(self.done, marks)
            self.undone = self._caught_up(self.undone, marks)
            self.now = marks

    def _caught_up(self, steps: list[UndoStep], marks: Marks) -> list[UndoStep]:
        changed = (marks.stars ^ self.now.stars) | (marks.crosses ^ self.now.crosses)
        kept = []
        later = marks
        for step in reversed(steps):
            stars = (step.marks.stars - changed) | (marks.stars & changed)
            crosses = (step.marks.crosses - changed) | (marks.crosses & changed)
            if Marks(stars, crosses) != later:  # or else the step has nothing left to do
                later = Marks(stars, crosses)
                kept.append(UndoStep(later, step.turn))
        return kept[::-1]
