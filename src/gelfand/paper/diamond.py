"""A board on paper, standing on its corner."""

from collections.abc import Collection
from typing import NamedTuple

from gelfand.boards.square import Point, Square
from gelfand.maps.diamond import DiamondMap
from gelfand.paper.drawing import BLACK, GREY, Box, Drawing, Line, Patch, Picture
from gelfand.paper.map_drawing import MapDrawing
from gelfand.words.notation import Notation

# Halves of a square's diagonal.
EASY_HALF = 10
LARGEST_HALF = 60

MARGIN = 5  # for the labels on the edges


class Lattice(NamedTuple):
    """Squares standing on their corners."""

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


class Diamond(MapDrawing):
    is_upright = True

    def __init__(self, notation: Notation, diamond: DiamondMap, stars: Collection[Square]) -> None:
        super().__init__(notation, stars)
        self._diamond = diamond

    def height(self, width: float) -> float:
        board = self._diamond.board
        return min(width, (board.files + board.ranks) * EASY_HALF + 2 * MARGIN)

    def fits(self, box: Box) -> bool:
        """Nothing is written on the squares, so they can be as small as they need to be."""
        return True

    def draw_from_the_end(self, page: Drawing, box: Box) -> float:
        board = self._diamond.board
        lattice = Lattice.fit(board.files, board.ranks, box, MARGIN)
        half = lattice.half
        page.add(*(Patch(lattice.corners(wall), GREY) for wall in sorted(self._diamond.walls)))
        page.add(*lattice.lines())
        # Flags stand high and the piece low, which leaves the middle of every square free to mark.
        for flag in sorted(self._diamond.endings):
            share = 0.55 if flag == board.goal else 0.36
            page.add(Picture("flag", lattice.centre(flag, down=-0.52), half * share))
        for star in sorted(self.stars):
            page.add(Picture("star", lattice.centre(star, down=0.04), half * 0.85))
        start = lattice.centre(board.start, down=0.62)
        page.add(Picture(self.notation.picture, start, half * 0.42))
        self._label_the_edges(page, lattice)
        return box.bottom

    def _label_the_edges(self, page: Drawing, lattice: Lattice) -> None:
        size = min(11, max(6, lattice.half * 0.5))
        every = next((n for n in (1, 2, 5, 10) if n * lattice.half >= size * 0.9), 20)
        for place, (across, down), name, number, bold in self._diamond.edge_labels():
            if number % every == 0:
                x, y = lattice.centre(place)
                page.label(name, (x + across * size * 0.7, y + down * size * 0.7), size, bold)
