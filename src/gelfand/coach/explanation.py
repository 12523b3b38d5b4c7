"""Why a square is a ★ or a ×, in words and in arrows. Every screen that says why, says it so."""

from collections.abc import Container
from typing import NamedTuple

from gelfand.board import Board
from gelfand.game.analysis import analyse
from gelfand.game.marks import Mark
from gelfand.game.scene import Arrow, Scene
from gelfand.square import Square
from gelfand.text.catalogue import Phrase
from gelfand.words.telling import phrase


class Explanation(NamedTuple):
    board: Board
    square: Square
    mark: Mark  # the right one
    star_in_reach: Square | None  # which makes it a ×

    @property
    def words(self) -> Phrase:
        key = f"explain.{self.mark.value}"
        if self.square == self.board.start:  # where nobody lands
            key += ".start"
        if not self.board.moves(self.square):
            key += ".last"
        return phrase(self.board, key, square=self.square, move=self.star_in_reach)

    def over(self, scene: Scene) -> Scene:
        """Point at the square, and at the ★ that it leads to, or else at all its moves."""
        scene = scene.with_moves(self.square, "com").naming(self.square)
        if star := self.star_in_reach:
            scene = scene._replace(arrows=[Arrow(self.square, star, "com")], lit=[star])
            scene = scene.naming(star)
            if star not in scene.noted_stars:
                scene = scene._replace(stars=scene.stars | {star})
        return scene._replace(follow=self.square, preview=None)


def explain(board: Board, square: Square, known: Container[Square] = ()) -> Explanation:
    """Of several stars in reach it names one that is `known` already, or else the quickest win."""
    analysis = analyse(board)
    solution = analysis.solution
    if square in analysis.safe:
        return Explanation(board, square, Mark.STAR, None)
    stars = solution.winning_moves(square)
    stars_known = [star for star in stars if star in known]
    star = min(stars_known or stars, key=solution.remoteness, default=None)
    return Explanation(board, square, Mark.CROSS, star)
