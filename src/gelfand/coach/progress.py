"""What one learner has done, by the names of the steps, the challenges and the games."""

from typing import NamedTuple


class Progress(NamedTuple):
    lesson: frozenset[str] = frozenset()
    won: frozenset[str] = frozenset()
    medals: frozenset[str] = frozenset()  # won with no help: challenges, and the lesson
    shelf: frozenset[str] = frozenset()  # the games won against a faultless COM

    def plus(self, more: "Progress") -> "Progress":
        return Progress(*(mine | theirs for mine, theirs in zip(self, more, strict=True)))
