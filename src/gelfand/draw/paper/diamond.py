"""A board on paper, standing on its corner."""

from collections.abc import Collection
from math import inf, sqrt
from typing import NamedTuple

from gelfand.boards.square import Point, Square
from gelfand.draw.paper.drawing import (
    BLACK,
    GREY,
    SMALLEST_TYPE,
    THICK,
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
UPRIGHT_MARGIN = 18  # where no empty corner has room for them
SIDE = sqrt(2)  # of a square, in halves


def extent(files: int, ranks: int, upright: bool) -> Point:
    """Return a board's width and height, in halves of a square's diagonal."""
    return (files * SIDE, ranks * SIDE) if upright else (files + ranks, files + ranks)


class Lattice(NamedTuple):
    """A grid of squares, which stand on their corners unless it is `upright`."""

    files: int
    ranks: int
    half: float  # of a square's diagonal
    origin: Point  # the centre of a1
    upright: bool

    @staticmethod
    def fit(
        files: int, ranks: int, box: Box, margin: float = 0, upright: bool = False
    ) -> "Lattice":
        """Return the largest lattice that fits in the middle of a box."""
        across, down = extent(files, ranks, upright)
        room = (box.width - 2 * margin) / across, (box.height - 2 * margin) / down
        lattice = Lattice(files, ranks, min(*room, LARGEST_HALF), (0, 0), upright)
        x, y = lattice.centre(((files - 1) / 2, (ranks - 1) / 2))
        middle_x, middle_y = box.at(0.5, 0.5)
        return lattice._replace(origin=(middle_x - x, middle_y - y))

    def centre(self, place: Point, down: float = 0) -> Point:
        """Return the centre of a square, or the point that share of the way down to its edge."""
        file, rank = place
        x, y = self.origin
        if self.upright:
            return x + file * SIDE * self.half, y - (rank - 0.6 * down) * SIDE * self.half
        return x + (file - rank) * self.half, y - (file + rank - down) * self.half

    def corners(self, square: Point) -> list[Point]:
        file, rank = square
        halves = (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5), (-0.5, 0.5)
        return [self.centre((file + across, rank + up)) for across, up in halves]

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
        upright: bool = False,
        shows_dead_ends: bool = True,
    ) -> None:
        super().__init__(notation, stars)
        self._diamond = diamond
        self._board = diamond.board
        self._upright = upright
        self._margin = UPRIGHT_MARGIN if upright else MARGIN
        self.is_a_map = shows_dead_ends
        self._flags = diamond.endings if shows_dead_ends else diamond.endings & {self._board.goal}

    def _lattice(self, files: int, ranks: int, box: Box) -> Lattice:
        return Lattice.fit(files, ranks, box, self._margin, self._upright)

    def height(self, width: float) -> float:
        across, down = extent(self._board.files, self._board.ranks, self._upright)
        half = min(EASY_HALF, EASY_HEIGHT / max(across, down))
        if not (self._diamond.counted and down <= SIDES_OF_SMALL_PILES):
            half = max(half, LEAST_TO_MARK)
        if self.stars:
            half = max(half * SOLVED_SHARE, SMALLEST_HALF + 0.01)
        margins = 2 * self._margin
        return down * half + margins if across * half + margins <= width else inf

    def size_in(self, box: Box) -> float:
        return self._lattice(self._board.files, self._board.ranks, box).half

    def fits(self, box: Box) -> bool:
        return self.size_in(box) >= SMALLEST_HALF

    def _near_the_flag(self, box: Box) -> tuple[int, int]:
        """Return how many files and ranks can be shown, as nearly equal as the board allows."""
        if self._upright:
            side = SIDE * SMALLEST_HALF
            files, ranks = (int((each - 2 * self._margin) / side) for each in box[2:])
            return max(1, min(files, self._board.files)), max(1, min(ranks, self._board.ranks))
        sides = max(2, int((min(box.width, box.height) - 2 * MARGIN) / SMALLEST_HALF))
        files = min(self._board.files, max(sides // 2, sides - self._board.ranks))
        return files, min(self._board.ranks, sides - files)

    def draw_from_the_end(self, page: Drawing, box: Box) -> float:
        board = self._board
        files, ranks = self._near_the_flag(box)
        half = self._lattice(files, ranks, box).half
        _, down = extent(files, ranks, self._upright)
        box = box.at_most(down * half + 2 * self._margin)
        lattice = self._lattice(files, ranks, box)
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
            if self.stars:  # among which a small black piece would pass for one more
                corners = lattice.corners(start)
                page.add(Line([*corners, *corners[:2]], THICK))
            else:
                at = lattice.centre(start, down=0.62)
                page.add(Picture(self.notation.picture, at, half * 0.42))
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
                if self._upright:  # the files are named below, and the ranks on the left
                    across, down = (0, 1.2) if rank < 0 else (-1, 0)
                x += across * (width_of(name, size, bold) / 2 + size * 0.35)
                page.label(name, (x, y + down * size * 0.7), size, bold)
