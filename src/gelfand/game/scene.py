"""What there is to see on a board. The game and the coach say it, and the view draws it."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from gelfand.board import Board, stuck_player_wins
from gelfand.game import telling
from gelfand.game.marks import Marks
from gelfand.game.survey import endings, piece_of, rays, walls_of
from gelfand.square import Place, Square, file_name
from gelfand.text.catalogue import say

Point = tuple[float, float]
Squares = frozenset[Place]
NONE: Squares = frozenset()
Ink = Literal["com", "man", "star", "cross", "pencil"]  # a theme has a colour for each
Tone = Literal["text", "muted", "warning"]  # and for each of these, which are for words


MOST_HOPS = 6


class Arrow(NamedTuple):
    start: Square
    end: Square
    ink: Ink


class Pile(NamedTuple):
    caption: str
    full: int
    left: int
    about_to_go: int  # by the move that is being pointed at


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
    tags: Sequence[tuple[Square, str]] = ()  # names written on the board, large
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
        return "pawn" if self.is_track else piece_of(self.board).name

    @property
    def is_track(self) -> bool:
        """Whether it is one pile, which is drawn as a level track."""
        return telling.is_one_pile(self.board)

    @property
    def piles(self) -> list[Pile]:
        """The piles at the position that is shown or talked about, in a game with counters."""
        board = self.board
        if not board.in_counters:
            return []
        here = self.path[-1] if self.path and self.piece else self.cursor or board.start
        keys = ["piles.left"] if self.is_track else ["piles.first", "piles.second"]
        counts = (board.counters(each) for each in (board.start, here, self.preview or here))
        return [
            Pile(say(key, count=left), max(full, left), left, left - after)
            for key, full, left, after in zip(keys, *counts, strict=True)
        ]

    def with_start_named(self) -> "Scene":
        """Show the start by a tag, in place of the piece."""
        start = self.board.start
        tag = start, telling.tell(self.board, "watch.start", square=start)
        return self._replace(piece=None, tags=[tag, *self.tags])

    def naming(self, *squares: Square) -> "Scene":
        """Write the names of those squares on them, so that they are easy to find."""
        tagged = {square for square, _ in self.tags}
        new = [(each, telling.name(self.board, each)) for each in squares if each not in tagged]
        return self if self.is_track else self._replace(tags=[*self.tags, *new])

    def with_moves(self, square: Square, ink: Ink) -> "Scene":
        """Put the cursor on a square, and an arrow along each line of moves from it."""
        if self.board.is_wall(square):
            return self._replace(cursor=square)
        marked = self.stars | self.crosses | self.noted_stars | self.noted_crosses
        arrows = []
        for ray in rays(self.board, square).values():
            if self.is_track:  # where each move hops over the others
                ends = ray if len(ray) <= MOST_HOPS else ray[:1]
            else:  # an arrow that ran over a mark would hide it
                ends = ray[-1:] if marked.isdisjoint(ray[:-1]) else ray[:1]
            arrows += [Arrow(square, end, ink) for end in ends]
        return self._replace(arrows=arrows, cursor=square, lit=self.board.moves(square))

    def with_marks(self, marks: Marks) -> "Scene":
        return self._replace(noted_stars=marks.stars, noted_crosses=marks.crosses)


def edge_labels(board: Board) -> Iterator[tuple[Point, Point, str, int]]:
    """Each label's place on the edge, the way out from there, its text, and its number.

    Two piles are numbered along the upper edges, from the flag, each under its own pile.
    """
    for file in range(board.files):
        left = board.files - 1 - file
        if board.in_counters:
            yield (file, board.ranks - 0.5), (-1, -1), str(left), left
        else:
            yield (file, -0.5), (1, 1), file_name(file), file + 1
    for rank in range(board.ranks):
        left = board.ranks - 1 - rank
        if board.in_counters:
            yield (board.files - 0.5, rank), (1, -1), str(left), left
        else:
            yield (-0.5, rank), (-1, 1), str(rank + 1), rank + 1
