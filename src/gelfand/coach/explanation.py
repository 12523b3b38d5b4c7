"""An explanation says why a position is a ★, a × or a =, in words and arrows, for every screen."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from gelfand.game import Outcome, Position, Rules
from gelfand.match.analysis import analyse
from gelfand.match.marks import Mark
from gelfand.match.match import as_played
from gelfand.match.scene import Arrow, Scene
from gelfand.notation.choose import notation_of, phrase
from gelfand.support.catalogue import Phrase

if TYPE_CHECKING:
    from gelfand.games.ideas.idea import Idea


def scrolled_to(scene: Scene, move: Position) -> Scene:
    """With no map, scroll to a move that is talked about, unless a person is aiming at another."""
    if scene.aim or scene.notation.map.is_whole:
        return scene
    return scene._replace(aim=move)


def idea_to_show(game: Rules, position: Position) -> "Idea | None":
    """Return the idea by which help explains a position. The classic game's is for the lesson."""
    notation = notation_of(game)
    return None if notation.is_classic else notation.idea(position)


class Explanation(NamedTuple):
    game: Rules
    position: Position
    outcome: Outcome
    star_in_reach: Position | None  # the ★ that makes it a ×, if it is one

    @property
    def mark(self) -> Mark:
        """The pencil's mark that the position should have."""
        return Mark.STAR if self.outcome == "loss" else Mark.CROSS

    @property
    def words(self) -> Phrase:
        key = "explain.draw" if self.outcome == "draw" else f"explain.{self.mark.value}"
        if self.position == self.game.start:  # nobody lands on the start
            key += ".start"
        if self.game.is_ending(self.position):
            key += ".last"
        return phrase(self.game, key, position=self.position, move=self.star_in_reach)

    def as_played(self) -> "Explanation":
        """Name the ★ as a move from this very position, and not as the map names it."""
        star = self.star_in_reach
        return self._replace(star_in_reach=star and as_played(self.game, self.position, star))

    def over(self, scene: Scene) -> Scene:
        """Mark the position, and point at the ★ that it leads to, or else at all its moves."""
        scene = scene.marking(self.position, self.outcome)
        scene = scene.with_moves(self.position, "com").naming(self.position)
        if star := self.star_in_reach:
            scene = scene._replace(arrows=[Arrow(self.position, star, "com")], lit=[star])
            scene = scrolled_to(scene.naming(star), star).marking(star, "loss")
        return scene._replace(follow=self.position, preview=None)


def explain(game: Rules, position: Position, known: Collection[Position] = ()) -> Explanation:
    """Explain a position. Of the ★s in reach, name a `known` one, or else the quickest win."""
    analysis = analyse(game)
    moves = game.moves(position)
    star = analysis.quickest_win(move for move in moves if move in known) if known else None
    star = star or analysis.quickest_win(moves)
    return Explanation(game, position, analysis.outcome(position), star)
