"""The lesson's tasks that are games, all played against `tricky`."""

from gelfand.boards.square import Square
from gelfand.coach.review import own_mistakes
from gelfand.coach.tasks import Choice, Task
from gelfand.coach.verdict import Verdict, judge
from gelfand.match.marks import Mark
from gelfand.match.scene import Scene, Tone
from gelfand.match.session import Phase, Session
from gelfand.support.catalogue import say


class GameTask(Task):
    """A task whose game begins at once, from the seat that the step names."""

    session: Session

    def begin(self) -> None:
        if not self.session:
            self._start_game(self.step.seat)

    def scene(self, scene: Scene) -> Scene:
        if self.step.reveals and self.session.phase is Phase.FINISHED:
            return scene._replace(stars=self.analysis.safe)
        return scene


class WinAGame(GameTask):
    """The learner sits in the seat that can win, and has to win."""

    @property
    def done(self) -> bool:
        return self.session.match.beat_com

    def advance(self) -> bool:
        if self.verdict:
            self.session.restart()
        elif self.session.accepts_a_move:
            self.session.move(self.analysis.solution.best_move(self.session.match.position))
        return True

    def _left_behind(self) -> frozenset[Square]:
        """Return the squares that a right first move has put out of play."""
        match = self.session.match
        if not (self.step.shrinks and match.ply and match.path[1] in self.analysis.safe):
            return frozenset()
        corner = match.path[1]
        positions = self.game.positions_from_end()
        return frozenset(each for each in positions if min(corner.offset_to(each)) < 0)

    @property
    def verdict(self) -> Verdict | None:
        match = self.session.match
        return judge(match, self.pencil) if own_mistakes(match) else None

    def remark(self) -> tuple[str, Tone]:
        return say("lesson.shrunk") if self._left_behind() else "", "text"

    def retry_choice(self) -> Choice | None:
        return Choice("retry", self.session.restart) if self.verdict else None

    def scene(self, scene: Scene) -> Scene:
        match = self.session.match
        scene = super().scene(scene)._replace(shaded=self._left_behind())
        if self.step.shrinks and self.done:  # the step ends by naming this ★
            return scene._replace(stars=frozenset(match.path[1:2]), cursor=match.path[1])
        return scene


class FinishAGame(GameTask):
    """The learner plays to the end, whoever wins."""

    @property
    def done(self) -> bool:
        return self.session.match.over


class Openings(GameTask):
    """The learner tries every first move of a lost game. Those tried so far are crossed out."""

    @property
    def _tried(self) -> frozenset[Square]:
        match = self.session.match
        earlier = self.pencil.marks.crosses
        return earlier | {match.path[1]} if match.over else earlier

    @property
    def _untried(self) -> list[Square]:
        return [move for move in self.game.moves(self.game.start) if move not in self._tried]

    @property
    def done(self) -> bool:
        return not self._untried

    def _again(self) -> None:
        self.pencil.put(Mark.CROSS, self._tried)
        self.session.restart()

    def remark(self) -> tuple[str, Tone]:
        if not self._tried or (self.session.match.ply and not self.session.match.over):
            return "", "text"
        return say("lesson.untried", moves=", ".join(map(str, self._untried))), "text"

    def retry_choice(self) -> Choice | None:
        return Choice("opening", self._again) if self.session.phase is Phase.FINISHED else None

    def scene(self, scene: Scene) -> Scene:
        return scene._replace(crosses=self._tried)
