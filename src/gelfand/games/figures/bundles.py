"""A figure's things, rearranged or marked to show an idea. They keep their order, and clicks."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from gelfand.boards.square import Point
from gelfand.games.figures.figure import Area, Bundle, Caption, Figure, Token
from gelfand.games.figures.piles import BETWEEN_TRAYS, COUNT_WIDTH, RIM

BETWEEN = 0.45  # from one bundle to the next
HEADING = 0.8  # the height of a line of sizes
WIDEST = 12  # counters in a row of small bundles

Groups = Sequence[Sequence[tuple[int, bool]]]  # each pile's sizes, and whether each is lit


def around(tokens: Sequence[Token], lit: bool = False) -> Iterator[Bundle]:
    """Yield a bundle for each row that those tokens lie in."""
    for _, row in groupby(tokens, key=lambda token: token.centre[1]):
        yield Bundle(box_around([token.centre for token in row]), lit)


def box_around(centres: Sequence[Point]) -> Area:
    across, down = zip(*centres, strict=True)
    left, top = min(across) - 0.5, min(down) - 0.5
    return Area(left, top, max(across) + 0.5 - left, max(down) + 0.5 - top)


def in_groups(figure: Figure, groups: Groups) -> Figure:
    """Slide each pile's counters into its groups, with groups of one size under each other."""
    largest = max((size for pile in groups for size, _ in pile), default=1)
    rows = 1 if largest < 8 else 2
    lefts: dict[int, float] = {}
    right = COUNT_WIDTH + 2 * RIM
    for size in (2**power for power in reversed(range(largest.bit_length()))):
        lefts[size] = right
        right += ceil(size / rows) + BETWEEN
    headings = [Caption(Area(x, 0, ceil(n / rows), HEADING), str(n)) for n, x in lefts.items()]
    centres, bundles, trays, counts = [], [], [], []
    top = HEADING
    for pile, count in zip(groups, figure.counts, strict=True):
        trays.append(Area(COUNT_WIDTH, top, right - COUNT_WIDTH, rows + 2 * RIM))
        counts.append(count._replace(box=Area(0, top + RIM, COUNT_WIDTH)))
        for size, lit in pile:
            places = [divmod(index, rows) for index in range(size)]
            group = [(lefts[size] + x + 0.5, top + RIM + y + 0.5) for x, y in places]
            centres += group
            bundles.append(Bundle(box_around(group), lit))
        top += rows + 2 * RIM + BETWEEN_TRAYS
    size_of_all = Figure(right, top - BETWEEN_TRAYS, (), (), trays, counts, headings, bundles)
    return _with_counters(size_of_all, figure, centres)


def in_bundles(figure: Figure, size: int) -> Figure:
    """Slide one pile's counters into bundles of that size, and light what is left over."""
    [count] = figure.counts
    in_a_row = max(1, WIDEST // size)
    centres, bundles = [], []
    for number, first in enumerate(range(0, count.number, size)):
        row, column = divmod(number, in_a_row)
        left = COUNT_WIDTH + 2 * RIM + column * (size + BETWEEN) + 0.5
        top = RIM + row * (1 + BETWEEN) + 0.5
        bundle = [(left + x, top) for x in range(min(size, count.number - first))]
        centres += bundle
        bundles.append(Bundle(box_around(bundle), lit=len(bundle) < size))
    height = centres[-1][1] + 0.5 + RIM
    tray = Area(COUNT_WIDTH, 0, in_a_row * (size + BETWEEN) + RIM, height)
    empty = Figure(COUNT_WIDTH + tray.width, height, (), (), [tray], [count], bundles=bundles)
    return _with_counters(empty, figure, centres)


def _with_counters(empty: Figure, figure: Figure, centres: Sequence[Point]) -> Figure:
    """Put a figure's counters, and the place to click on each, at those centres of another."""
    tokens = [Token("counter", centre) for centre in centres]
    boxes = [box_around([centre]) for centre in centres]
    touches = [each._replace(box=box) for each, box in zip(figure.touches, boxes, strict=False)]
    return empty._replace(tokens=tokens, touches=touches)


def labelled_beside(figure: Figure, groups: Groups) -> Figure:
    """Write each tray's groups beside it, with groups of one size under each other."""
    sizes = sorted({size for pile in groups for size, _ in pile}, reverse=True)
    bundles = [
        Bundle(Area(figure.width + 0.2 + 1.2 * sizes.index(size), tray.top, 1.1), lit, str(size))
        for pile, tray in zip(groups, figure.trays, strict=True)
        for size, lit in pile
    ]
    return figure._replace(width=figure.width + 0.2 + 1.2 * len(sizes), bundles=bundles)


def labelled_above(figure: Figure, groups: Groups) -> Figure:
    """Write each pile's groups over its number, in room that is made above every line."""
    tops = {caption.box.top for caption in figure.captions}

    def lower(y: float) -> float:
        return y + HEADING * sum(top <= y for top in tops)

    def lowered(box: Area) -> Area:
        return box._replace(top=lower(box.top))

    bundles = []
    for pile, caption in zip(groups, figure.captions, strict=True):
        middle, _ = caption.box.centre
        for index, (size, lit) in enumerate(pile):
            left = middle + (index - len(pile) / 2) * HEADING
            box = Area(left, lower(caption.box.top) - HEADING, HEADING, HEADING)
            bundles.append(Bundle(box, lit, str(size)))
    return figure._replace(
        height=lower(figure.height),
        tokens=[Token(shape, (x, lower(y))) for shape, (x, y) in figure.tokens],
        touches=[each._replace(box=lowered(each.box)) for each in figure.touches],
        trays=list(map(lowered, figure.trays)),
        captions=[each._replace(box=lowered(each.box)) for each in figure.captions],
        bundles=bundles,
    )
