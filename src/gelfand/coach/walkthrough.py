"""Backward induction told one square at a time, in the solver's own order."""

from typing import NamedTuple

from gelfand import Board, Square
from gelfand.engine.survey import rays
from gelfand.game.analysis import analyse
from gelfand.text.catalogue import Phrase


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
        if not self.board.moves(square):
            deciders: tuple[Square, ...] = ()
            reason = Phrase("watch.last.wins" if safe else "watch.last.loses", square=square)
        elif safe:  # it takes every move to show this, so each arrow runs the length of its line
            deciders = tuple(ray[-1] for ray in rays(self.board, square).values())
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
