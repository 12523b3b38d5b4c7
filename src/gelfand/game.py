"""What a game is: a start and its moves."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, Protocol

# Inside the program a position can be hashed and sorted, and is never false. A board's is a Square.
Position = Any


class Rules(Protocol):
    """All that the solver, a match, COM, the pencil and the coach may ask of a game."""

    @property
    def start(self) -> Position: ...

    @property
    def misere(self) -> bool:
        """The player who has no move loses, unless this is true. Then that player wins."""

    def moves(self, position: Position, /) -> Sequence[Position]:
        """Return the positions that can be moved to. There are none when the game is over."""

    def is_ending(self, position: Position, /) -> bool:
        """Say whether there is no move, without listing what may be thousands."""

    def positions_from_end(self) -> Iterator[Position]:
        """Yield every position, each one after all that it can move to."""

    def height(self, position: Position, /) -> int:
        """Return the position's row on the map. Every move leads to a greater height."""

    def kind_of_move(self, before: Position, after: Position, /) -> Hashable:
        """Return a value that is equal for moves which are alike, such as their direction."""
