"""What there is to see on a board. The game and the coach say it, and the view draws it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gelfand import Board, Square
from gelfand.square import Place

Point = tuple[float, float]
Squares = frozenset[Place]
NONE: Squares = frozenset()
Ink = Literal["com", "man", "star", "cross"]  # a theme has a colour for each
Tone = Literal["text", "muted", "warning"]  # and for each of these, which are for words


class Arrow(NamedTuple):
    start: Square
    end: Square
    ink: Ink


class Scene(NamedTuple):
    board: Board
    piece: Point | None = None  # between squares while it glides
    carried: Place | None = None  # the pixel at which the mouse holds the piece
    path: Sequence[Square] = ()
    sides: tuple[Ink, Ink] = ("com", "man")  # of the first and the second player
    reach: Sequence[Square] = ()  # where the player after `path` may go
    preview: Square | None = None
    arrows: Sequence[Arrow] = ()
    stars: Squares = NONE
    crosses: Squares = NONE
    shaded: Squares = NONE
    flagged: Sequence[Square] = ()  # marked with a "?"
    cursor: Square | None = None
    tip: tuple[Square, str] | None = None
    follow: Point | None = None  # what to zoom in on if the squares are small
