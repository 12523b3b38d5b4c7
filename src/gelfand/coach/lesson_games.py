"""The lesson's tasks that are games, all against `tricky`."""

from gelfand.coach import review
from gelfand.coach.tasks import Choice, Task
from gelfand.game.notes import Mark
from gelfand.game.scene import Scene, Tone
from gelfand.game.session import Phase, Session
from gelfand.game.state import Game, against
from gelfand.game.telling import tell
from gelfand.square import Square
from gelfand.text.catalogue import say


def missed_at(game: Game) -> int | None:
    """The number of the move that gave the win away. Against `tricky` there is at most one."""
    return next(iter(review.own_mistakes(game)), None)


def about_the_miss(game: Game, ply: int) -> str:
    better = review.better_move(game, ply).end
    return tell(game.board, "lesson.missed", square=game.path[ply], move=better)


class GameTask(Task):
    """A task whose game begins at once, from the seat that the step names."""

    session: Session

    def begin(self) -> None:
        if not self.session:
            self.session = self._sit(Game(self.board, against("tricky", self.step.seat)))


class WinAGame(GameTask):
    """Win, from the seat that can."""

    @property
    def done(self) -> bool:
        return self.session.game.beat_com

    def _left_behind(self) -> frozenset[Square]:
        """The squares that a right first move has put out of play."""
        game = self.session.game
        if not (self.step.shrinks and game.ply and game.path[1] in self.analysis.safe):
            return frozenset()
        corner = game.path[1]
        squares = self.board.squares_from_goal()
        return frozenset(each for each in squares if min(corner.offset_to(each)) < 0)

    def remark(self) -> tuple[str, Tone]:
        game = self.session.game
        if self.session.phase is Phase.FINISHED:
            return self.step.say("lost"), "warning"
        if ply := missed_at(game):
            words = about_the_miss(game, ply) if self.step.names_stars else say("lesson.slipped")
            return words, "warning"
        return say("lesson.shrunk") if self._left_behind() else "", "text"

    def way_on(self) -> Choice | None:
        return Choice("retry", self.session.restart) if missed_at(self.session.game) else None

    def scene(self, scene: Scene) -> Scene:
        game = self.session.game
        scene = scene._replace(shaded=self._left_behind())
        if self.step.shrinks and self.done:  # the step ends by naming this ★
            return scene._replace(stars=frozenset(game.path[1:2]), cursor=game.path[1])
        ply = missed_at(game)
        if ply and self.step.names_stars:
            better = review.better_move(game, ply)
            stars = scene.stars | {better.end}
            return scene._replace(arrows=[better], stars=stars, flagged=[game.path[ply]])
        return scene


class FinishAGame(GameTask):
    """Play to the end, whoever wins, and then see the stars."""

    @property
    def done(self) -> bool:
        return self.session.game.over

    def scene(self, scene: Scene) -> Scene:
        if self.session.phase is Phase.FINISHED:
            return scene._replace(stars=self.analysis.safe)
        return scene


class Openings(GameTask):
    """From the seat that cannot win, try every first move. The notes hold those tried before."""

    @property
    def _tried(self) -> frozenset[Square]:
        game = self.session.game
        return self.notes.crosses | {game.path[1]} if game.over else self.notes.crosses

    @property
    def _untried(self) -> list[Square]:
        return [move for move in self.board.moves(self.board.start) if move not in self._tried]

    @property
    def done(self) -> bool:
        return not self._untried

    def _again(self) -> None:
        self.notes.put(Mark.CROSS, self._tried)
        self.session.restart()

    def remark(self) -> tuple[str, Tone]:
        if not self._tried or (self.session.game.ply and not self.session.game.over):
            return "", "text"
        return say("lesson.untried", moves=", ".join(map(str, self._untried))), "text"

    def way_on(self) -> Choice | None:
        return Choice("opening", self._again) if self.session.phase is Phase.FINISHED else None

    def scene(self, scene: Scene) -> Scene:
        return scene._replace(crosses=self._tried)
