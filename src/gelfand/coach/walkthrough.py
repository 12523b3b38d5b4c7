"""Backward induction told one square at a time, in the solver's own order."""

from typing import NamedTuple

from gelfand.analysis import analyse
from gelfand.board import DIRECTIONS, Board, Square
from gelfand.words import Phrase


class Decision(NamedTuple):
    square: Square
    safe: bool
    deciders: tuple[Square, ...]  # where the arrows point
    reason: Phrase


class Walkthrough:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.analysis = analyse(board)
        self.order = list(board.squares_from_goal())

    def step(self, index: int) -> Decision:
        square = self.order[index]
        safe = square in self.analysis.safe
        rays = [ray for direction in DIRECTIONS if (ray := self.board.ray(square, direction))]
        if not rays:
            deciders: tuple[Square, ...] = ()
            reason = Phrase("watch.last.wins" if safe else "watch.last.loses", square=square)
        elif safe:  # it takes every move to show this, so each arrow runs the length of its line
            deciders = tuple(ray[-1] for ray in rays)
            reason = Phrase("watch.safe", square=square)
        else:
            deciders = self.analysis.solution.winning_moves(square)
            reason = Phrase("watch.unsafe", square=square, move=deciders[0])
        return Decision(square, safe, deciders, reason)

    def marks(self, index: int) -> tuple[frozenset[Square], frozenset[Square]]:
        """The squares known by this step to be safe, and those known not to be."""
        known = frozenset(self.order[: index + 1])
        return known & self.analysis.safe, known - self.analysis.safe

    def conclusion(self) -> Phrase:
        return Phrase("watch.second" if self.board.start in self.analysis.safe else "watch.first")
