"""A second pass over a solved game finds the best try from each lost position.

Against perfect play every move from a lost position loses. So the loser plays for a mistake, by a
person who takes a win on the spot, and otherwise moves at random one time in four. A position's
*hold* is the chance that the side with the win keeps it to the end, if that side is this person.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Protocol

from gelfand.game import Outcome, Position, Rules

CARELESS = Fraction(1, 4)  # fractions, so that equal chances compare as equal


@lru_cache(maxsize=4096)
def _chance_of_a_safe_move(moves: int, safe: int) -> Fraction:
    """Return the chance that this person plays one particular safe move."""
    return CARELESS / moves + (1 - CARELESS) / safe


class Solved(Protocol):
    @property
    def outcome(self) -> Outcome: ...
    @property
    def remoteness(self) -> int: ...


class BestTries:
    """The holds, worked out from the end of the game back, only as far as they are needed."""

    def __init__(self, game: Rules, values: Mapping[Position, Solved]) -> None:
        self._game = game
        self._values = values
        self._hold: dict[Position, Fraction] = {}

    @cached_property
    def _from_end(self) -> list[Position]:
        return list(self._values)

    def knows(self, position: Position) -> bool:
        """Say whether `move_from` would answer at once."""
        return position in self._hold

    def work_out_next(self) -> None:
        """Work out the next position's hold. If that is interrupted, it is next again."""
        position = self._from_end[len(self._hold)]
        value = self._values[position]
        moves = self._game.moves(position)
        if value.remoteness <= 1 or value.outcome == "draw":  # no one misses a win on the spot
            hold = Fraction(1)
        elif value.outcome == "win":  # one bad move gives it away
            safe = [move for move in moves if self._outcome(move) == "loss"]
            chance = _chance_of_a_safe_move(len(moves), len(safe))
            hold = chance * sum(self._hold[move] for move in safe)
        else:
            hold = min(self._hold[move] for move in moves)
        self._hold[position] = hold

    def has_hope(self, position: Position) -> bool:
        """Say whether the best try from a lost position leaves the winner room for a mistake."""
        return self._hold[self.move_from(position)] < 1

    def move_from(self, position: Position) -> Position:
        """Return the move with the lowest hold, and of those the one with the longest game."""
        while not self.knows(position):
            self.work_out_next()
        moves = self._game.played_moves(position)
        return min(moves, key=lambda move: (self._hold[move], -self._values[move].remoteness))

    def drawing_move(self, position: Position) -> Position:
        """Return the move that keeps a draw, and leaves the largest share of replies that lose."""

        def share_that_lose(move: Position) -> Fraction:
            outcomes = list(map(self._outcome, self._game.played_moves(move)))
            return Fraction(outcomes.count("win"), len(outcomes) or 1)

        moves = self._game.played_moves(position)
        return max((move for move in moves if self._outcome(move) == "draw"), key=share_that_lose)

    def _outcome(self, position: Position) -> Outcome:
        return self._values[position].outcome
