"""What there is to see on a board. The game and the coach say it, and the view draws it."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from gelfand.board import Board, stuck_player_wins
from gelfand.boards.square import Place, Point, Square
from gelfand.match.marks import Marks
from gelfand.playable.survey import endings, rays, walls_of
from gelfand.words.choose import notation_of
from gelfand.words.squares import Pile, Telling

Squares = frozenset[Place]
NONE: Squares = frozenset()
Ink = Literal["com", "man", "star", "cross", "pencil"]  # a theme has a colour for each
Tone = Literal["text", "muted", "warning"]  # and for each of these, which are for words


class Arrow(NamedTuple):
    start: Square
    end: Square
    ink: Ink


class Scene(NamedTuple):
    game: Board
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
    queried: Collection[Square] = ()  # marked with a "?"
    ticked: Collection[Square] = ()  # just answered rightly
    ringed: Collection[Square] = ()  # what a sentence is about
    tags: Sequence[tuple[Square, str]] = ()  # names written on the board, large
    cursor: Square | None = None
    tip: tuple[Square, str] | None = None
    follow: Point | None = None  # what to zoom in on if the squares are small
    banner: str = ""  # words above the board, for a whole class to read
    cheer: float | None = None  # how far a celebration has gone

    @property
    def walls(self) -> Squares:
        return walls_of(self.game)

    @property
    def endings(self) -> Squares:
        """The squares on which the game ends."""
        return endings(self.game)

    @property
    def endings_lose(self) -> bool:
        """Whether arriving on a flag loses."""
        return stuck_player_wins(self.game)

    @property
    def notation(self) -> Telling:
        return notation_of(self.game)

    @property
    def piles(self) -> list[Pile]:
        """The piles at the position that is shown or talked about, in a game with counters."""
        here = self.cursor or self.game.start
        if self.piece:
            here = self.path[-1] if self.path else Square(*map(round, self.piece))
        return self.notation.piles(here, self.preview or here)

    def with_start_named(self) -> "Scene":
        """Show the start by a tag, in place of the piece."""
        start = self.game.start
        tag = start, self.notation.tell("watch.start", position=start)
        return self._replace(piece=None, tags=[tag, *self.tags])

    def naming(self, *positions: Square) -> "Scene":
        """Write the names of those squares on them, so that they are easy to find."""
        tagged = {position for position, _ in self.tags}
        new = [(each, self.notation.tag(each)) for each in positions if each not in tagged]
        return self._replace(tags=[*self.tags, *(tag for tag in new if tag[1])])

    def with_moves(self, position: Square, ink: Ink) -> "Scene":
        """Put the cursor on a square, and an arrow along each line of moves from it."""
        if self.game.is_wall(position):
            return self._replace(cursor=position)
        marked = self.stars | self.crosses | self.noted_stars | self.noted_crosses
        arrows = []
        for ray in rays(self.game, position).values():
            arrows += [Arrow(position, end, ink) for end in self.notation.arrow_ends(ray, marked)]
        return self._replace(arrows=arrows, cursor=position, lit=self.game.moves(position))

    def with_marks(self, marks: Marks) -> "Scene":
        return self._replace(noted_stars=marks.stars, noted_crosses=marks.crosses)
