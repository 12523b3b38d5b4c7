"""A token is a counter, a pin or the like, made of coloured outlines. A counter is 2 units wide."""

from collections.abc import Sequence

from gelfand.draw.outlines import Outline, bar, mirrored, oval
from gelfand.games.figures.figure import Shape

Layer = tuple[Sequence[Outline], str]  # and their colour

_PIN_SIDE = (
    (0.27, -1.62),
    (0.25, -1.4),
    (0.21, -1.15),
    (0.23, -0.9),
    (0.33, -0.6),
    (0.5, -0.25),
    (0.62, 0.1),
    (0.67, 0.45),
    (0.65, 0.85),
    (0.57, 1.3),
    (0.45, 1.7),
    (0.36, 1.95),
)


def _pin(width: float, shift: float = 0) -> list[Outline]:
    body = mirrored(*((x * width, y) for x, y in _PIN_SIDE))
    return [[(x + shift, y) for x, y in body], oval(shift, -1.62, 0.34 * width, 0.38)]


def _square(half: float) -> Outline:
    return mirrored((half, -half), (half, half))


def _chocolate(edge: str, lit: str, shaded: str, face: str) -> list[Layer]:
    """Return the layers of a square of chocolate, whose slopes are lit from the top left."""
    return [
        ([_square(0.98)], edge),
        ([[(-0.9, -0.9), (0.9, -0.9), (-0.9, 0.9)]], lit),
        ([[(0.9, 0.9), (0.9, -0.9), (-0.9, 0.9)]], shaded),
        ([_square(0.68)], face),
    ]


_SKULL = [
    oval(0, -0.17, 0.34, 0.3),
    mirrored((0.19, 0), (0.17, 0.24)),
    bar((-0.46, 0.26), (0.46, 0.54), 0.09),
    bar((-0.46, 0.54), (0.46, 0.26), 0.09),
]
_SOCKETS = [
    oval(-0.14, -0.15, 0.09, 0.1),
    oval(0.14, -0.15, 0.09, 0.1),
    [(0, -0.02), (0.05, 0.08), (-0.05, 0.08)],
]

# The first layer of each is its whole outline.
LAYERS: dict[Shape, list[Layer]] = {
    "counter": [
        ([oval(0, 0, 0.88, 0.88)], "#9a6a0c"),
        ([oval(0, -0.06, 0.84, 0.8)], "#e0a526"),
        ([oval(0, -0.06, 0.6, 0.57)], "#bd8615"),
        ([oval(0, -0.03, 0.56, 0.52)], "#f2c14e"),
    ],
    "pin": [
        (_pin(1), "#b9b4a6"),
        (_pin(0.8, -0.08), "#fbf8f0"),
        ([mirrored((0.23, -1.27), (0.21, -1.13)), mirrored((0.22, -1), (0.24, -0.86))], "#d43d2f"),
    ],
    "chocolate": _chocolate("#3a1f10", "#a86a3e", "#552d15", "#7d4623"),
    "poison": [
        *_chocolate("#1d3311", "#7fae4a", "#2f4f1b", "#4c7a2a"),
        (_SKULL, "#fbf8f0"),
        (_SOCKETS, "#1d3311"),
    ],
    "cut": [([bar((0, -1.25), (0, 1.25), 0.16)], "#6a7384")],
}
