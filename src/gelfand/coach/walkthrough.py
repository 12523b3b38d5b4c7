"""Backward induction told one square at a time, in the solver's own order, and then the start."""

from gelfand.board import Board
from gelfand.coach.explanation import explain
from gelfand.game.analysis import analyse
from gelfand.game.scene import Arrow, Scene
from gelfand.square import Square
from gelfand.text.catalogue import Phrase
from gelfand.words.describe import first_moves
from gelfand.words.telling import phrase, telling_of

MOST_WINS_NAMED = 3


class Walkthrough:
    """Each square has a question and an answer. So has the index one past the last: who wins?"""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.analysis = analyse(board)
        self.order = telling_of(board).squares()

    def _settled(self, count: int, about: Square) -> Scene:
        """The board with that many squares marked, and the one that is being talked about."""
        known = frozenset(self.order[:count])
        safe = self.analysis.safe
        scene = Scene(self.board, stars=known & safe, crosses=known - safe)
        return scene._replace(cursor=about, follow=about).with_start_named().naming(about)

    def question(self, index: int) -> tuple[Phrase, Scene]:
        board = self.board
        if index == len(self.order):
            words = phrase(board, "watch.ask.winner", square=board.start)
            return words, self._settled(index, board.start)
        square = self.order[index]
        key = "watch.ask" if board.moves(square) else "watch.ask.last"
        scene = self._settled(index, square).with_moves(square, "com")
        return phrase(board, key, square=square), scene

    def answer(self, index: int) -> tuple[Phrase, Scene]:
        """Say whether the square is safe, and why."""
        board = self.board
        if index == len(self.order):
            return self._conclusion()
        why = explain(board, self.order[index])
        return why.words, why.over(self._settled(index + 1, why.square))

    def _conclusion(self) -> tuple[Phrase, Scene]:
        """Say who wins, and name and draw the first moves that do it."""
        board = self.board
        start = board.start
        scene = self._settled(len(self.order), start)
        if wins := self.analysis.solution.winning_moves(start):
            moves = first_moves(board, wins, MOST_WINS_NAMED)
            words = phrase(board, "watch.first", square=start, count=len(wins), moves=moves)
            arrows = [Arrow(start, win, "star") for win in wins]
            return words, scene._replace(arrows=arrows, ringed=wins).naming(*wins[:MOST_WINS_NAMED])
        key = "watch.second" if start in self.analysis.safe else "watch.first"
        key += "" if board.moves(start) else ".stuck"
        return phrase(board, key, square=start), scene
