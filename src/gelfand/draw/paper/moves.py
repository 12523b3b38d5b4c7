"""The picture of how a board's piece moves, beside the rules."""

from collections.abc import Sequence
from math import dist, gcd

from gelfand.boards.square import COMPASS, Point, direction_of
from gelfand.draw.paper.diamond import Lattice
from gelfand.draw.paper.drawing import BLACK, GREY, Box, Drawing, Line, Patch, Picture, frame
from gelfand.support.catalogue import say

GAP = 14
TALLEST_RULES = 170  # plus room for their line breaks. Longer rules are set in smaller type
SMALLEST_HALF_SHOWN = 4.5  # in the picture of the moves. Any less could not be read

# These count the cells in the picture of a piece that moves along one line.
SHORTEST_STRIP = 6
LONGEST_STRIP = 50

Steps = Sequence[tuple[int, int, bool]]


def draw_rules_with_moves(
    page: Drawing, rules: str, steps: Steps, picture: str, room: Box, size: float, upright: bool
) -> float:
    """Write the rules with the picture of the moves, and return where they end."""
    on_a_line = _suits_a_line(steps) and not upright  # a level strip would mean to the right
    beside = None
    if steps and not on_a_line:
        beside = _draw_beside(page, steps, picture, room.at_most(110 if size > 11 else 80), upright)
    width = beside.left - GAP - room.left if beside else room.width
    height = TALLEST_RULES + rules.count("\n") * size
    y = page.paragraph(rules, Box(room.left, room.top, width, height), size)
    if on_a_line:
        return _draw_on_a_line(page, steps, picture, room.below(y + 6))
    return max(y, beside.bottom) if beside else y


def _draw_beside(page: Drawing, steps: Steps, picture: str, box: Box, upright: bool) -> Box | None:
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
    lattice = Lattice.fit(*sides, room, upright=upright)
    if lattice.half < SMALLEST_HALF_SHOWN:
        return None

    def at(file: float, rank: float) -> Point:
        return lattice.centre((file - min(files), rank - min(ranks)))

    page.add(*lattice.lines(GREY))
    for file, rank, slides in steps:
        _draw_step(page, at(0, 0), at(file, rank), slides, lattice.half)
    page.add(Picture(picture, at(0, 0), lattice.half * 0.9))
    bottom = _caption(page, steps, room._replace(top=room.bottom + 2))
    return room._replace(height=bottom - room.top)


def _lengths(steps: Steps) -> list[tuple[int, bool]]:
    return [(gcd(files, ranks), slides) for files, ranks, slides in steps]


def _cells_on_a_line(steps: Steps) -> int:
    return 1 + max(length * (2 if slides else 1) for length, slides in _lengths(steps))


def _suits_a_line(steps: Steps) -> bool:
    """Say whether the piece moves far and in only one direction, so that a strip shows it best."""
    directions = {direction_of((0, 0), (files, ranks)) for files, ranks, _ in steps}
    is_one_way = len(directions) == 1 and directions <= set(COMPASS)
    return is_one_way and SHORTEST_STRIP <= _cells_on_a_line(steps) <= LONGEST_STRIP


def _draw_on_a_line(page: Drawing, steps: Steps, picture: str, box: Box) -> float:
    """Draw the piece's moves on a level strip, and return where that ends."""
    lengths = _lengths(steps)
    cells = _cells_on_a_line(steps)
    side = min(22, box.width / (cells + 1))
    y = box.top + side / 2
    for cell in range(cells):
        page.add(frame(Box(box.left + cell * side, box.top, side, side), grey=GREY))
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
    x = (end[0] - start[0]) / length
    y = (end[1] - start[1]) / length

    def along(far: float, aside: float = 0) -> Point:
        return start[0] + x * far - y * aside, start[1] + y * far + x * aside

    tip = 2 * length + half * 0.85
    head = [along(tip), along(tip - half * 0.5, half * 0.22), along(tip - half * 0.5, -half * 0.22)]
    page.add(Line([along(half * 0.5), along(tip - half * 0.4)], 0.9), Patch(head, BLACK))
    page.add(Picture("dot", end, half), Picture("dot", along(2 * length), half))


def _caption(page: Drawing, steps: Steps, box: Box) -> float:
    kinds = sorted({"slide" if slides else "jump" for _, _, slides in steps})
    return page.paragraph("\n".join(say(f"sheet.{kind}") for kind in kinds), box, 8)
