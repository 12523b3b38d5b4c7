"""In Kayles, a move knocks down one pin, or two that stand side by side.

A position lists the runs of standing pins, with one gap between each run and the next. Two gaps
together have a run of 0 between them, so (3, 0, 4) is three pins, two gaps and four pins.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from gelfand.games.classics.classic import Classic, Numbers, first_changed, replaced
from gelfand.games.classics.counting import Extent, count_partitions
from gelfand.games.figures.figure import Area, Figure, Piles, Token, Touch
from gelfand.games.figures.line import LONGEST_UNWRAPPED, WrappedLine
from gelfand.games.ideas.groups import Worths
from gelfand.games.ideas.idea import Idea
from gelfand.games.ideas.values import split_worth
from gelfand.support.catalogue import Phrase


class Runs(Numbers):
    """The name of this position leaves out the empty runs."""

    __slots__ = ()

    @property
    def named(self) -> Piles:
        return tuple(filter(None, self))


def _parts(run: int) -> Iterator[Piles]:
    """Yield what one run can become."""
    for before in range(run):
        yield before, run - before - 1
    for before in range(run - 1):
        yield before, 0, run - before - 2


KAYLES_WORTHS = Worths("kayles", partial(split_worth, "kayles"), _parts)


class Kayles(Classic):
    name = "kayles"
    position_type = Runs

    def left_after_a_move(self, piles: Piles) -> Iterator[Piles]:
        for index, run in enumerate(piles):
            for parts in _parts(run):
                yield replaced(piles, index, *parts)

    def idea(self, piles: Piles) -> Idea | None:
        return None if self.misere else KAYLES_WORTHS

    def extent(self, piles: Piles) -> Extent:
        """Count the rows as one, in which each run takes up its pins and the gap after it."""
        moves_in = {run + 1: run for run in range(max(piles) + 1)}
        return count_partitions(sum(piles) + len(piles), moves_in)

    @staticmethod
    def taken(before: Piles, after: Piles) -> Phrase:
        index = first_changed(before, after)
        run, first = before[index], after[index] + 1
        count = sum(before) - sum(after)
        row = Phrase("classic.row", run=run)
        if before.count(run) > 1:  # so its length does not say which row it is
            row = Phrase("classic.row.numbered", number=len(Runs(before[: index + 1]).named))
        key = "classic.taken.kayles.all" if count == run else "classic.taken.kayles"
        return Phrase(key, count=count, first=first, second=first + 1, row=row)

    def in_text(self, piles: Piles) -> list[str]:
        return ["   " + " ".join(".".join("I" * run for run in piles))]

    def figure(self, piles: Piles, moves: Sequence[Piles], aim: Piles | None) -> Figure:
        *others, last = self.start
        rows = [*(run + 1 for run in others), last]  # each with the gap after it
        if sum(rows) <= LONGEST_UNWRAPPED:
            rows = [sum(rows)]
        line = WrappedLine(rows, width=1, height=2.2, below=1.1)
        pins, touches, captions = [], [], []
        first = 0
        for index, run in enumerate(piles):
            for before in range(run):
                place = line.place(first + before)
                pins.append(Token("pin", place.centre))
                touches.append(Touch(place, replaced(piles, index, before, run - before - 1)))
                if before < run - 1:
                    pair = Area(place.left + 0.5, place.top + place.height + 0.1, 1, 0.9)
                    touches.append(
                        Touch(pair, replaced(piles, index, before, 0, run - before - 2), "2")
                    )
            if run:
                captions.append(line.caption(range(first, first + run)))
            first += run + 1
        lanes = list(line.spans(range(first - 1)))
        width = line.width + (0.5 if len(lanes) > 1 else 0)  # a pair may span two lines
        return Figure(width, line.height, pins, touches, lanes, captions=captions)
