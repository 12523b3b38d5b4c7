"""The best try from a lost square: a second pass, over a board that is already solved.

Against perfect play every move from a lost square loses. So the loser plays for a mistake, by a
person who takes a win on the spot, and otherwise moves at random one time in four. A square's
*hold* is the chance that the side with the win keeps it to the end, if that side is this person.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property

from gelfand.board import Board
from gelfand.boards.square import Square

CARELESS = Fraction(1, 4)  # fractions, so that equal chances compare as equal


class BestTries:
    def __init__(self, game: Board, values: Mapping[Square, tuple[bool, int]]) -> None:
        """`values` says of each square whether it is winning, and how many moves are left."""
        self._board = game
        self._values = values
        self._hold: dict[Square, Fraction] = {}

    @cached_property
    def _squares_from_goal(self) -> list[Square]:
        return list(self._values)

    def knows(self, position: Square) -> bool:
        """Whether `move_from` would answer at once."""
        return position in self._hold

    def settle_one(self) -> None:
        """Work out the hold of the next square. If that is interrupted, it is next again."""
        position = self._squares_from_goal[len(self._hold)]
        winning, moves_left = self._values[position]
        moves = tuple(self._board.moves(position))
        if moves_left <= 1:  # no one misses a move that ends the game
            hold = Fraction(1)
        elif winning:  # one bad move loses
            safe = [move for move in moves if not self._is_winning(move)]
            chance_of_each = CARELESS / len(moves) + (1 - CARELESS) / len(safe)
            hold = chance_of_each * sum(self._hold[move] for move in safe)
        else:
            hold = min(self._hold[move] for move in moves)
        self._hold[position] = hold

    def has_hope(self, position: Square) -> bool:
        """Whether the best try from a lost square leaves the winner any room for a mistake."""
        return self._hold[self.move_from(position)] < 1

    def move_from(self, position: Square) -> Square:
        """The move that the winner is least likely to hold, and of those the longest game."""
        while not self.knows(position):
            self.settle_one()
        moves = map(self._board.check, self._board.moves(position))
        return min(moves, key=lambda move: (self._hold[move], -self._moves_left(move)))

    def _is_winning(self, position: Square) -> bool:
        winning, _ = self._values[position]
        return winning

    def _moves_left(self, position: Square) -> int:
        _, moves_left = self._values[position]
        return moves_left
