"""The lesson's main task: work a board back with the pencil, choose a seat, and win.

With help on, a slip is pointed out as it is made. Without, nothing is said until a game is lost.
Then its one cause is shown, and the learner mends it on the same board, with help on.
"""

from collections.abc import Collection
from functools import partial

from gelfand.coach import review
from gelfand.coach.lesson_games import about_the_miss, missed_at
from gelfand.coach.slips import Slip, in_play, topmost_slip
from gelfand.coach.tasks import SEATS, Choice, Task
from gelfand.game.scene import Scene, Tone
from gelfand.game.session import Phase
from gelfand.game.state import Game, against
from gelfand.game.telling import tell
from gelfand.square import Square
from gelfand.text.catalogue import say


class WorkingBack(Task):
    has_pencil = True
    shows_rules = True

    def begin(self) -> None:
        self._just_marked: Collection[Square] = ()
        self._refused_seat: int | None = None

    @property
    def done(self) -> bool:
        return bool(self.session and self.session.game.beat_com)

    @property
    def helping(self) -> bool:
        return self.help.taken or not self.step.unaided

    # Before the game

    def _due(self) -> Collection[Square]:
        """The squares whose ★ should be there by now."""
        squares = in_play(self.analysis)
        if self.session or self.board.start in self.notes.marked:
            return squares
        if self.help.taken and self.notes.marked:  # mending: those above the lowest mark
            lowest = min(map(sum, self.notes.marked))
            return [square for square in squares if sum(square) >= lowest]
        return ()

    def _slip(self) -> Slip | None:
        return topmost_slip(self.analysis, self.notes, self._due())

    def _is_worked_back(self) -> bool:
        """Whether the marks decide the seat. One who is mending need not add every ×."""
        far_enough = self.help.taken or self.board.start in self.notes.marked
        return far_enough and not topmost_slip(self.analysis, self.notes, in_play(self.analysis))

    def marked(self, squares: Collection[Square]) -> None:
        self._refused_seat = None
        if self.helping and not self.session:
            right = not self._slip()
            self._just_marked = self.notes.marked.intersection(squares) if right else ()
            self._judge(right)

    def _star_to_cross_out_from(self) -> Square | None:
        """The highest ★ that an unmarked square can still move to."""
        for square in self.board.squares_from_goal():
            if square not in self.notes.marked:
                for move in self.board.moves(square):
                    if move in self.notes.stars:
                        return move
        return None

    def _prompt(self) -> str:
        """The next thing to do, in the quick way."""
        if self._is_worked_back():
            return say("lesson.seat_now")
        if not self.notes.marked:
            return tell(self.board, "lesson.first_star")
        if self._star_to_cross_out_from():
            return tell(self.board, "lesson.cross_out")
        return tell(self.board, "lesson.next_star")

    def choices(self) -> list[Choice]:
        ready = not self.helping or self._is_worked_back()
        if self.session or not ready:
            return []
        return [
            Choice(name, partial(self._play, seat), wrong=seat == self._refused_seat)
            for seat, name in enumerate(SEATS)
        ]

    def _play(self, seat: int) -> None:
        if self.helping and seat != self.analysis.winning_seat:
            self._refused_seat = seat
            self._judge(False)
        else:
            self.session = self._sit(Game(self.board, against("tricky", seat)))

    # After a loss

    def _lost_game(self) -> Game | None:
        """The game, once it is time to say what went wrong: with help on, that is at once."""
        if not self.session or self.done:
            return None
        game = self.session.game
        if self.session.phase is Phase.FINISHED or (self.helping and missed_at(game)):
            return game
        return None

    def _mend(self) -> None:
        self.help.take()
        self.session = None
        self.begin()

    def way_on(self) -> Choice | None:
        if not self._lost_game():
            return None
        return Choice("mend" if self._slip() else "retry", self._mend)

    # What is shown

    def remark(self) -> tuple[str, Tone]:
        lost = self._lost_game()
        if not lost and self.session:
            return self._during(self.session.game), "text"
        if not lost and not self.helping:
            return self.step.say("unaided"), "text"
        if slip := self._slip():
            return str(slip.why(self.board)), "warning"
        if lost and (ply := missed_at(lost)):
            return f"{say('lesson.marks_right')} {about_the_miss(lost, ply)}", "warning"
        if lost:
            wrong_seat = SEATS[1 - self.analysis.winning_seat]
            return f"{say('lesson.marks_right')} {say(f'lesson.not_{wrong_seat}')}", "warning"
        if self._refused_seat is not None:
            return say(f"lesson.not_{SEATS[self._refused_seat]}"), "warning"
        return self._prompt(), "text"

    def _during(self, game: Game) -> str:
        no_star = self.notes.stars.isdisjoint(self.board.moves(game.square))
        if no_star and not (game.computers_turn or game.over):
            return say("lesson.no_star")
        return tell(self.board, "lesson.land")

    def scene(self, scene: Scene) -> Scene:
        if lost := self._lost_game():
            return self._cause_of(lost)
        if self.session:
            return scene
        scene = scene.with_start_named()  # the piece would hide the mark that decides the seat
        if not self.helping:
            return scene
        if slip := self._slip():
            return slip.over(scene)
        scene = scene._replace(ticked=self._just_marked)
        star = self._star_to_cross_out_from()
        if star and not self._is_worked_back():
            return scene._replace(ringed=[star])
        return scene

    def _cause_of(self, lost: Game) -> Scene:
        """The marks, and the one thing that lost the game."""
        scene = Scene(self.board).with_notes(self.notes).with_start_named()
        if slip := self._slip():
            return slip.over(scene)
        if ply := missed_at(lost):
            better = review.better_move(lost, ply)
            return scene._replace(piece=better.start, arrows=[better], flagged=[lost.path[ply]])
        return scene._replace(ringed=[self.board.start])
