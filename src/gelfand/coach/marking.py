"""The learner marks a board's safe squares, and each wrong mark is refuted."""

from gelfand import Board, Square
from gelfand.coach.hints import Advice, refute
from gelfand.game.analysis import analyse
from gelfand.text.catalogue import Phrase


class Marking:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.analysis = analyse(board)
        self.found: frozenset[Square] = frozenset()
        self.refuted: frozenset[Square] = frozenset()

    @property
    def done(self) -> bool:
        return self.found == self.analysis.safe

    def mark(self, square: Square) -> Advice:
        if self.board.is_wall(square):
            return Advice(Phrase("error.is_wall", square=square))
        if square not in self.analysis.safe:
            self.refuted |= {square}
            return refute(self.analysis, square)
        self.found |= {square}
        key = "mark.right" if self.board.moves(square) else "mark.right.last"
        return Advice(Phrase(key, square=square))

    def next_from_goal(self) -> Square:
        """The safe square to look for next, for a learner who is stuck."""
        return max(self.analysis.safe - self.found, key=lambda square: (sum(square), square.rank))
