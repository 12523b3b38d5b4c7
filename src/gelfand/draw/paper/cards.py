"""A game's cards on paper, in rows from the endings down, in blocks side by side."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import lru_cache
from heapq import nlargest
from math import ceil, inf, sqrt
from typing import NamedTuple

from gelfand.draw.paper.drawing import GREY, SMALLEST_TYPE, Box, Drawing, Line, Picture, frame
from gelfand.draw.paper.faces import Face, faces_of
from gelfand.draw.paper.map_drawing import MapDrawing
from gelfand.games.graph import MOST_CARDS, Graph, Node
from gelfand.notation.maps.cards import CardMap
from gelfand.notation.notation import Notation
from gelfand.support.catalogue import say

EASY_TYPE = 9
LARGEST_TYPE = 14
MOST_BLOCKS = 5
BLOCK_GAP = 14
HEIGHTS = range(40, 600, 20)  # the heights that are tried, in points

# In ems: multiples of the size of the type.
PADDING = 0.4  # around a face
FLAG_ROOM = 1.2
MARK_ROOM = 2.0
CARD_GAP = 0.5
ROW_GAP = 1.0
LABEL_ROOM = 1.5  # under the start


class CardRow(NamedTuple):
    """A row holds the cards from which the longest game is equally long. They have one size."""

    cards: list[tuple[Node, Face]]
    width: float  # of a card, in ems
    height: float
    has_start: bool


class Plan(NamedTuple):
    """A plan says where the cards go at one size of type."""

    size: float
    cards: list[tuple[Node, Face, Box]]
    dividers: list[Line]
    bottom: float


class CardDrawing(MapDrawing):
    def __init__(self, notation: Notation, cards: CardMap, stars: Collection[Node]) -> None:
        super().__init__(notation, stars)
        self._cards = cards
        self._graph = cards.graph
        self._rows = _rows_near_the_end(cards)

    @property
    def own_words(self) -> str:
        faces = [face for row in self._rows for _, face in row.cards]
        return " ".join("".join(line) for face in faces for line in face.lines)

    @property
    def legend(self) -> str:
        return self.notation.tell("page.cards")

    def height(self, width: float) -> float:
        return _least_height(self._cards, width)

    def fits(self, box: Box) -> bool:
        return self._has_all(self._fullest_plan(box))

    def _has_all(self, plan: Plan) -> bool:
        return len(plan.cards) == self._graph.size

    def _fullest_plan(self, box: Box) -> Plan:
        """Return the plan that shows the most cards in the smallest type.

        If no plan shows them all, an extra block is used only if it shows many more.
        """
        plans = {n: _plan(self._rows, box, SMALLEST_TYPE, n) for n in range(1, MOST_BLOCKS + 1)}
        blocks = max(plans, key=lambda n: (self._has_all(plans[n]), len(plans[n].cards) / sqrt(n)))
        return plans[blocks]

    def _best_plan(self, box: Box) -> Plan:
        """Return the plan with the largest type that shows every card, in few blocks."""
        best = self._fullest_plan(box)
        if not self._has_all(best):
            return best
        for blocks in range(1, MOST_BLOCKS + 1):
            to_beat = int(best.size) + (blocks > 1)  # one point is not worth a second block
            for size in range(LARGEST_TYPE, to_beat, -1):
                plan = _plan(self._rows, box, size, blocks)
                if self._has_all(plan):
                    best = plan
                    break
            if best.size >= EASY_TYPE:
                break
        return best

    def draw_from_the_end(self, page: Drawing, box: Box) -> float:
        plan = self._best_plan(box)
        page.add(*plan.dividers)
        for position, face, card in plan.cards:
            self._draw_card(page, position, face, card, plan.size)
        return plan.bottom

    def _draw_card(self, page: Drawing, position: Node, face: Face, card: Box, size: float) -> None:
        """Draw the flag, the face and the room for a mark, side by side."""
        is_start = position == self._graph.start
        page.add(frame(card, 1.4 if is_start else 0.6))
        if is_start:
            middle, bottom = card.at(0.5, 1)
            page.label(say("sheet.start"), (middle, bottom + LABEL_ROOM * size / 2), size, True)
        mark = card.right_of(card.right - MARK_ROOM * size)
        page.add(Line([mark.at(0, 0), mark.at(0, 1)], 0.3, GREY))
        if position in self.stars:
            page.add(Picture("star", mark.at(0.5, 0.5), 1.9 * size))
        middle_part = card._replace(width=card.width - mark.width)
        if self._graph.is_ending(position):
            flag = card._replace(width=FLAG_ROOM * size)
            page.add(Picture("flag", flag.at(0.55, 0.5), 1.3 * size))
            middle_part = middle_part.right_of(flag.right)
        face.draw(page, middle_part, size)


@lru_cache(maxsize=256)
def _least_height(cards: CardMap, width: float) -> float:
    """Find the least height that holds every card. Each pupil's sheet asks, so it is cached."""
    rows = _rows_near_the_end(cards)

    def holds_all(height: int) -> bool:
        box = Box(0, 0, width, height)
        plans = (_plan(rows, box, EASY_TYPE, n) for n in range(1, MOST_BLOCKS + 1))
        return any(len(plan.cards) == cards.graph.size for plan in plans)

    index = bisect_left(HEIGHTS, True, key=holds_all)
    return HEIGHTS[index] + 0.1 if index < len(HEIGHTS) else inf  # a little over, against rounding


@lru_cache(maxsize=16)
def _rows_near_the_end(cards: CardMap) -> list[CardRow]:
    """Measure the cards nearest the end. Each pupil's sheet asks, so the result is cached."""
    graph = cards.graph
    if cards.is_whole:
        nearest = [position for row in cards.rows for position in row]
    else:  # the map's own rows would leave gaps, since it does not wait for the whole game
        nearest = nlargest(MOST_CARDS, graph.positions_from_end(), key=graph.height)
    faces = faces_of([cards.face(position) for position in nearest])
    by_height: dict[int, list[tuple[Node, Face]]] = {}
    for position, face in zip(nearest, faces, strict=True):
        by_height.setdefault(graph.height(position), []).append((position, face))
    return [_row(graph, row) for row in by_height.values()]


def _row(graph: Graph, cards: list[tuple[Node, Face]]) -> CardRow:
    first, _ = cards[0]  # a row has endings alone, or none. The start has a row to itself
    flag = FLAG_ROOM if graph.is_ending(first) else 0
    width = max(1, *(face.width for _, face in cards)) + 2 * PADDING
    height = max(face.height for _, face in cards) + 2 * PADDING
    return CardRow(cards, flag + width + MARK_ROOM, height, first == graph.start)


def _plan(rows: Sequence[CardRow], box: Box, size: float, blocks: int) -> Plan:
    """Place rows down one block after another, until a card finds no room."""
    cards: list[tuple[Node, Face, Box]] = []
    dividers = []
    block, *spare_blocks = box.grid(blocks, 1, BLOCK_GAP)
    y = bottom = box.top
    for row in rows:
        label = LABEL_ROOM * size if row.has_start else 0
        places = _places(row, block.below(y), size)
        runs_over = places and places[-1].bottom + label > box.bottom
        if runs_over and spare_blocks and y > box.top:
            block = spare_blocks.pop(0)
            x = block.left - BLOCK_GAP / 2
            dividers.append(Line([(x, box.top), (x, bottom)], 0.6, GREY))
            y = box.top
            places = _places(row, block, size)
        places = [place for place in places if place.bottom + label <= box.bottom]
        if not places:
            break
        if y > box.top:
            above = y - ROW_GAP * size / 2
            dividers.append(Line([(block.left, above), (block.right, above)], 0.25, GREY))
        cards += [(*card, place) for card, place in zip(row.cards, places, strict=False)]
        bottom = max(bottom, places[-1].bottom + label)
        y = places[-1].bottom + ROW_GAP * size
        if len(places) < len(row.cards):
            break
    return Plan(size, cards, dividers, bottom)


def _places(row: CardRow, box: Box, size: float) -> list[Box]:
    """Centre a row at the top of the box, in even lines if it is too wide for one."""
    width = row.width * size
    height = row.height * size
    gap = CARD_GAP * size
    most_in_a_line = int((box.width + gap) // (width + gap))
    if not most_in_a_line:
        return []
    count = len(row.cards)
    in_a_line = ceil(count / ceil(count / most_in_a_line))
    places = []
    for index in range(count):
        line, column = divmod(index, in_a_line)
        in_this_line = min(in_a_line, count - line * in_a_line)
        margin = (box.width + gap - in_this_line * (width + gap)) / 2
        left = box.left + margin + column * (width + gap)
        places.append(Box(left, box.top + line * (height + gap), width, height))
    return places
