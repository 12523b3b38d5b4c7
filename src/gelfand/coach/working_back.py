"""In the lesson's main task, the learner marks a game from the end, chooses a seat, and wins.

A step that is `unaided` says nothing until a game is lost. Then the verdict is shown, and the
learner mends their marks on the same board, with the guide.
"""

from gelfand.coach.guide import Guide
from gelfand.coach.review import own_mistakes
from gelfand.coach.slips import wrong_marks
from gelfand.coach.tasks import Choice, Task, seat_choices
from gelfand.coach.verdict import Verdict, judge
from gelfand.game import Position
from gelfand.match.match import Match
from gelfand.match.scene import Scene, Tone
from gelfand.match.session import Phase
from gelfand.match.slices import finish
from gelfand.notation.choose import notation_of, tell
from gelfand.support.catalogue import say


class WorkingBack(Task):
    has_pencil = True

    def begin(self) -> None:
        self._guide = None
        self._instruction = ""  # the last prompt for which a mark was picked up
        if self.pencil.checked or not self.step.unaided:
            self._guide = Guide(self.pencil, self._start_game, mending=self.pencil.checked)
            self.sounds = self._guide.sounds

    @property
    def done(self) -> bool:
        return bool(self.session and self.session.match.beat_com)

    def update(self) -> None:
        if self._guide and not self.session:
            self._guide.update()
            prompt = self._guide.prompt
            if self.step.leads and prompt and not prompt.slip and prompt.name != self._instruction:
                self._instruction = prompt.name
                if prompt.mark:
                    self.pencil.pick_up(prompt.mark)

    def mend(self, position: Position) -> bool:
        return bool(self._guide and not self.session and self._guide.mend(position))

    @property
    def shows_rules(self) -> bool:
        """Show the rules, except while the learner is being led from mark to mark."""
        return not self.step.leads or bool(self.choices())

    def asks(self) -> str:
        if self.session:
            return tell(self.game, "figure.how") if notation_of(self.game).has_figure else ""
        return "" if self.step.leads and self.choices() else super().asks()

    def choices(self) -> list[Choice]:
        if self.session:
            return []
        return self._guide.choices() if self._guide else seat_choices(self._start_game)

    @property
    def verdict(self) -> Verdict | None:
        """Judge a mistake at once if there is a guide, and otherwise when the game is over."""
        if not self.session or self.done:
            return None
        match = self.session.match
        if self.session.phase is Phase.FINISHED or (self._guide and own_mistakes(match)):
            return judge(match, self.pencil)
        return None

    def _back_to_the_marks(self) -> None:
        self.session = None
        self.pencil.check()
        self.pencil.turn = None
        self.pencil.forget_history()
        self.begin()

    def retry_choice(self) -> Choice | None:
        if not self.verdict:
            return None
        marks = self.pencil.marks
        left_out = (self.analysis.safe - marks.stars) & finish(self.analysis.in_play())
        needs_mending = marks.positions and (left_out or wrong_marks(self.analysis, marks))
        return Choice("mend" if needs_mending else "retry", self._back_to_the_marks)

    def remark(self) -> tuple[str, Tone]:
        if self.session:
            return self._remark_in_game(self.session.match), "text"
        return self._guide.remark() if self._guide else (self.step.say("unaided"), "text")

    def _remark_in_game(self, match: Match) -> str:
        stars = self.pencil.marks.stars
        if not stars:
            return ""
        if stars.isdisjoint(self.game.moves(match.position)) and not match.computers_turn:
            return say("lesson.no_star")
        return tell(self.game, "lesson.land")

    def scene(self, scene: Scene) -> Scene:
        if self.session:
            return scene
        scene = scene.with_start_named()  # the piece would hide the mark that decides the seat
        return self._guide.scene(scene) if self._guide else scene
