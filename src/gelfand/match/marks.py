"""Pencil marks: a person's own ★ and ×."""

from collections.abc import Iterable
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
        """These marks, with that one on those positions. None rubs theirs out."""
        chosen = frozenset(positions)
        stars = self.stars | chosen if mark is Mark.STAR else self.stars - chosen
        crosses = self.crosses | chosen if mark is Mark.CROSS else self.crosses - chosen
        return Marks(stars, crosses)

    def under(self, others: "Marks") -> "Marks":
        """Both sets of marks. Where a position has two, the other set's stands."""
        return self.with_mark(Mark.STAR, others.stars).with_mark(Mark.CROSS, others.crosses)


NO_MARKS = Marks()
