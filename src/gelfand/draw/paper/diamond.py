"""A board on paper, standing on its corner."""

from collections.abc import Collection
from math import inf
from typing import NamedTuple

from gelfand.boards.square import Point, Square
from gelfand.draw.paper.drawing import (
    BLACK,
    GREY,
    SMALLEST_TYPE,
    Box,
    Drawing,
    Line,
    Patch,
    Picture,
    width_of,
)
from gelfand.draw.paper.map_drawing import MapDrawing
from gelfand.notation.maps.diamond import DiamondMap
from gelfand.notation.notation import Notation

# Halves of a square's diagonal.
SMALLEST_HALF = 5
LEAST_TO_MARK = 7
EASY_HALF = 10
LARGEST_HALF = 60

EASY_HEIGHT = 161  # a board that would be taller makes do with smaller squares
SIDES_OF_SMALL_PILES = 32  # two piles of 15, which keep to that height, to leave room for more
SOLVED_SHARE = 0.6  # of the height, for a board that is only to be read
MARGIN = 7  # for the labels on the edges


class Lattice(NamedTuple):
    """A lattice is a grid of squares that stand on their corners."""

    files: int
    ranks: int
    half: float
    origin: Point  # the centre of a1

    @staticmethod
    def fit(files: int, ranks: int, box: Box, margin: float = 0) -> "Lattice":
        half = min((min(box.width, box.height) - 2 * margin) / (files + ranks), LARGEST_HALF)
        x = box.left + box.width / 2 + (ranks - files) * half / 2
        y = box.top + box.height / 2 + (files + ranks - 2) * half / 2
        return Lattice(files, ranks, half, (x, y))

    def centre(self, place: Point, down: float = 0) -> Point:
        file, rank = place
        x, y = self.origin
        return x + (file - rank) * self.half, y - (file + rank - down) * self.half

    def corners(self, square: Point) -> list[Point]:
        x, y = self.centre(square)
        return [(x, y - self.half), (x + self.half, y), (x, y + self.half), (x - self.half, y)]

    def lines(self, grey: float = BLACK) -> list[Line]:
        width = min(0.8, self.half / 15)
        ends = [((f - 0.5, -0.5), (f - 0.5, self.ranks - 0.5)) for f in range(self.files + 1)]
        ends += [((-0.5, r - 0.5), (self.files - 0.5, r - 0.5)) for r in range(self.ranks + 1)]
        return [Line([self.centre(a), self.centre(b)], width, grey) for a, b in ends]


class DiamondDrawing(MapDrawing):
    def __init__(
        self,
        notation: Notation,
        diamond: DiamondMap,
        stars: Collection[Square],
        shows_dead_ends: bool = True,
    ) -> None:
        super().__init__(notation, stars)
        self._diamond = diamond
        self._board = diamond.board
        self._sides = self._board.files + self._board.ranks
        self._flags = diamond.endings if shows_dead_ends else diamond.endings & {self._board.goal}

    def height(self, width: float) -> float:
        side: float = min(self._sides * EASY_HALF, EASY_HEIGHT)
        is_small_piles = self._diamond.counted and self._sides <= SIDES_OF_SMALL_PILES
        if not is_small_piles:
            side = max(side, self._sides * LEAST_TO_MARK)
        if self.stars:
            side = max(side * SOLVED_SHARE, self._sides * (SMALLEST_HALF + 0.01))
        side += 2 * MARGIN
        return side if side <= width else inf

    def size_in(self, box: Box) -> float:
        return Lattice.fit(self._board.files, self._board.ranks, box, MARGIN).half

    def fits(self, box: Box) -> bool:
        return self.size_in(box) >= SMALLEST_HALF

    def _near_the_flag(self, box: Box) -> tuple[int, int]:
        """Return how many files and ranks can be shown, as nearly equal as the board allows."""
        sides = max(2, int((min(box.width, box.height) - 2 * MARGIN) / SMALLEST_HALF))
        files = min(self._board.files, max(sides // 2, sides - self._board.ranks))
        return files, min(self._board.ranks, sides - files)

    def draw_from_the_end(self, page: Drawing, box: Box) -> float:
        board = self._board
        files, ranks = self._near_the_flag(box)
        half = Lattice.fit(files, ranks, box, MARGIN).half
        box = box.at_most((files + ranks) * half + 2 * MARGIN)
        lattice = Lattice.fit(files, ranks, box, MARGIN)
        corner = Square(board.files - files, board.ranks - ranks)  # the lowest that is shown

        def shown(squares: Collection[Square]) -> list[Point]:
            places = [(file - corner.file, rank - corner.rank) for file, rank in sorted(squares)]
            return [place for place in places if min(place) >= 0]

        page.add(*(Patch(lattice.corners(wall), GREY) for wall in shown(self._diamond.walls)))
        page.add(*lattice.lines())
        # Flags stand high and the piece low, which leaves the middle of every square free to mark.
        for flag in shown(self._flags):
            share = 0.55 if [flag] == shown([board.goal]) else 0.36
            page.add(Picture("flag", lattice.centre(flag, down=-0.52), half * share))
        for star in shown(self.stars):
            page.add(Picture("star", lattice.centre(star, down=0.04), half * 0.85))
        for start in shown([board.start]):
            page.add(Picture(self.notation.picture, lattice.centre(start, down=0.62), half * 0.42))
        self._label_the_edges(page, lattice, corner)
        return box.bottom

    def _label_the_edges(self, page: Drawing, lattice: Lattice, corner: Square) -> None:
        size = min(11, max(SMALLEST_TYPE, lattice.half * 0.5))
        every = next((n for n in (1, 2, 5, 10) if n * lattice.half >= size * 0.9), 20)
        for (file, rank), (across, down), name, number, bold in self._diamond.edge_labels():
            # A label on a lower edge stays on the edge of the part that is shown.
            place = file - corner.file * (file >= 0), rank - corner.rank * (rank >= 0)
            if number % every == 0 and min(place) >= -0.5:
                x, y = lattice.centre(place)
                x += across * (width_of(name, size, bold) / 2 + size * 0.35)
                page.label(name, (x, y + down * size * 0.7), size, bold)
