"""In any game, a move can be entered by stepping through the moves and playing one."""

from collections.abc import Iterator
from functools import partial
from math import isqrt

from gelfand.draw.window.inputs import Key
from gelfand.draw.window.layout import Row
from gelfand.draw.window.widgets import Button
from gelfand.notation.choose import notation_of
from gelfand.screens.parts.move_input import MoveInput
from gelfand.support.catalogue import say

STEPS = {"left": -1, "right": 1}
SKIPS = {"up": -1, "pageup": -1, "down": 1, "pagedown": 1}
MANY_MOVES = 16  # from here on they can be skipped through


class StepInput(MoveInput):
    _index = 0  # of the move that is aimed at, since several moves may share one card

    @property
    def _skip(self) -> int:
        """This is how many moves a skip passes, or 0 if there are too few to need skips."""
        count = len(self.session.match.moves)
        return isqrt(count) if count >= MANY_MOVES else 0  # the root needs the fewest presses

    def _index_after(self, steps: int) -> int:
        """Return where those steps lead. The first of them comes in at one end of the list."""
        if self.aim:
            return (self._index + steps) % len(self.moves)
        return 0 if steps > 0 else len(self.moves) - 1

    def _step(self, steps: int) -> None:
        if self.moves:
            self._index = self._index_after(steps)
            self.aim_at(self.moves[self._index])

    def _play(self) -> None:
        if self.aim:
            self.session.choose(self.aim)

    def instructions(self) -> str:
        return say("steps.how")

    def shortcuts(self) -> Iterator[str]:
        if self.person_is_playing:
            yield "pick"
            if self._skip:
                yield "skip"
            yield "play"

    def on_key(self, key: Key) -> bool:
        if key.name in STEPS and self.session.accepts_a_move:
            self._step(STEPS[key.name])
        elif key.name in SKIPS and self._skip and self.session.accepts_a_move:
            self._step(SKIPS[key.name] * self._skip)
        elif key.name == "escape" and self.aim:
            self.let_go()
        else:
            return False
        return True

    def move_buttons(self) -> Row:
        buttons = [self._stepper("less", -1, "‹"), self._go_button(), self._stepper("more", 1, "›")]
        shares = [1, 4, 1]
        if skip := self._skip:
            buttons.insert(0, self._stepper("far_less", -skip, "‹‹"))
            buttons.append(self._stepper("far_more", skip, "››"))
            shares = [1, 1, 4, 1, 1]
        for button in buttons:
            button.tapped = True
        return Row(70, *buttons, shares=shares, gap=12, between=4)

    def _stepper(self, name: str, steps: int, sign: str) -> Button:
        step = partial(self._step, steps)
        return Button(name, step, sign, enabled=bool(self.moves), repeats=True, size=26)

    def _go_button(self) -> Button:
        match = self.session.match
        button = Button("go", self._play, enabled=bool(self.aim and self.moves), primary=True)
        button.takes_double_click = False
        if button.enabled:
            button.label = say("steps.go", number=self._index + 1, total=len(self.moves))
            button.caption = notation_of(match.game).listed_move(match.position, self.aim)
        return button
