"""What one learner has done, by the names of the steps and the challenges."""

from typing import NamedTuple


class Progress(NamedTuple):
    lesson: frozenset[str] = frozenset()
    won: frozenset[str] = frozenset()
    medals: frozenset[str] = frozenset()  # won with no help

    def plus(self, more: "Progress") -> "Progress":
        return Progress(self.lesson | more.lesson, self.won | more.won, self.medals | more.medals)
