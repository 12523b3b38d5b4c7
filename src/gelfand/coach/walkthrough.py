"""Backward induction told one square at a time, in the solver's own order."""

from gelfand.board import Board
from gelfand.game.analysis import analyse
from gelfand.game.scene import Arrow, Scene
from gelfand.text.catalogue import Phrase


class Walkthrough:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.analysis = analyse(board)
        self.order = list(board.squares_from_goal())

    def settled(self, count: int) -> Scene:
        """The board with that many squares marked."""
        known = frozenset(self.order[:count])
        safe = self.analysis.safe
        return Scene(self.board, stars=known & safe, crosses=known - safe)

    def question(self, index: int) -> tuple[Phrase, Scene]:
        square = self.order[index]
        key = "watch.ask" if self.board.moves(square) else "watch.ask.last"
        scene = self.settled(index).with_moves(square, "com")
        return Phrase(key, square=square), scene._replace(follow=square)

    def verdict(self, index: int) -> tuple[Phrase, Scene]:
        """Say whether the square is safe, and why. Each arrow has the colour of its target."""
        square = self.order[index]
        scene = self.settled(index + 1)._replace(cursor=square, follow=square)
        if wins := self.analysis.solution.winning_moves(square):
            arrows = [Arrow(square, move, "star") for move in wins]
            phrase = Phrase("watch.unsafe", square=square, move=wins[0])
            return phrase, scene._replace(arrows=arrows)
        if self.board.moves(square):
            return Phrase("watch.safe", square=square), scene.with_moves(square, "cross")
        key = "watch.last.wins" if square in self.analysis.safe else "watch.last.loses"
        return Phrase(key, square=square), scene

    def conclusion(self) -> Phrase:
        start = self.board.start
        winner = "second" if start in self.analysis.safe else "first"
        return Phrase(f"watch.{winner}" if self.board.moves(start) else f"watch.{winner}.stuck")
