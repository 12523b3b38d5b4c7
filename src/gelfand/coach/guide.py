"""The guide helps a learner to mark a game: it says what to do next and points out each slip."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from gelfand.coach.slips import Slip, topmost_slip
from gelfand.coach.tasks import SEATS, Choice, seat_choices
from gelfand.coach.walkthrough import solving_order
from gelfand.game import Position, Rules
from gelfand.match.analysis import Analysis, analyse
from gelfand.match.marks import Mark, Marks
from gelfand.match.pencil import Pencil
from gelfand.match.scene import Scene, Tone
from gelfand.match.slices import Sliced
from gelfand.notation.choose import tell
from gelfand.support.catalogue import say


class Prompt(NamedTuple):
    name: str  # its sentence is in the catalogues under this name
    mark: Mark | None = None  # the mark that it asks for
    position: Position | None = None  # where that mark belongs
    star: Position | None = None  # the ★ to cross out from
    slip: Slip | None = None


SEAT_NOW = Prompt("seat_now")


def _next_to_do(analysis: Analysis, game: Rules, marks: Marks, mending: bool) -> Sliced[Prompt]:
    """Work out what the learner should do next.

    The method is to cross out all that leads to a ★. The highest position left is then a ★ too.
    """
    in_play = yield from analysis.in_play()
    marked = marks.positions
    due: Collection[Position] = ()
    if game.start in marked:
        due = in_play
    elif mending and marked:
        lowest = min(map(game.height, marked))
        due = [position for position in in_play if game.height(position) >= lowest]
    if slip := (yield from topmost_slip(analysis, marks, due)):
        mark = Mark.STAR if slip.position in analysis.safe else Mark.CROSS
        return Prompt("slip", mark, slip.position, slip=slip)
    # One who is mending need not add every ×.
    if game.start in marked or (mending and marked and analysis.safe & in_play <= marked):
        return SEAT_NOW
    empty = [position for position in solving_order(analysis, game) if position not in marked]
    if game.misere and (ends := analysis.endings.intersection(empty)):
        return Prompt("flags_lose", Mark.CROSS, max(ends))
    if marks.stars:
        for position in empty:
            if stars := marks.stars.intersection(analysis.moves(position)):
                return Prompt("cross_out", Mark.CROSS, position, max(stars))
            yield
    return Prompt("next_star" if marked else "first_star", Mark.STAR, empty[0])


class Guide:
    """A guide watches a pencil's marks, and ends by asking which seat wins."""

    def __init__(
        self, pencil: Pencil, start_game: Callable[[int], None], mending: bool = False
    ) -> None:
        """Guide that pencil. `start_game` is given the winning seat, once the learner finds it."""
        self.sounds: list[str] = []  # for the screen to play and remove
        self._pencil = pencil
        self._game = pencil.game
        self._start_game = start_game
        self._mending = mending
        self._judged = pencil.marks
        self._refused_seat: int | None = None
        self.analysis = analyse(self._game)

    @property
    def prompt(self) -> Prompt | None:
        """What to do next, or None while that is still being worked out."""
        return self.analysis.ask(_next_to_do, self._game, self._pencil.marks, self._mending).result

    def update(self) -> None:
        """Make a sound for whatever has been marked since the last frame."""
        marks = self._pencil.marks
        if marks != self._judged and (prompt := self.prompt):
            self._judged = marks
            self._refused_seat = None
            self.sounds.append("refuse" if prompt.slip else "move")

    def mend(self, position: Position) -> bool:
        """Put the right mark on a position if its slip is pointed out, and say whether it was."""
        prompt = self.prompt
        if not (prompt and prompt.slip and prompt.position == position):
            return False
        self._pencil.put(prompt.mark, [position])
        return True

    def choices(self) -> list[Choice]:
        return seat_choices(self._choose, self._refused_seat) if self.prompt == SEAT_NOW else []

    def _choose(self, seat: int) -> None:
        if seat == self.analysis.winning_seat:
            self._start_game(seat)
        else:
            self._refused_seat = seat
            self.sounds.append("refuse")

    def remark(self) -> tuple[str, Tone]:
        prompt = self.prompt
        if prompt is None:
            return say("play.working"), "muted"
        if prompt.slip:
            mend = tell(self._game, "lesson.mend")
            return f"{prompt.slip.why(self._game)}\n{mend}", "warning"
        choose = ""
        if prompt.mark and prompt.mark is not self._pencil.in_hand:
            choose = "\n" + tell(self._game, f"lesson.choose.{prompt.mark.value}")
        if self._refused_seat is not None:
            return tell(self._game, f"lesson.not_{SEATS[self._refused_seat]}"), "warning"
        return tell(self._game, f"lesson.{prompt.name}") + choose, "text"

    def scene(self, scene: Scene) -> Scene:
        prompt = self.prompt
        if prompt is None:
            return scene
        if prompt.slip:
            return prompt.slip.over(scene)
        ringed = [prompt.star] if prompt.star else []
        return scene._replace(ticked=self._pencil.just_marked, ringed=ringed)
