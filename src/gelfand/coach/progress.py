"""Progress holds the names of the steps, challenges and games that a learner has done."""

from typing import NamedTuple

CHAPTERS = 1, 2, 3, 4  # of the lesson


class Progress(NamedTuple):
    lesson: frozenset[str] = frozenset()
    won: frozenset[str] = frozenset()
    medals: frozenset[str] = frozenset()  # won with no help: challenges, and the lesson
    shelf: frozenset[str] = frozenset()  # the games won against a faultless COM
    ideas: frozenset[str] = frozenset()  # the steps of ideas that are done
    shelf_medals: frozenset[str] = frozenset()  # the games whose idea has been proved

    def plus(self, more: "Progress") -> "Progress":
        return Progress(*(mine | theirs for mine, theirs in zip(self, more, strict=True)))
