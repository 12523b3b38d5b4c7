"""A game is a start and its moves. A person writes a `Game`, and the program plays `Rules`."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, Literal, Protocol

from gelfand.support.calls import brief
from gelfand.support.errors import BadInput, check_switch
from gelfand.support.positions import CheckedMoves, CheckedResult, check_position
from gelfand.support.tracebacks import hide_our_frames

# Inside the program, a position is a `Square` on a board and a `Node` in any other game.
# Both can be hashed and sorted, and both count as true in an `if`.
Position = Any

# How a game goes for the player who is about to move.
Outcome = Literal["win", "draw", "loss"]


class Game:
    """A game in which two players take turns.

    >>> sticks = Game(21, lambda left: range(max(0, left - 3), left))
    >>> sticks.moves(21)
    (18, 19, 20)
    """

    def __init__(
        self,
        start: Any,
        moves: Callable[[Any], Iterable[Any]],
        *,
        misere: bool = False,
        show: Callable[[Any], str] = str,
        key: Callable[[Any], Hashable] | None = None,
        result: Callable[[Any], str | None] | None = None,
    ) -> None:
        """Describe a game. Nothing is worked out until `solve` or `main` is given it.

        A position is any hashable value but None. `moves(position)` returns or yields the positions
        that can be moved to. The player who has no move loses, or under `misere` wins.
        `show(position)` is the text that pictures a position. Positions with an equal
        `key(position)` are solved as one.

        For a game that ends in any other way, `result(position)` returns "win", "loss" or "draw"
        for the player whose turn it would be, or None while play goes on.
        """
        functions = {"moves": moves, "show": show, "key": key or str}
        functions["result"] = str if result is None else result
        for name, function in functions.items():
            if not callable(function):
                raise BadInput("not_a_function", name=name, text=brief(function))
        self._start = start
        self._misere = check_switch("misere", misere)
        if result and misere:
            raise BadInput("result.misere")
        self.function = CheckedMoves(moves)
        self.checked_result = CheckedResult(result)
        self.show = show
        self.key = key

    @property
    def start(self) -> Any:
        return self._start

    @property
    def misere(self) -> bool:
        return self._misere

    @hide_our_frames
    def moves(self, position: Any) -> tuple[Any, ...]:
        """Return the positions that can be moved to, once each, in the function's order."""
        check_position(position, "given")
        return self.checked_result.moves(position, self.function.moves)

    def __repr__(self) -> str:
        rule = ", misère" if self.misere else ""
        return f"<Game from {brief(self.start)}{rule}>"


class Rules(Protocol):
    """All the questions that the solver, a match and the coach may ask of a game.

    A `Board` answers these questions itself. For a `Game` they are answered by its `Graph`.
    """

    @property
    def start(self) -> Position: ...

    @property
    def misere(self) -> bool:
        """The player who has no move loses, unless this is true. Then that player wins."""

    def moves(self, position: Position, /) -> Sequence[Position]:
        """Return the positions that can be moved to. There are none when the game is over."""

    def played_moves(self, position: Position, /) -> Sequence[Position]:
        """Return the moves that a player can choose. Several may count as one in `moves`."""

    def is_same_as_played(self, one: Position, other: Position, /) -> bool:
        """Say whether two positions are the same to a player, and not only one place on the map."""

    def is_ending(self, position: Position, /) -> bool:
        """Say whether there is no move. This is quicker than listing thousands of moves."""

    def result_at(self, ending: Position, /) -> Outcome:
        """Say how the game has ended, for the player whose turn it would be."""

    def positions_from_end(self) -> Iterator[Position]:
        """Yield every position, each one after all that it can move to."""

    def explore_a_little(self) -> bool:
        """Find a few more positions, and say whether any may be left to find."""

    @property
    def positions_found(self) -> int:
        """How many positions have been found so far."""

    def height(self, position: Position, /) -> int:
        """Return the position's row on the map. Every move leads to a greater height."""

    def kind_of_move(self, before: Position, after: Position, /) -> Hashable:
        """Return a value that is equal for moves which are alike, such as their direction."""

    def __hash__(self) -> int: ...
