"""In any game, a move can be entered by stepping through the moves and playing one."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import isqrt

from gelfand.draw.window.inputs import Key
from gelfand.draw.window.layout import Row
from gelfand.draw.window.widgets import Label, Link
from gelfand.game import Position
from gelfand.notation.choose import notation_of
from gelfand.screens.parts.all_moves import AllMoves
from gelfand.screens.parts.move_input import MoveInput
from gelfand.support.catalogue import say

STEPS = {"left": -1, "right": 1}
SKIPS = {"up": -1, "pageup": -1, "down": 1, "pagedown": 1}
MANY_MOVES = 16  # from here on they can be skipped through


class StepInput(MoveInput):
    height = 44  # of its row
    _index = 0  # of the move that is aimed at, since several moves may share one card

    @property
    def _skip(self) -> int:
        """How many moves a skip passes, or 0 if there are too few to need skips."""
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

    def aim_at(self, move: Position | None) -> None:
        super().aim_at(move)
        if move and move not in self.moves[self._index : self._index + 1]:  # it was clicked
            self._index = self.moves.index(move)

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
        elif key.name == "enter" and self.aim and not key.again:
            self.session.choose(self.aim)
        elif key.name == "escape" and self.aim:
            self.let_go()
        else:
            return False
        return True

    def move_row(self) -> Row:
        """Name the move that has been stepped to, or offer the moves that no click would make."""
        match = self.session.match
        notation = notation_of(match.game)
        if self.aim and self.moves:
            move = notation.move(match.position, self.aim)
            words = say("steps.aimed", number=self._index + 1, total=len(self.moves), move=move)
            return Row(self.height, Label(words, 15, "text", top=True))
        if self.moves and not notation.shows_every_move(match.position):
            label = say("button.all_moves", count=len(self.moves))
            return Row(
                self.height, Link("all_moves", partial(self._list_the_moves, self.moves), label)
            )
        return Row(self.height)

    def _list_the_moves(self, moves: Sequence[Position]) -> None:
        self.app.screens.open(AllMoves(self.app, self.session, moves))
