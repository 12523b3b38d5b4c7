"""In a game with one pile, or in a race, a move is entered as a number."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from gelfand.board import Board
from gelfand.boards.square import Square
from gelfand.draw.window.inputs import ARROW_STEPS, Key
from gelfand.draw.window.layout import Row
from gelfand.draw.window.widgets import Button
from gelfand.games.board_facts import offsets
from gelfand.notation.choose import tell
from gelfand.screens.parts.move_input import MoveInput

MOST_BUTTONS = 4
BETWEEN_DIGITS = 0.5  # seconds


class AmountInput(MoveInput):
    _typed = ""  # the start of a number with several digits
    _missed_at = -BETWEEN_DIGITS  # when a digit last came out of turn

    def _amounts(self) -> dict[int, Square]:
        """Map each amount that can be taken now to the position that it leaves."""
        here = self.session.match.position
        return {move.file - here.file: move for move in self.moves}

    def _take(self, amount: int) -> None:
        self.session.choose(Square(self.session.match.position.file + amount, 0))
        self.let_go()

    def _type(self, digit: str) -> None:
        """Take that many at once, unless another digit could follow. Then Enter takes it."""
        self._typed += digit
        self.session.refusal = None
        moves = self._amounts()
        longer = (str(amount) for amount in moves if str(amount) != self._typed)
        if any(amount.startswith(self._typed) for amount in longer):
            self.aim = moves.get(int(self._typed))
        else:
            self._take(int(self._typed))

    def _step_aim(self, steps: int) -> None:
        self._typed = ""
        moves = list(self._amounts().values())
        if moves:
            at = moves.index(self.aim) + steps if self.aim in moves else 0
            self.aim_at(moves[max(0, min(at, len(moves) - 1))])

    def instructions(self) -> str:
        return tell(self.session.match.game, "play.how")

    def shortcuts(self) -> Iterator[str]:
        if self.person_is_playing:
            yield from ("take", "aim")

    def on_key(self, key: Key) -> bool:
        if key.char.isdigit():
            # If the 1 of 12 came too soon, the 2 is no move.
            if not self.session.accepts_a_move or self.app.now - self._missed_at < BETWEEN_DIGITS:
                self._missed_at = self.app.now
            elif not key.again:
                self._type(key.char)
        elif key.name in ARROW_STEPS and self.session.accepts_a_move:
            self._step_aim(ARROW_STEPS[key.name])
        elif key.name == "enter" and self._chosen and not key.again:
            self._take(self._chosen)
        elif key.name in ("escape", "backspace") and self._chosen:
            self.let_go()
        else:
            return False
        return True

    @property
    def _chosen(self) -> int | None:
        """The amount that has been typed or stepped to, even if it is not allowed."""
        if self.aim:
            return int(self.aim.file - self.session.match.position.file)
        return int(self._typed) if self._typed else None

    def let_go(self) -> None:
        super().let_go()
        self._typed = ""

    def target_of(self, button: str) -> Square | None:
        amount = button.removeprefix("take")
        return self._amounts().get(int(amount)) if amount.isdecimal() else None

    def move_row(self) -> Row:
        amounts = [amount for amount, _ in offsets(cast(Board, self.session.match.game))]
        moves = self._amounts()
        if len(amounts) <= MOST_BUTTONS:
            buttons = [self._button(f"take{amount}", amount) for amount in amounts]
            return Row(70, *buttons, gap=12)
        less, more = (
            Button(name, partial(self._step_aim, steps), sign, enabled=bool(moves), repeats=True)
            for name, steps, sign in (("less", -1, "−"), ("more", 1, "+"))
        )
        go = self._button("go", self._chosen or min(moves, default=1))
        return Row(70, less, go, more, shares=(1, 2, 1), gap=12)

    def _button(self, name: str, amount: int) -> Button:
        move = self._amounts().get(amount)
        board = self.session.match.game
        button = Button(
            name, partial(self._take, amount), tell(board, "button.take", count=amount), size=18
        )
        button.caption = tell(board, "take.leaves", position=move) if move else " "
        button.enabled = move is not None
        button.primary = button.enabled and amount == self._chosen
        button.takes_double_click = False
        button.tapped = True
        return button
