"""The best try from a lost square: a second pass, over a board that is already solved.

Against perfect play every move from a lost square loses. So the loser plays for a slip, by a
person who takes a win on the spot, and otherwise moves at random one time in four. A square's
*hold* is the chance that the side with the win keeps it to the end, if that side is this person.
"""

from collections.abc import Mapping
from fractions import Fraction

from gelfand.board import Board
from gelfand.solver import Value
from gelfand.square import Square

SLIP = Fraction(1, 4)  # fractions, so that equal chances compare as equal


class Slips:
    def __init__(self, board: Board, values: Mapping[Square, Value]) -> None:
        self._board, self._values = board, values
        self._hold: dict[Square, Fraction] = {}
        self._order = list(values)  # the solver's, from the goal

    def knows(self, square: Square) -> bool:
        return square in self._hold

    def settle_one(self) -> None:
        square = self._order[min(len(self._hold), len(self._order) - 1)]  # safe to interrupt
        winning, moves_left = self._values[square]
        moves = self._board.moves(square)
        if moves_left <= 1:  # no one misses a move that ends the game
            hold = Fraction(1)
        elif winning:  # one bad move loses
            safe = [move for move in moves if not self._values[move][0]]
            chance_of_each = SLIP / len(moves) + (1 - SLIP) / len(safe)
            hold = chance_of_each * sum(self._hold[move] for move in safe)
        else:
            hold = min(self._hold[move] for move in moves)
        self._hold[square] = hold

    def has_hope(self, square: Square) -> bool:
        """Whether the best try from a lost square leaves the winner any chance to slip."""
        return self._hold[self.best_try(square)] < 1

    def best_try(self, square: Square) -> Square:
        """The move that the winner is least likely to hold, and of those the longest game."""
        while not self.knows(square):
            self.settle_one()
        return min(self._board.moves(square), key=lambda to: (self._hold[to], -self._values[to][1]))
