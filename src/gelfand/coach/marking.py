"""The learner marks a board's safe squares, and each wrong mark is refuted."""

from gelfand.board import Board
from gelfand.coach.hints import Advice, refute
from gelfand.game.analysis import analyse
from gelfand.game.notes import Mark
from gelfand.game.state import Game, against
from gelfand.game.telling import phrase
from gelfand.square import Square
from gelfand.text.catalogue import Phrase


class Marking:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.analysis = analyse(board)
        self.found: frozenset[Square] = frozenset()
        self.refuted: frozenset[Square] = frozenset()
        self.shown = 0  # how many safe squares were given away

    @property
    def done(self) -> bool:
        return self.found == self.analysis.safe

    def mark(self, square: Square) -> Advice:
        if self.board.is_wall(square):
            return Advice(Phrase("error.is_wall", square=square))
        if square not in self.analysis.safe:
            self.refuted |= {square}
            return refute(self.board, square)
        self.found |= {square}
        key = "mark.right" if self.board.moves(square) else "mark.right.last"
        return Advice(phrase(self.board, key, square=square))

    def show_one(self) -> Square:
        """Give a learner who is stuck the safe square to look for next, and count it as shown."""
        self.shown += 1
        return max(self.analysis.safe - self.found, key=lambda square: (sum(square), square.rank))

    def tally(self) -> Phrase:
        return Phrase("mark.tally", wrong=len(self.refuted), shown=self.shown)

    def result(self) -> Phrase:
        return Phrase("mark.done.helped" if self.refuted or self.shown else "mark.done")

    def game(self) -> Game:
        """Start a game from the seat that the marks recommend, with the stars as pencil marks."""
        seat = 1 if self.board.start in self.found else 0
        game = Game(self.board, against("tricky", seat))
        game.notes.put(Mark.STAR, self.found)
        return game
