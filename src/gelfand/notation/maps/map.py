"""What every map can be asked, for the screen and for paper alike."""

from collections.abc import Collection
from functools import cached_property

from gelfand.game import Position, Rules


class Map:
    """A map lays out a game's positions so that every move goes towards the end."""

    is_whole = True  # whether every position has a place

    def __init__(self, game: Rules) -> None:
        self.game = game

    def shows(self, position: Position) -> bool:
        return True

    def positions(self) -> list[Position]:
        """Return the positions that are shown, marked and explained, from the end back."""
        return list(filter(self.shows, self.game.positions_from_end()))

    @property
    def top(self) -> Position:
        """Working back begins at this position."""
        return next(self.game.positions_from_end())

    @property
    def walls(self) -> frozenset[Position]:
        """The places that are drawn, but that no move may land on."""
        return frozenset()

    @cached_property
    def endings(self) -> frozenset[Position]:
        return frozenset(filter(self.game.is_ending, self.positions()))

    def arrow_ends(self, position: Position, marked: Collection[Position]) -> list[Position]:
        """Return the moves from a position that get an arrow. The others are only lit."""
        return list(self.game.moves(position))
