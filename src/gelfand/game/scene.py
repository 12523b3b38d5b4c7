"""What there is to see on a board. The game and the coach say it, and the view draws it."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from gelfand.board import Board, stuck_player_wins
from gelfand.game.notes import Notes
from gelfand.game.survey import endings, piece_of, rays, walls_of
from gelfand.square import Place, Square

Point = tuple[float, float]
Squares = frozenset[Place]
NONE: Squares = frozenset()
Ink = Literal["com", "man", "star", "cross", "pencil"]  # a theme has a colour for each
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
    noted_stars: Squares = NONE  # in pencil
    noted_crosses: Squares = NONE
    faded: Squares = NONE  # pencil marks that only follow from a slip
    lit: Sequence[Square] = ()  # the moves from a square that is being thought about
    flagged: Collection[Square] = ()  # marked with a "?"
    ticked: Collection[Square] = ()  # just answered rightly
    ringed: Collection[Square] = ()  # what a sentence is about
    cursor: Square | None = None
    tip: tuple[Square, str] | None = None
    follow: Point | None = None  # what to zoom in on if the squares are small
    cheer: float | None = None  # how far a celebration has gone

    @property
    def walls(self) -> Squares:
        return walls_of(self.board)

    @property
    def flags(self) -> Squares:
        """The squares on which the game ends."""
        return endings(self.board)

    @property
    def flags_lose(self) -> bool:
        """Whether arriving on a flag loses."""
        return stuck_player_wins(self.board)

    @property
    def picture(self) -> str:
        """The name of the piece's picture."""
        return piece_of(self.board).name

    def with_moves(self, square: Square, ink: Ink) -> "Scene":
        """Put the cursor on a square, and an arrow along each line of moves from it."""
        if self.board.is_wall(square):
            return self._replace(cursor=square)
        arrows = [Arrow(square, ray[-1], ink) for ray in rays(self.board, square).values()]
        return self._replace(arrows=arrows, cursor=square, lit=self.board.moves(square))

    def with_notes(self, notes: Notes) -> "Scene":
        return self._replace(noted_stars=notes.stars, noted_crosses=notes.crosses)
