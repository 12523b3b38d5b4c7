"""Backward induction told one square at a time, in the solver's own order, and then the start."""

from gelfand.board import Board
from gelfand.game import telling
from gelfand.game.analysis import analyse
from gelfand.game.scene import Arrow, Scene
from gelfand.square import Square
from gelfand.text.catalogue import Phrase


class Walkthrough:
    """Each square has a question and a verdict. So has the index one past the last: who wins?"""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.analysis = analyse(board)
        self.order = list(board.squares_from_goal())

    def _settled(self, count: int, about: Square) -> Scene:
        """The board with that many squares marked, and the one that is being talked about."""
        known = frozenset(self.order[:count])
        safe = self.analysis.safe
        scene = Scene(self.board, stars=known & safe, crosses=known - safe)
        return scene._replace(cursor=about, follow=about).with_start_named().naming(about)

    def question(self, index: int) -> tuple[Phrase, Scene]:
        board = self.board
        if index == len(self.order):
            words = telling.phrase(board, "watch.ask.winner", square=board.start)
            return words, self._settled(index, board.start)
        square = self.order[index]
        key = "watch.ask" if board.moves(square) else "watch.ask.last"
        scene = self._settled(index, square).with_moves(square, "com")
        return telling.phrase(board, key, square=square), scene

    def verdict(self, index: int) -> tuple[Phrase, Scene]:
        """Say whether the square is safe, and why. Each arrow has the colour of its target."""
        board = self.board
        if index == len(self.order):
            return self._conclusion(), self._settled(index, board.start)
        square = self.order[index]
        scene = self._settled(index + 1, square)
        if wins := self.analysis.solution.winning_moves(square):
            scene = scene._replace(arrows=[Arrow(square, wins[0], "star")], ringed=wins[:1])
            words = telling.phrase(board, "watch.unsafe", square=square, move=wins[0])
            return words, scene.naming(wins[0])
        if board.moves(square):
            words = telling.phrase(board, "watch.safe", square=square)
            return words, scene.with_moves(square, "cross")
        key = "watch.last.wins" if square in self.analysis.safe else "watch.last.loses"
        return telling.phrase(board, key, square=square), scene

    def _conclusion(self) -> Phrase:
        start = self.board.start
        key = "watch.second" if start in self.analysis.safe else "watch.first"
        key += "" if self.board.moves(start) else ".stuck"
        return telling.phrase(self.board, key, square=start)
