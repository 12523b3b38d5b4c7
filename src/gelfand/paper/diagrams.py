"""The pictures on a worksheet: a board, a pile's track, and how the piece moves."""

from collections.abc import Sequence
from math import ceil, dist, gcd
from typing import NamedTuple

from gelfand.boards.square import COMPASS, Point, Square, direction_of
from gelfand.match.scene import Scene
from gelfand.paper.drawing import BLACK, GREY, Box, Drawing, Line, Patch, Picture
from gelfand.text.catalogue import say

LARGEST_HALF = 60
LARGEST_CELL = 52  # of a track
SMALLEST_HALF_SHOWN = 4.5  # in the picture of the moves. Any less could not be read
SHORTEST_STRIP, LONGEST_STRIP = 6, 50  # cells, in the picture of a piece that moves along one line

Steps = Sequence[tuple[int, int, bool]]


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


def is_upright(scene: Scene) -> bool:
    return not scene.notation.track


def squares_across(scene: Scene) -> int:
    """A track's rows of ten are as easy to read as a board with a tenth as many squares a side."""
    numbers = scene.notation.track
    return len(numbers) // 5 if numbers else scene.game.files + scene.game.ranks


def draw_board(page: Drawing, scene: Scene, box: Box) -> float:
    """Draw a board or a track within a box, and return where it ends."""
    if numbers := scene.notation.track:
        return _draw_track(page, scene, numbers, box)
    board = scene.game
    lattice = Lattice.fit(board.files, board.ranks, box, margin=5)
    half = lattice.half
    page.add(*(Patch(lattice.corners(wall), GREY) for wall in sorted(scene.walls)))
    page.add(*lattice.lines())
    # Flags stand high and the piece low, which leaves the middle of every square free to mark.
    for flag in sorted(scene.endings):
        share = 0.55 if flag == board.goal else 0.36
        page.add(Picture("flag", lattice.centre(flag, down=-0.52), half * share))
    page.add(
        *(
            Picture("star", lattice.centre(star, down=0.04), half * 0.85)
            for star in sorted(scene.stars)
        )
    )
    page.add(Picture(scene.notation.picture, lattice.centre(board.start, down=0.62), half * 0.42))
    size = min(11, max(6, half * 0.5))
    every = next((n for n in (1, 2, 5, 10) if n * half >= size * 0.9), 20)
    for place, (across, down), name, number, bold in scene.notation.edge_labels():
        if number % every == 0:
            x, y = lattice.centre(place)
            page.label(name, (x + across * size * 0.7, y + down * size * 0.7), size, bold)
    return box.bottom


def _draw_track(page: Drawing, scene: Scene, numbers: range, box: Box) -> float:
    """Rows of ten, as in the window. A long track goes on in a second block beside the first."""
    cells = len(numbers)
    columns = min(cells, 10)
    rows = ceil(cells / columns)

    def side_with(blocks: int) -> float:
        across = box.width / (blocks * (columns + 0.5) - 0.5)
        return min(across, box.height / (ceil(rows / blocks) * 1.15), LARGEST_CELL)

    blocks = max(range(1, 6), key=side_with)
    side = side_with(blocks)
    for index, number in enumerate(numbers):
        row, column = divmod(index + -cells % columns, columns)
        block, row = divmod(row, ceil(rows / blocks))
        x = box.left + (block * (columns + 0.5) + column) * side
        y = box.top + row * side * 1.15
        page.add(Line([(x, y), (x + side, y), (x + side, y + side), (x, y + side), (x, y)]))
        page.label(str(number), (x + side * 0.08, y + side * 0.22), side * 0.3, True, "left")
        square = Square(scene.game.files - cells + index, 0)
        if square in scene.endings:
            page.add(Picture("flag", (x + side * 0.8, y + side * 0.24), side * 0.36))
        if square in scene.stars:
            page.add(Picture("star", (x + side * 0.55, y + side * 0.66), side * 0.6))
        if square == scene.game.start:
            page.add(Picture("pawn", (x + side * 0.17, y + side * 0.78), side * 0.3))
    return box.top + ceil(rows / blocks) * side * 1.15


def draw_moves(page: Drawing, steps: Steps, picture: str, box: Box) -> Box | None:
    """Draw how the piece moves at the right of a box, and return the room that this takes.

    There is no picture if it would be too small to read. The words are complete without it.
    """
    landings = [
        (files * n, ranks * n) for files, ranks, slides in steps for n in range(3 if slides else 2)
    ]
    files, ranks = zip(*landings, strict=True)
    sides = max(files) - min(files) + 1, max(ranks) - min(ranks) + 1
    side = min(max(box.height, 16 * sum(sides) / 2), box.width / 2.5)
    room = Box(box.right - side, box.top, side, side)
    lattice = Lattice.fit(*sides, room)
    if lattice.half < SMALLEST_HALF_SHOWN:
        return None

    def at(file: float, rank: float) -> Point:
        return lattice.centre((file - min(files), rank - min(ranks)))

    page.add(*lattice.lines(GREY))
    for file, rank, slides in steps:
        _draw_step(page, at(0, 0), at(file, rank), slides, lattice.half)
    page.add(Picture(picture, at(0, 0), lattice.half * 0.9))
    return room._replace(
        height=_caption(page, steps, room._replace(top=room.bottom + 2)) - room.top
    )


def _lengths(steps: Steps) -> list[tuple[int, bool]]:
    return [(gcd(files, ranks), slides) for files, ranks, slides in steps]


def _cells_on_a_line(steps: Steps) -> int:
    return 1 + max(length * (2 if slides else 1) for length, slides in _lengths(steps))


def suits_a_line(steps: Steps) -> bool:
    """Whether the piece goes far, and only one way, square by square."""
    directions = {direction_of((0, 0), (files, ranks)) for files, ranks, _ in steps}
    is_one_way = len(directions) == 1 and directions <= set(COMPASS)
    return is_one_way and SHORTEST_STRIP <= _cells_on_a_line(steps) <= LONGEST_STRIP


def draw_moves_on_a_line(page: Drawing, steps: Steps, picture: str, box: Box) -> float:
    """Draw such a piece's moves on a level strip, and return where that ends."""
    lengths = _lengths(steps)
    cells = _cells_on_a_line(steps)
    side = min(22, box.width / (cells + 1))
    y = box.top + side / 2
    for cell in range(cells):
        x = box.left + cell * side
        corners = [
            (x, box.top),
            (x + side, box.top),
            (x + side, box.top + side),
            (x, box.top + side),
        ]
        page.add(Line([*corners, corners[0]], grey=GREY))
    start = box.left + side / 2, y
    for length, slides in lengths:
        end = start[0] + length * side, y
        _draw_step(page, start, end, slides, side * 0.7)
        page.label(str(length), (end[0], box.top + side + 6), 8)
    page.add(Picture(picture, start, side * 0.7))
    return _caption(page, steps, box.below(box.top + side + 12))


def _draw_step(page: Drawing, start: Point, end: Point, slides: bool, half: float) -> None:
    """Draw a jump as a ring, and a slide as an arrow that runs on past two landings."""
    if not slides:
        page.add(Picture("ring", end, half))
        return
    length = dist(start, end)
    x, y = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def along(far: float, aside: float = 0) -> Point:
        return start[0] + x * far - y * aside, start[1] + y * far + x * aside

    tip = 2 * length + half * 0.85
    head = [along(tip), along(tip - half * 0.5, half * 0.22), along(tip - half * 0.5, -half * 0.22)]
    page.add(Line([along(half * 0.5), along(tip - half * 0.4)], 0.9), Patch(head, BLACK))
    page.add(Picture("dot", end, half), Picture("dot", along(2 * length), half))


def _caption(page: Drawing, steps: Steps, box: Box) -> float:
    kinds = sorted({"slide" if slides else "jump" for _, _, slides in steps})
    return page.paragraph("\n".join(say(f"sheet.{kind}") for kind in kinds), box, 8)
