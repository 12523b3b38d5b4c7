"""A session is a match as the window plays it, with its timing, its pencil and its hints.

`play` in `ui.py` drives it, and a screen only shows it and passes on what the person does.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from gelfand.game import Position
from gelfand.match.match import PERSON, Match, Seats
from gelfand.match.pencil import Pencil
from gelfand.support.catalogue import Phrase

GLIDE_SECONDS = 0.22
HANDOVER_SECONDS = 0.4  # between two people, so that a doubled press cannot play for the other
CHEER_SECONDS = 1.4
LAST_HINT = 3


class Phase(Enum):
    MOVING = auto()
    COMPUTER = auto()
    PAUSED = auto()  # it is COM's turn, but it has been asked to wait
    PERSON = auto()
    FINISHED = auto()


class Pace(Enum):
    RUNNING = auto()
    PAUSED = auto()
    STEPPING = auto()  # COM makes one move, and then pauses


class Glide(NamedTuple):
    """The piece slides from `origin` to catch up with a move that is already made."""

    origin: Position
    began: float


class LosingMove(NamedTuple):
    """A legal move that was refused, because it repeats a mistake."""

    position: Position


Refusal = Phrase | LosingMove


class Session:
    """A session takes a person's moves, undo and requests for help, and times each turn."""

    def __init__(
        self, match: Match, pencil: Pencil, clock: Callable[[], float], animated: bool = True
    ) -> None:
        self.on_change: Callable[[], object] = lambda: None  # for whatever is worth saving
        self.pencil = pencil
        pencil.on_change = self._marks_changed
        self._clock = clock
        self._glide_seconds = GLIDE_SECONDS if animated else 0
        self.safe_shown = False
        self.retry_ply: int | None = None  # the ply at which a mistake is refused
        self.abandoned: list[Match] = []  # games left by a restart, which undo can bring back
        self.sounds: list[str] = []  # for the screen to play and remove
        self._begin(match)

    def _begin(self, match: Match) -> None:
        if not match.played:
            match.marks_then.setdefault(0, self.pencil.remember())
        match.restarted = False
        self.pencil.use_history(match.mark_history)
        self._begin_turn(match)

    def _begin_turn(self, match: Match) -> None:
        """Begin a turn at the match's position, and forget the last turn's hints and refusals."""
        self.match = match
        self.pencil.turn = match.undo_ply
        self.chosen: Position | None = None  # the person's move, until the loop plays it
        self.refusal: Refusal | None = None
        self.hint_step = 0
        self.explained = False  # whether Why? or Review has been opened
        self.glide: Glide | None = None
        self._just_moved = False
        would_overwrite = match.computers_turn and match.redo_ply is not None
        self.pace = Pace.PAUSED if would_overwrite else Pace.RUNNING
        self._turn_began = self._clock()
        if self.safe_shown:
            self.take_help()
        self.on_change()

    def _marks_changed(self) -> None:
        if not self.match.pencilled:
            self.match.record_pencilling()
            self.on_change()

    @property
    def phase(self) -> Phase:
        if self.glide:
            return Phase.MOVING
        if self.match.over:
            return Phase.FINISHED
        if not self.match.computers_turn:
            return Phase.PERSON
        return Phase.PAUSED if self.pace is Pace.PAUSED else Phase.COMPUTER

    @property
    def accepts_a_move(self) -> bool:
        """Whether a move may be chosen. One chosen during COM's glide is played after it."""
        match = self.match
        after_com = self.glide and match.turn == match.person and not match.over
        return self.chosen is None and bool(after_com or self.phase is Phase.PERSON)

    # Time

    @property
    def waited(self) -> float:
        """The seconds since this turn began. It is negative while the piece glides."""
        return self._clock() - self._turn_began

    def wake(self) -> None:
        """Restart the turn's clock, so that time spent on another screen does not count."""
        self._turn_began = max(self._turn_began, self._clock())
        self._just_moved = False

    def tick(self) -> None:
        if self.glide and self.waited >= 0:
            self.glide = None
            if self.match.over:
                self.pencil.put_down()
                if not self.match.drawn:
                    self.sounds.append("lose" if self.match.lost_to_com else "win")

    @property
    def glide_share(self) -> float | None:
        """How much of its way the piece has gone, or None unless it is gliding."""
        if not (self.glide and self._glide_seconds):
            return None
        share = min(1, (self._clock() - self.glide.began) / self._glide_seconds)
        return share * share * (3 - 2 * share)  # it starts and stops gently

    @property
    def cheer(self) -> float | None:
        """How far the celebration of a win has gone, from 0 to 1, or None if none is on."""
        match = self.match
        share = self.waited / CHEER_SECONDS
        person_won = PERSON in match.seats and match.winner is not None and not match.lost_to_com
        earned = self._just_moved and person_won
        return share if earned and self._glide_seconds and 0 <= share < 1 else None

    @property
    def animating(self) -> bool:
        return bool(self.glide) or self.cheer is not None

    def toggle_pause(self) -> None:
        self.pace = Pace.PAUSED if self.pace is Pace.RUNNING else Pace.RUNNING

    def step_once(self) -> None:
        self.pace = Pace.STEPPING

    # Moves

    def choose(self, target: Position) -> None:
        """Accept the person's move for the loop to play, or refuse it with a reason."""
        if not self.accepts_a_move:
            return
        match = self.match
        if why := match.refusal(target):
            self.refuse(why)
        elif self.retry_ply == match.ply and match.analysis.is_mistake(match.position, target):
            self.refuse(LosingMove(target))
        else:
            self.chosen = target
            self.pencil.turn = match.ply
            self.pencil.forget_undone()

    def refuse(self, why: Refusal) -> None:
        self.refusal = why
        self.sounds.append("refuse")

    def move(self, target: Position) -> None:
        """Play a move, and start the piece gliding to it."""
        match = self.match
        glide = Glide(self.match.position, self._clock())
        stay_paused = self.pace is not Pace.RUNNING and PERSON not in match.seats
        by_a_person = not match.computers_turn
        match.play(target)
        if by_a_person:
            match.marks_then[match.ply] = self.pencil.remember()
        if match.beat_com:
            match.help.record_win(self.pencil.record_win())
        self._begin_turn(match)
        self.glide = glide
        self.pace = Pace.PAUSED if stay_paused else Pace.RUNNING
        handover = match.seats == (PERSON, PERSON) and not match.over
        self._turn_began += HANDOVER_SECONDS if handover else self._glide_seconds
        self._just_moved = True
        self.sounds.append("move")

    def go_to(self, ply: int) -> None:
        """Jump to another ply. After that, undo and redo no longer take back earlier marks."""
        self.pencil.forget_history()
        self._step_to(ply)

    def _step_to(self, ply: int | None) -> None:
        if ply is not None and ply != self.match.ply:
            undoing = ply < self.match.ply
            self.match.go_to(ply)
            if undoing:
                self.take_help()
            self._begin_turn(self.match)
            self.retry_ply = None
            if PERSON not in self.match.seats:
                self.pace = Pace.PAUSED

    def undo(self) -> None:
        """Take back the last thing that the person did: a mark, a move or a restart."""
        if self.pencil.can_undo:
            self.pencil.undo()
        elif self.chosen is not None:
            self.chosen = None
            self.pencil.turn = self.match.undo_ply
        elif self.match.undo_ply is None and self.abandoned:
            self.retry_ply = None
            self._replace_with(self.abandoned.pop())
            self.take_help()
        else:
            self._step_to(self.match.undo_ply)

    def redo(self) -> None:
        if self.pencil.can_redo:
            self.pencil.redo()
        else:
            self._step_to(self.match.redo_ply)

    def restart(self, seats: Seats | None = None) -> None:
        """Begin the game again. Undo can bring back an unfinished match."""
        match = self.match
        self.retry_ply = None
        if match.over:
            self.abandoned = []
        elif match.played:
            self.abandoned.append(match)
        if match.beat_com:
            self.safe_shown = False
        self._replace_with(match.again(seats or match.seats))

    def _replace_with(self, match: Match) -> None:
        self.match.leave()
        self._begin(match)

    # Help

    def explain(self) -> None:
        self.explained = True
        self.take_help()

    def take_help(self) -> None:
        """Record that help was taken, unless the game is won: then the answers are free."""
        if not self.match.beat_com:
            self.match.help.taken = True
        self.on_change()

    def hint(self) -> None:
        self.hint_step = min(self.hint_step + 1, LAST_HINT)
        self.refusal = None
        self.take_help()

    def toggle_safe(self) -> None:
        self.safe_shown = not self.safe_shown
        self.take_help()

    def retry(self, ply: int) -> None:
        """Go back to that ply, and refuse any mistake there."""
        self.go_to(ply)
        self.retry_ply = ply
