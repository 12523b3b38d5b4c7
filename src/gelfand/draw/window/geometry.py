"""Where each square is on the screen, and which square is under a pixel."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from pygame import Rect

from gelfand.board import Board
from gelfand.boards.square import Place, Point, Square

Pixel = tuple[int, int]

MARGIN = 30  # units around the board, for its rim and coordinates
ALIGNED = 4  # SDL copies a row twice as fast when it starts on a multiple of this many pixels
STRIDE = 8  # a zoomed view moves by this many half squares at a time
SMALLEST_HALF = 13
ZOOMED_HALF = 30


def viewpoint(square: Place) -> Point:
    """Return where a zoomed view looks to show a square. It is rounded, so it seldom moves."""
    file, rank = square
    up = round((file + rank) / STRIDE) * STRIDE
    across = round((file - rank) / STRIDE) * STRIDE
    return (up + across) / 2, (up - across) / 2


def straight_line(start: Square, end: Square) -> list[Square]:
    """Return the squares on the line from `start` to `end`, without `start` itself."""
    across, up = start.offset_to(end)
    steps = max(abs(across), abs(up))
    shares = (step / steps for step in range(1, steps + 1))
    return [Square(round(start.file + across * s), round(start.rank + up * s)) for s in shares]


class DiamondGeometry(NamedTuple):
    """A board's size and place on screen, in whole pixels so that there are no seams."""

    files: int
    ranks: int
    half: int  # half a square's diagonal
    origin: Pixel  # the centre of a1
    zoomed: bool = False

    @classmethod
    def fit(cls, board: Board, stage: Rect, scale: float, follow: Point | None = None) -> Self:
        """Fit the whole board on the stage, or zoom in on `follow` if squares would be tiny."""
        files, ranks = board.files, board.ranks
        margin = round(MARGIN * scale)
        room = stage.inflate(-2 * margin, -2 * margin)
        half = max(1, min(room.size) // (files + ranks))
        zoomed = follow is not None and half < max(11, SMALLEST_HALF * scale)
        if zoomed:
            half = max(18, round(ZOOMED_HALF * scale))
        span = (files + ranks) * half
        left = room.centerx - span // 2
        top = room.centery - span // 2
        if zoomed and follow:
            file, rank = follow
            x = (ranks + file - rank) * half
            y = span - (file + rank + 1) * half
            if span > room.width:
                wanted = round(room.centerx - x)
                left = min(room.left, max(room.right - span, wanted))
            if span > room.height:  # more of the way ahead is shown than of the way behind
                wanted = round(room.top + room.height * 0.6 - y)
                top = min(room.top, max(room.bottom - span, wanted))
        if scale >= 2:  # here the shift is too small to see, and the speed is needed
            left -= (left + ranks * half) % ALIGNED
        origin = left + ranks * half, top + span - half
        return cls(files, ranks, half, origin, zoomed)

    @property
    def goal(self) -> Square:
        return Square(self.files - 1, self.ranks - 1)

    def centre(self, place: Point) -> Pixel:
        """Return the pixel at the centre of a square, or at a point between squares."""
        file, rank = place
        x, y = self.origin
        return round(x + (file - rank) * self.half), round(y - (file + rank) * self.half)

    def place(self, pixel: Point) -> Point:
        across = (pixel[0] - self.origin[0]) / self.half
        up = (self.origin[1] - pixel[1]) / self.half
        return (up + across) / 2, (up - across) / 2

    def position_at(self, pixel: Pixel) -> Square | None:
        file, rank = map(round, self.place(pixel))
        return Square(file, rank) if 0 <= file < self.files and 0 <= rank < self.ranks else None

    def step(self, at: Square, arrow: str) -> Square:
        """Return the square that an arrow key leads to. Up and down zigzag, to miss no row."""
        file, rank = at
        is_strip = 1 in (self.files, self.ranks)
        if is_strip and arrow in ("left", "right"):  # go along the strip
            upwards = "right" if self.ranks == 1 else "left"
            arrow = "up" if arrow == upwards else "down"
        tries = {
            "left": [(file - 1, rank + 1)],
            "right": [(file + 1, rank - 1)],
            "up": [(file + 1, rank), (file, rank + 1)],
            "down": [(file, rank - 1), (file - 1, rank)],
        }[arrow]
        if (file + rank) % 2 == 0:  # every other row leans the other way
            tries.reverse()
        for to_file, to_rank in tries:
            if 0 <= to_file < self.files and 0 <= to_rank < self.ranks:
                return Square(to_file, to_rank)
        return at

    def covers(self, box: Rect, square: Square) -> bool:
        x, y = self.centre(square)
        across = max(box.left - x, x - box.right, 0)
        down = max(box.top - y, y - box.bottom, 0)
        return across + down <= self.half

    def outline(self, area: Rect, outset: int = 0) -> list[Pixel]:
        """Return the board's edge as a polygon, moved outwards by `outset` pixels.

        It is cut off above and below the area, since pygame visits a polygon's unseen rows too.
        """
        files, ranks = self.files - 0.5, self.ranks - 0.5
        corners = (-0.5, -0.5), (files, -0.5), (files, ranks), (-0.5, ranks)
        (_, bottom), (right, right_y), (_, top), (left, left_y) = map(self.centre, corners)
        turns = top - outset, left_y, right_y, bottom + outset
        rows = sorted(min(max(y, area.top - 1), area.bottom) for y in turns)
        left_side = [(left - outset + abs(y - left_y), y) for y in rows]
        right_side = [(right + outset - abs(y - right_y), y) for y in reversed(rows)]
        return left_side + right_side

    def visible(self, stage: Rect) -> Iterator[Place]:
        """Yield the squares that may show on the stage."""
        x, y = self.origin
        half = self.half
        # The stage's edges, in half squares from a1.
        low = (y - stage.bottom) // half - 1
        high = (y - stage.top) // half + 2
        left = (stage.left - x) // half - 1
        right = (stage.right - x) // half + 2
        first_file = max(0, (low + left) // 2)
        end_file = min(self.files, (high + right) // 2 + 1)
        for file in range(first_file, end_file):
            first_rank = max(0, low - file, file - right)
            end_rank = min(self.ranks, high - file + 1, file - left + 1)
            for rank in range(first_rank, end_rank):
                yield file, rank
