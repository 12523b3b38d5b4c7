"""A scene says what is to be seen. The match and the coach make it, and the view draws it."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from gelfand.boards.square import Place
from gelfand.game import Outcome, Position, Rules
from gelfand.match.marks import Marks
from gelfand.notation.choose import notation_of
from gelfand.notation.maps.map import Map
from gelfand.notation.notation import Notation

Positions = frozenset[Position]
NONE: Positions = frozenset()
Ink = Literal["com", "man", "star", "cross", "pencil"]  # a theme has a colour for each
Tone = Literal["text", "muted", "warning"]  # a theme has a colour for each of these too


class Arrow(NamedTuple):
    start: Position
    end: Position
    ink: Ink


class Gliding(NamedTuple):
    """The piece is on its way to its position."""

    origin: Position
    share: float  # how much of the way it has come, from 0 to 1


class Scene(NamedTuple):
    """A scene lists all that is drawn on one game's map."""

    game: Rules
    piece: Position | None = None
    glide: Gliding | None = None
    carried: Place | None = None  # the pixel at which the mouse holds the piece
    path: Sequence[Position] = ()
    sides: tuple[Ink, Ink] = ("com", "man")  # of the first and the second player
    reach: Sequence[Position] = ()  # where the player after `path` may go
    preview: Position | None = None
    arrows: Sequence[Arrow] = ()
    stars: Positions = NONE
    crosses: Positions = NONE
    draws: Positions = NONE
    shaded: Positions = NONE
    noted_stars: Positions = NONE  # in pencil
    noted_crosses: Positions = NONE
    faded: Positions = NONE  # pencil marks that only follow from a slip
    lit: Sequence[Position] = ()  # the moves from a position that is being thought about
    queried: Collection[Position] = ()  # marked with a "?"
    ticked: Collection[Position] = ()  # just answered rightly
    ringed: Collection[Position] = ()  # what a sentence is about
    tags: Sequence[tuple[Position, str]] = ()  # names written on the map, large
    cursor: Position | None = None
    tip: tuple[Position, str] | None = None
    follow: Position | None = None  # what to show, with its moves, if the map is too large
    aim: Position | None = None  # where the keys point, which is kept in sight
    pencilling: bool = False  # whether the pencil is in hand
    folded: bool = False  # whether the counters have the whole stage, and the map is put away
    touchable: bool = False  # whether a click on the counters plays
    clicked: Collection[Place] = ()  # the cells of a grid that have narrowed `reach` down
    shows_idea: bool = False  # whether the position's idea is drawn on its counters, or its track
    slide: float = 1  # how far the counters have come to their places in that picture
    gallery: Sequence[Rules] = ()  # games whose starts are shown small, as ★s, over the counters
    banner: str = ""  # words above the map, for a whole class to read
    cheer: float | None = None  # how far a celebration has gone

    @property
    def notation(self) -> Notation:
        return notation_of(self.game)

    @property
    def map(self) -> Map:
        return self.notation.map

    @property
    def walls(self) -> Positions:
        return self.map.walls

    @property
    def endings(self) -> Positions:
        return self.map.endings

    @property
    def endings_lose(self) -> bool:
        """Whether arriving on a flag loses."""
        return self.game.misere

    def is_marked(self, position: Position) -> bool:
        marks = self.stars, self.crosses, self.draws, self.noted_stars, self.noted_crosses
        return any(position in each for each in marks)

    def marking(self, position: Position, outcome: Outcome) -> "Scene":
        """Put a ★, a × or a = on a position, unless the pencil has already."""
        if outcome == "draw":
            return self._replace(draws=self.draws | {position})
        if outcome == "loss":
            return self._replace(stars=self.stars | ({position} - self.noted_stars))
        return self._replace(crosses=self.crosses | ({position} - self.noted_crosses))

    def with_start_named(self) -> "Scene":
        """Show the start by a tag, in place of the piece."""
        start = self.game.start
        tag = start, self.notation.tell("watch.start", position=start)
        return self._replace(piece=None, tags=[tag, *self.tags])

    def naming(self, *positions: Position) -> "Scene":
        """Write the names of those positions on them, so that they are easy to find."""
        tagged = {position for position, _ in self.tags}
        new = [(each, self.notation.tag(each)) for each in positions if each not in tagged]
        return self._replace(tags=[*self.tags, *(tag for tag in new if tag[1])])

    def with_moves(self, position: Position, ink: Ink) -> "Scene":
        """Put the cursor on a position, light its moves, and draw arrows to them."""
        if position in self.walls:
            return self._replace(cursor=position)
        marked = self.stars | self.crosses | self.noted_stars | self.noted_crosses
        arrows = [Arrow(position, end, ink) for end in self.map.arrow_ends(position, marked)]
        return self._replace(arrows=arrows, cursor=position, lit=self.game.moves(position))

    def with_marks(self, marks: Marks) -> "Scene":
        return self._replace(noted_stars=marks.stars, noted_crosses=marks.crosses)
