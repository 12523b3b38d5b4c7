"""The lesson's tasks that are games, all against `tricky`."""

from functools import partial

from gelfand.board import Board
from gelfand.coach import review
from gelfand.coach.tasks import SEATS, Choice, Task
from gelfand.game.notes import Notes
from gelfand.game.scene import Scene, Tone
from gelfand.game.session import Phase, Session
from gelfand.game.state import Game, against
from gelfand.square import Square
from gelfand.text.catalogue import say


def _finished(session: Session | None) -> Game | None:
    return session.game if session and session.phase is Phase.FINISHED else None


def _missed(game: Game) -> int | None:
    """The move that gave the win away. Against `tricky` there is at most one."""
    return next(iter(review.own_mistakes(game)), None)


def _about_the_miss(game: Game, ply: int) -> str:
    return say("lesson.missed", square=game.path[ply], move=review.better_move(game, ply).end)


def _with_the_miss(scene: Scene, game: Game) -> Scene:
    if ply := _missed(game):
        better = review.better_move(game, ply)
        stars = scene.stars | {better.end}
        return scene._replace(arrows=[better], stars=stars, flagged=[game.path[ply]])
    return scene


class WinAGame(Task):
    """Win, from the seat that can."""

    session: Session

    def begin(self, board: Board | None = None) -> None:
        super().begin(board)
        self.session = self._sit(Game(self.board, against("tricky", self.step.seat)))

    @property
    def done(self) -> bool:
        return bool(_finished(self.session)) and self.session.game.beat_com

    def _left_behind(self) -> frozenset[Square]:
        game = self.session.game
        if not (self.step.shrinks and game.ply and game.path[1] in self.analysis.safe):
            return frozenset()
        file, rank = game.path[1]
        return frozenset(s for s in self.board.squares_from_goal() if s[0] < file or s[1] < rank)

    def remark(self) -> tuple[str, Tone]:
        if _finished(self.session):
            return self.step.say("lost"), "warning"
        if ply := _missed(game := self.session.game):
            named = self.step.names_stars
            return _about_the_miss(game, ply) if named else say("lesson.slipped"), "warning"
        return say("lesson.shrunk") if self._left_behind() else "", "text"

    def way_on(self) -> Choice | None:
        return Choice("retry", self.session.restart) if _missed(self.session.game) else None

    def scene(self, scene: Scene) -> Scene:
        scene = scene._replace(shaded=self._left_behind())
        return _with_the_miss(scene, self.session.game) if self.step.names_stars else scene


class FinishAGame(Task):
    """Play to the end, whoever wins, and then see the stars."""

    def begin(self, board: Board | None = None) -> None:
        super().begin(board)
        self.session = self._sit(Game(self.board, against("tricky", self.step.seat)))

    @property
    def done(self) -> bool:
        return bool(_finished(self.session))

    def scene(self, scene: Scene) -> Scene:
        return scene._replace(stars=self.analysis.safe) if self.done else scene


class Openings(Task):
    """From the seat that cannot win, try every first move."""

    session: Session
    _earlier: frozenset[Square] = frozenset()

    def begin(self, board: Board | None = None) -> None:
        super().begin(board)
        self.session = self._sit(Game(self.board, against("tricky", 0)))

    @property
    def _tried(self) -> frozenset[Square]:
        return self._earlier.union(game.path[1:2] if (game := _finished(self.session)) else ())

    @property
    def _untried(self) -> list[Square]:
        return [move for move in self.board.moves(self.board.start) if move not in self._tried]

    @property
    def done(self) -> bool:
        return not self._untried

    def _again(self) -> None:
        self._earlier = self._tried
        self.session.restart()

    def remark(self) -> tuple[str, Tone]:
        moves = ", ".join(map(str, self._untried))
        return say("lesson.untried", moves=moves) if self._tried else "", "text"

    def way_on(self) -> Choice | None:
        return Choice("opening", self._again) if _finished(self.session) else None

    def scene(self, scene: Scene) -> Scene:
        return scene._replace(crosses=self._tried)


class Exam(Task):
    """Work a new board back with the pencil, choose a seat and win. A loss is explained."""

    notes: Notes

    def begin(self, board: Board | None = None) -> None:
        super().begin(board)
        self.notes, self.session = Notes(), None

    @property
    def done(self) -> bool:
        return bool((game := _finished(self.session)) and game.beat_com)

    @property
    def _explained(self) -> Game | None:
        """The game, once it is time to say what went wrong."""
        if self.session is None or self.session.game.beat_com:
            return None
        game = self.session.game
        return (
            game if _finished(self.session) or (_missed(game) and not self.step.unaided) else None
        )

    def _play(self, seat: int) -> None:
        self.session = self._sit(Game(self.board, against("tricky", seat)))

    def remark(self) -> tuple[str, Tone]:
        if not (game := self._explained):
            return "" if self.session else say("lesson.seat_last"), "text"
        if ply := _missed(game):
            words = _about_the_miss(game, ply)
        else:
            words = say(f"lesson.lost_as_{SEATS[game.person or 0]}")
        if wrong := self.notes.wrong(self.analysis.safe):
            words += " " + say("lesson.wrong_marks", count=len(wrong))
        return words, "warning"

    def choices(self) -> list[Choice]:
        seats = [] if self.session else list(enumerate(SEATS))
        return [Choice(name, partial(self._play, seat)) for seat, name in seats]

    def way_on(self) -> Choice | None:
        return Choice("another", self.begin) if self._explained else None

    def scene(self, scene: Scene) -> Scene:
        if not (game := self._explained):
            return scene
        scene = _with_the_miss(scene._replace(stars=self.analysis.safe), game)
        return scene._replace(flagged={*scene.flagged, *self.notes.wrong(self.analysis.safe)})
