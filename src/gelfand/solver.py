"""Backward induction finds who wins from every position, and how soon.

"Winning" always means: for the player about to move. Start where the game ends and work back.

1. A position with no move is losing, because the other player has just moved last.
   (Under misère moving last loses, so it is winning.)
2. Any other position is winning if some move leads to a losing position, and losing if none does.

Take the positions from the end back, and every move leads to one that is already known. For the
pawn on 3×3 that is row by row, with W for winning, L for losing, and the number of moves left:

            L0           c3 has no move
         W1    W1        b3 and c2 can move to c3
      L2    W1    L2     so can b2. But a3 can only move to b3, and c1 to c2
         W3    W3        a2 can move to a3, and b1 to c1
            L4           every move from a1 leads to a W, so the second player wins

The game shows losing positions as *safe*: move to one and it is your opponent who loses.

A game that says for itself how it ends may also be drawn. A position is then a draw if no move
leads to a losing position, but some move leads to a draw.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

from gelfand.board import Board
from gelfand.game import Game, Outcome, Position, Rules
from gelfand.games.prepare import has_own_moves
from gelfand.games.solving.best_try import BestTries
from gelfand.games.solving.grundy import grundy_values
from gelfand.games.solving.sweep import Sweep, can_sweep
from gelfand.games.translation import translator_for
from gelfand.notation.choose import notation_of
from gelfand.support.errors import BadInput
from gelfand.support.tracebacks import hide_our_frames


@dataclass(frozen=True, slots=True)
class Value:
    """A value says how the game will go for the player who is about to move."""

    outcome: Outcome
    remoteness: int  # how many moves are left, counting both players'


def work_back(game: Rules) -> Iterator[tuple[Position, Value]]:
    """Yield every position with its value, from the end of the game back to its start."""
    values: dict[Position, Value] = {}
    value_of = cache(Value)  # many positions share a value, so each is made only once
    for position in game.positions_from_end():
        options = [values[move] for move in game.moves(position)]
        if not options:
            value = value_of(game.result_at(position), 0)
        elif wins := [option.remoteness for option in options if option.outcome == "loss"]:
            value = value_of("win", 1 + min(wins))  # the winner hurries
        elif draws := [option.remoteness for option in options if option.outcome == "draw"]:
            value = value_of("draw", 1 + max(draws))
        else:
            longest = max(option.remoteness for option in options)
            value = value_of("loss", 1 + longest)  # the loser delays
        values[position] = value
        yield position, value


# That is the whole method. The rest of this file is the library's way to use it.

MAX_INDUCTION_SIDE = 100
MAX_INDUCTION_STRIP = 3001  # squares, on a board of one rank


@hide_our_frames
def solve(board: Game | Rules) -> "Solution":
    """Work out every position of a `Game` or a `Board`."""
    if isinstance(board, Board) and not fits_induction(board):
        return _SweptSolution(board)
    return Solution(board)


class Pair(NamedTuple):
    winning: bool
    remoteness: int


@hide_our_frames
def backward_induction(board: Game | Rules) -> Iterator[tuple[Any, Pair]]:
    """Yield every position of a `Game` or a `Board` with its value, from the end back."""
    translator = translator_for(board)
    return (
        (translator.write(position), Pair(value.outcome == "win", value.remoteness))
        for position, value in work_back(translator.rules)
    )


def fits_induction(game: Game | Rules) -> bool:
    """Say whether the game can be solved in full. Only a board may be too big for that."""
    if not isinstance(game, Board):
        return True
    longest = MAX_INDUCTION_STRIP if game.ranks == 1 else MAX_INDUCTION_SIDE
    return max(game.files, game.ranks) <= longest


class Solution:
    """A solution holds the answers for one game. Get one from `solve`.

    Each method's `square` is a square of a `Board`, or any position of a `Game`.
    """

    def __init__(self, board: Game | Rules, values: Mapping[Position, Value] | None = None) -> None:
        """Solve the game, unless `values` already holds what `work_back` yields."""
        self.board: Any = board
        self._translator = translator_for(board)
        self._rules = self._translator.rules
        self._values = dict(work_back(self._rules)) if values is None else values
        self.best_tries = BestTries(self._rules, self._values)  # worked out only if asked for

    @hide_our_frames
    def is_winning(self, square: Any) -> bool:
        """Say whether the player about to move from here can force a win."""
        return self._outcome(self._translator.read(square)) == "win"

    @hide_our_frames
    def outcome(self, square: Any) -> Outcome:
        """Return "win", "draw" or "loss", for the player about to move, with best play."""
        return self._outcome(self._translator.read(square))

    @hide_our_frames
    def winning_moves(self, square: Any) -> tuple[Any, ...]:
        """Return the moves to a safe position, in the order of `moves`."""
        wins = self._winning_moves(self._translator.read(square))
        return tuple(map(self._translator.write, wins))

    @hide_our_frames
    def remoteness(self, square: Any) -> int:
        """Count the moves that both sides have left, if the winner hurries and the loser delays.

        For a draw, count the most that can follow while both players keep it.
        """
        return self._remoteness(self._translator.read(square))

    @hide_our_frames
    def best_move(self, square: Any) -> Any:
        """Return the fastest win, or else the move that makes a mistake in reply most likely.

        If several moves are equally good, return the first. If the game is over, return None.
        """
        position = self._translator.read(square)
        if self._remoteness(position) == 0:
            return None
        if wins := self._winning_moves(position):
            best = min(wins, key=self._remoteness)
        elif self._outcome(position) == "draw":
            best = self.best_tries.drawing_move(position)
        else:
            best = self.best_tries.move_from(position)
        return self._translator.write(best)

    @hide_our_frames
    def grundy(self, square: Any) -> int:
        """Return the size of the Nim pile that this position is worth. A safe one is worth 0."""
        if self._rules.misere:
            raise BadInput("grundy_misere")
        if notation_of(self._rules).has_result:
            raise BadInput("grundy_result")
        if not fits_induction(self._rules):
            raise BadInput("too_big_for_grundy", high=MAX_INDUCTION_SIDE)
        return self._grundy_values[self._translator.read(square)]

    def __repr__(self) -> str:
        """Draw a chart of the safe positions, for `print` and for a notebook's cell alike."""
        chart = notation_of(self._rules).chart(self._outcome) if self._values else []
        return "\n".join(chart) or f"<Solution for {self.board!r}, too big to draw>"

    def _outcome(self, position: Position) -> Outcome:
        return self._values[position].outcome

    def _remoteness(self, position: Position) -> int:
        return self._values[position].remoteness

    def _winning_moves(self, position: Position) -> list[Position]:
        moves = self._rules.played_moves(position)
        return [move for move in moves if self._outcome(move) == "loss"]

    @cached_property
    def _grundy_values(self) -> dict[Position, int]:
        return grundy_values(self._rules)


class _SweptSolution(Solution):
    """The solution of a board too big for the induction. It knows who wins, but not how soon."""

    def __init__(self, board: Board) -> None:
        if not can_sweep(board):
            key = "too_big_for_own_moves" if has_own_moves(board) else "too_big_to_solve"
            raise BadInput(key, high=MAX_INDUCTION_SIDE, strip=MAX_INDUCTION_STRIP)
        super().__init__(board, {})
        self._sweep = Sweep(board)

    def _outcome(self, position: Position) -> Outcome:
        return "loss" if self._sweep.is_safe(position) else "win"

    def _remoteness(self, position: Position) -> int:
        raise BadInput("too_big_to_count", high=MAX_INDUCTION_SIDE)
