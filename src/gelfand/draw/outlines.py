"""The pictures are kept as outlines, which both the window and the sheets draw.

Their origin is a square's centre, and their unit is `half`, which is half a square's diagonal.
"""

from collections.abc import Sequence
from math import cos, hypot, pi, sin, tau

from gelfand.boards.square import Point

Outline = Sequence[Point]


def oval(x: float, y: float, across: float, down: float) -> Outline:
    return [(x + across * cos(i * pi / 32), y + down * sin(i * pi / 32)) for i in range(64)]


def mirrored(*right: Point) -> Outline:
    return [*right, *((-x, y) for x, y in reversed(right))]


def bar(start: Point, end: Point, width: float) -> Outline:
    (x0, y0), (x1, y1) = start, end
    scale = width / 2 / hypot(x1 - x0, y1 - y0)
    dx = (y0 - y1) * scale
    dy = (x1 - x0) * scale
    return [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)]


_FOOT = [
    mirrored((0.33, 0.27), (0.33, 0.43)),
    oval(0.33, 0.35, 0.08, 0.08),
    oval(-0.33, 0.35, 0.08, 0.08),
]
_TIPS = [(0.42 * sin(0.14 + i * tau / 5), 0.03 - 0.42 * cos(0.14 + i * tau / 5)) for i in range(5)]
_CROWN = (-0.42, -0.46), (-0.22, -0.62), (0, -0.7), (0.22, -0.62), (0.42, -0.46)

PICTURES: dict[str, Sequence[Outline]] = {
    "disc": [oval(0, 0, 1, 1)],
    "dot": [oval(0, 0, 0.18, 0.18)],
    "arrowhead": [[(-0.17, -0.14), (0.17, -0.14), (0, 0.16)]],
    "ring": [[*oval(0, 0, 0.4, 0.4), (0.4, 0), (0.28, 0), *oval(0, 0, 0.28, -0.28), (0.28, 0)]],
    "shadow": [oval(0, 0.42, 0.46, 0.11)],
    "star": [
        [(sin(i * pi / 5) * r, 0.03 - cos(i * pi / 5) * r) for i, r in enumerate([0.38, 0.16] * 5)]
    ],
    "cross": [bar((-0.17, -0.17), (0.17, 0.17), 0.085), bar((-0.17, 0.17), (0.17, -0.17), 0.085)],
    "equals": [bar((-0.2, y), (0.2, y), 0.085) for y in (-0.1, 0.1)],
    "flag": [
        bar((-0.2, -0.42), (-0.2, 0.44), 0.07),
        [(-0.2, -0.42), (0.4, -0.2), (-0.2, 0.02)],
    ],
    # Pencil marks are thin strokes, a little askew, as a hand would draw them.
    "noted star": [bar(_TIPS[i], _TIPS[(i + 2) % 5], 0.05) for i in range(5)],
    "noted cross": [
        bar((-0.2, -0.27), (0.24, 0.25), 0.05),
        bar((-0.26, 0.22), (0.22, -0.24), 0.05),
    ],
    "pencil": [
        bar((-0.38, 0.38), (0.4, -0.4), 0.42),
        bar((0.48, -0.48), (0.66, -0.66), 0.42),
        [(-0.6, 0.3), (-0.3, 0.6), (-0.78, 0.78)],
    ],
    "bricks": [
        *(bar((-w, y), (w, y), 0.05) for y, w in ((-0.4, 0.52), (0, 0.92), (0.4, 0.52))),
        *(bar((x, y), (x, y + 0.4), 0.05) for x, y in ((-0.25, -0.4), (0.25, 0))),
    ],
    "frame": [
        bar((0.91 * x, -0.05 * y), (-0.05 * x, 0.91 * y), 0.13) for x in (1, -1) for y in (1, -1)
    ],
    "pawn": [
        oval(0, -0.5, 0.21, 0.21),
        oval(0, -0.25, 0.23, 0.065),
        mirrored((0.1, -0.35), (0.11, -0.15), (0.15, 0.02), (0.22, 0.17), (0.31, 0.29)),
        *_FOOT,
    ],
    "queen": [
        *(oval(x, y, 0.07, 0.07) for x, y in _CROWN),
        *([(x, y), (x / 2.4 + 0.12, 0.06), (x / 2.4 - 0.12, 0.06)] for x, y in _CROWN),
        mirrored((0.3, -0.06), (0.24, 0.16), (0.31, 0.29)),
        *_FOOT,
    ],
    "rook": [
        mirrored(
            (0.07, -0.62),
            (0.07, -0.48),
            (0.16, -0.48),
            (0.16, -0.62),
            (0.31, -0.62),
            (0.31, -0.36),
            (0.2, -0.26),
            (0.22, 0.12),
            (0.31, 0.29),
        ),
        *_FOOT,
    ],
    "knight": [
        [
            (-0.27, 0.29),
            (-0.22, 0.1),
            (-0.02, -0.1),
            (-0.02, -0.2),
            (-0.16, -0.16),
            (-0.3, -0.06),
            (-0.4, -0.1),
            (-0.44, -0.2),
            (-0.24, -0.48),
            (-0.12, -0.56),
            (-0.1, -0.72),
            (0.02, -0.6),
            (0.18, -0.53),
            (0.31, -0.36),
            (0.37, -0.1),
            (0.34, 0.29),
        ],
        *_FOOT,
    ],
    "own": [  # a gem on a stem
        [(0, -0.72), (0.3, -0.4), (0, -0.04), (-0.3, -0.4)],
        mirrored((0.07, -0.2), (0.1, 0.08), (0.31, 0.29)),
        *_FOOT,
    ],
}
# A piece is drawn a little small, so that arrows show around it.
SHRUNK = {name: 0.86 for name, outlines in PICTURES.items() if _FOOT[0] in outlines}
SHRUNK |= {"queen": 0.92, "shadow": 0.86}
