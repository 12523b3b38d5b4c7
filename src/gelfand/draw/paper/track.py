"""A track on paper, in rows of ten as in the window, in blocks side by side."""

from collections.abc import Collection
from math import ceil, inf

from gelfand.boards.square import Square
from gelfand.draw.paper.drawing import SMALLEST_TYPE, THICK, Box, Drawing, Picture, frame, width_of
from gelfand.draw.paper.map_drawing import MapDrawing
from gelfand.notation.maps.track import TrackMap
from gelfand.notation.notation import Notation

# These are shares of a cell's side.
NUMBER_TYPE = 0.3
ROW_HEIGHT = 1.15
WIDEST_NUMBER = 0.86

LARGEST_CELL = 52
MOST_BLOCKS = 5
SHORT_TRACK = 3  # rows, which are easier to read in one block


class TrackDrawing(MapDrawing):
    def __init__(self, notation: Notation, track: TrackMap, stars: Collection[Square]) -> None:
        super().__init__(notation, stars)
        self._track = track
        self._columns = min(len(track.numbers), 10)
        self._rows = ceil(len(track.numbers) / self._columns)
        longest = str(max(track.numbers[0], track.numbers[-1]))
        self._number_type = min(NUMBER_TYPE, WIDEST_NUMBER / width_of(longest, 1, True))
        self._smallest_cell = SMALLEST_TYPE / self._number_type + 0.01  # over, against rounding

    def height(self, width: float) -> float:
        side = self._smallest_cell + 1
        blocks = min(int((width / side + 0.5) / (self._columns + 0.5)), MOST_BLOCKS)
        if self._rows <= SHORT_TRACK:
            blocks = min(blocks, 1)
        return ceil(self._rows / blocks) * ROW_HEIGHT * side if blocks else inf

    def size_in(self, box: Box) -> float:
        side, _ = self._largest_cell(self._rows, box)
        return side

    def fits(self, box: Box) -> bool:
        return self.size_in(box) >= self._smallest_cell

    def _largest_cell(self, rows: int, box: Box) -> tuple[float, int]:
        """Return the side at which that many rows fill the box, and how many go in a block."""
        choices = []
        for blocks in range(1, MOST_BLOCKS + 1):
            in_a_block = ceil(rows / blocks)
            across = box.width / (blocks * (self._columns + 0.5) - 0.5)
            down = box.height / (in_a_block * ROW_HEIGHT)
            choices.append((min(across, down, LARGEST_CELL), in_a_block))
        return max(choices)

    def draw_from_the_end(self, page: Drawing, box: Box) -> float:
        rows = 0
        while rows < self._rows and self._largest_cell(rows + 1, box)[0] >= self._smallest_cell:
            rows += 1
        if not rows:
            return box.top
        side, in_a_block = self._largest_cell(rows, box)
        numbers = self._track.numbers[-rows * self._columns :]
        first_file = self._track.board.files - len(numbers)
        empty_cells = -len(numbers) % self._columns  # so that the goal ends the last row
        endings = self._track.endings
        for index, number in enumerate(numbers):
            row, column = divmod(index + empty_cells, self._columns)
            block, row = divmod(row, in_a_block)
            left = box.left + (block * (self._columns + 0.5) + column) * side
            cell = Box(left, box.top + row * side * ROW_HEIGHT, side, side)
            square = Square(first_file + index, 0)
            self._draw_cell(page, cell, square, str(number), square in endings)
        return box.top + in_a_block * side * ROW_HEIGHT

    def _draw_cell(
        self, page: Drawing, cell: Box, square: Square, number: str, is_ending: bool
    ) -> None:
        side = cell.width
        is_start = square == self._track.board.start
        page.add(frame(cell, THICK) if is_start and self.stars else frame(cell))
        page.label(number, cell.at(0.08, 0.22), side * self._number_type, True, "left")
        if is_ending and width_of(number, self._number_type, True) < 0.62:
            page.add(Picture("flag", cell.at(0.8, 0.24), side * 0.36))
        elif is_ending:  # the number leaves no room beside it
            page.add(Picture("flag", cell.at(0.85, 0.78), side * 0.3))
        if square in self.stars:
            page.add(Picture("star", cell.at(0.55, 0.66), side * 0.6))
        if is_start and not self.stars:  # among which the piece would pass for one more
            page.add(Picture(self.notation.picture, cell.at(0.17, 0.78), side * 0.3))
