"""Copy: leave a position that is alike in two halves, and answer each move in the other half."""

from gelfand.games.figures.bundles import around, box_around
from gelfand.games.figures.figure import Bundle, Figure, Piles, Token
from gelfand.games.ideas.groups import Groups
from gelfand.games.ideas.idea import Idea
from gelfand.support.catalogue import Phrase


class EvenDistances(Idea):
    name = "even"

    def is_safe(self, piles: Piles) -> bool:
        return not any(pile % 2 for pile in piles)

    def worked(self, piles: Piles) -> Phrase:
        first, second = piles
        return self._phrase("yes" if self.is_safe(piles) else "no", first=first, second=second)


class EqualPiles(Idea):
    name = "equal"

    def is_safe(self, piles: Piles) -> bool:
        first, second = piles
        return first == second

    def winning_moves(self, piles: Piles) -> list[Piles]:
        return list(Groups().winning_moves(piles))

    def worked(self, piles: Piles) -> Phrase:
        first, second = piles
        return self._phrase("yes" if first == second else "no", first=first, second=second)

    def pictured(self, figure: Figure, piles: Piles) -> Figure:
        if not figure.draws_every_counter:
            return figure
        first, _ = piles
        return _matched(figure, list(figure.tokens[:first]), list(figure.tokens[first:]))


class EqualArms(Idea):
    """Chomp as a thin L, or as a square, which becomes one in a bite."""

    name = "arms"

    def is_safe(self, piles: Piles) -> bool:
        rows = list(filter(None, piles))
        return rows[0] == len(rows) and not _is_square(rows)

    def worked(self, piles: Piles) -> Phrase:
        rows = list(filter(None, piles))
        if _is_square(rows):
            return self._phrase("square")
        part = "yes" if self.is_safe(piles) else "no"
        return self._phrase(part, first=rows[0] - 1, second=len(rows) - 1)

    def pictured(self, figure: Figure, piles: Piles) -> Figure:
        (_, (x, y)), *others = figure.tokens
        across = [token for token in others if token.centre[1] == y]
        up = [token for token in others if token.centre[0] == x]
        far = max(1, min(len(across), len(up))) + 0.5
        mirror = (x - 0.5, y + 0.5), (x + far, y - far)
        return _matched(figure, across, up)._replace(mirror=mirror)


class LongerByOne(Idea):
    """Chomp with two rows, or with the variant "columns" two columns."""

    name = "longer"

    def _lengths(self, piles: Piles) -> Piles:
        if self.variant == "columns":
            return sum(row > 0 for row in piles), piles.count(2)
        return piles[:2]

    def is_safe(self, piles: Piles) -> bool:
        with_poison, other = self._lengths(piles)
        return with_poison == other + 1

    def worked(self, piles: Piles) -> Phrase:
        first, second = self._lengths(piles)
        return self._phrase("yes" if self.is_safe(piles) else "no", first=first, second=second)

    def pictured(self, figure: Figure, piles: Piles) -> Figure:
        axis = 0 if self.variant == "columns" else 1
        line = figure.tokens[0].centre[axis]
        with_poison = [token for token in figure.tokens if token.centre[axis] == line]
        _, other = self._lengths(piles)
        extra = [token.centre for token in with_poison[other:]]
        if not extra:
            return figure
        return figure._replace(bundles=[Bundle(box_around(extra), not self.is_safe(piles))])


def chomp_idea(piles: Piles) -> Idea | None:
    rows = list(filter(None, piles))
    if set(rows[1:]) <= {1} or _is_square(rows):
        return EqualArms()
    if len(rows) == 2:
        return LongerByOne()
    return LongerByOne("columns") if rows[0] == 2 else None


def _is_square(rows: list[int]) -> bool:
    return len(rows) > 1 and set(rows) == {len(rows)}


def _matched(figure: Figure, one: list[Token], other: list[Token]) -> Figure:
    """Bundle as many of each side as the other has, and light the rest."""
    pairs = min(len(one), len(other))
    bundles: list[Bundle] = []
    for side in one, other:
        bundles += [*around(side[:pairs]), *around(side[pairs:], lit=True)]
    return figure._replace(bundles=bundles)
