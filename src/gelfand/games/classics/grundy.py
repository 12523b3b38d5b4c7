"""In Grundy's game, a move splits any pile into two of different sizes."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from gelfand.games.classics.classic import Classic, first_changed, replaced
from gelfand.games.classics.counting import Extent, count_partitions
from gelfand.games.figures.figure import Figure, Piles, Token, Touch
from gelfand.games.figures.line import WrappedLine
from gelfand.games.ideas.groups import Worths
from gelfand.games.ideas.idea import Idea
from gelfand.games.ideas.values import split_worth
from gelfand.support.catalogue import Phrase

GAP = 0.12  # on each side of a cut


def _parts(pile: int) -> list[Piles]:
    """List what one pile can become."""
    return [(pile - taken, taken) for taken in range(1, pile) if 2 * taken != pile]


GRUNDY_WORTHS = Worths("piles", partial(split_worth, "grundy"), _parts)


class Grundy(Classic):
    name = "grundy"
    has_dead_ends = True

    def left_after_a_move(self, piles: Piles) -> Iterator[Piles]:
        for index, pile in enumerate(piles):
            for parts in _parts(pile):
                yield replaced(piles, index, *parts)

    def idea(self, piles: Piles) -> Idea | None:
        return None if self.misere else GRUNDY_WORTHS

    def extent(self, piles: Piles) -> Extent:
        """Count every way to heap up the counters that can move, though play misses a few."""
        moving = [pile for pile in piles if pile > 2]
        moves_in = {pile: (pile - 1) // 2 for pile in range(1, max(moving, default=0) + 1)}
        return count_partitions(sum(moving), moves_in)

    @staticmethod
    def taken(before: Piles, after: Piles) -> Phrase:
        index = first_changed(before, after)
        first, second = after[index : index + 2]
        return Phrase("classic.taken.grundy", pile=before[index], first=first, second=second)

    def figure(self, piles: Piles, moves: Sequence[Piles], aim: Piles | None) -> Figure:
        """Lay out the counters in a line. A click splits off a counter and those beyond it."""
        line = WrappedLine(self.start, width=1.3, height=1.3, below=0.3)
        tokens, touches, trays, captions = [], [], [], []
        first = 0
        for index, pile in enumerate(piles):
            places = range(first, first + pile)
            for left, place in enumerate(map(line.place, places)):
                tokens.append(Token("counter", place.centre))
                touches.append(Touch(place, _split(piles, index, left)))
            for span in line.spans(places):
                trays.append(span._replace(left=span.left + GAP, width=span.width - 2 * GAP))
            captions.append(line.caption(places))
            place = line.place(first)
            if place.left or first not in accumulate(self.start, initial=0):
                tokens.append(Token("cut", (place.left, place.centre[1])))
            first += pile
        return Figure(line.width, line.height, tokens, touches, trays, captions=captions)


def _split(piles: Piles, index: int, left: int) -> Piles | Phrase:
    taken = piles[index] - left
    if not left:
        return Phrase("figure.first")
    if left == taken:
        return Phrase("figure.equal", count=left)
    return replaced(piles, index, left, taken)
