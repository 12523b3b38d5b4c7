"""A setup screen with the size field on it: type a size at any time, or step it."""

from collections.abc import Iterator
from functools import partial

from gelfand.errors import BadInput
from gelfand.screens.setup import Setup
from gelfand.sizes import parse_size, size_name
from gelfand.view.inputs import ARROW_STEPS, Key
from gelfand.view.layout import Row, caption
from gelfand.view.widgets import Button, Field, Label
from gelfand.words import say

LONGEST_TYPED = 9


class Sizing(Setup):
    typed = ""  # the size, while it is being typed
    _size_before: tuple[int, int] | None = None  # comes back while what is typed is no size

    def forget_input(self) -> None:
        super().forget_input()
        self.typed = ""

    def play(self) -> None:
        if self.take_typed():
            super().play()

    def _type(self, typed: str) -> None:
        if not self.typed:
            self._size_before = self.draft.size
        self.typed, self.draft.size = typed[:LONGEST_TYPED], self._size_before
        self.take_typed(finished=False)

    def on_key(self, key: Key) -> bool:
        if key.char:
            self._type(self.typed if key.again else self.typed + key.char)
        elif key.name == "backspace":
            self._type(self.typed[:-1])
        elif key.name == "escape" and self.typed:
            self._type("")
        elif key.name in ARROW_STEPS:
            self.on_wheel(ARROW_STEPS[key.name])
        else:
            return False
        return True

    def on_wheel(self, steps: int) -> None:
        self.grow(steps, steps)

    def take_typed(self, finished: bool = True) -> bool:
        """Give the board the typed size, or say what is wrong with it."""
        self.problem = None
        try:
            if self.typed:
                self.draft.size = parse_size(self.typed)
        except BadInput as error:
            if finished or not _may_become_a_size(self.typed):
                self.problem = error.phrase
            return False
        return True

    def size_rows(self) -> Iterator[Row]:
        shown = f"{self.typed}_" if self.typed else size_name(self.draft.board, " × ")
        yield caption(say("start.size"))
        yield Row(
            44,
            Button("less", partial(self.grow, -1, -1), "−", repeats=True, size=22),
            Field(shown, wrong=self.problem is not None),
            Button("more", partial(self.grow, 1, 1), "+", repeats=True, size=22),
            shares=(1, 3, 1),
            gap=4,
        )
        yield Row(38, Label(self.message, 14, "warning", top=True), gap=4)


def _may_become_a_size(typed: str) -> bool:
    """Whether this is only half typed, like the 1 of 12, and so no cause for a message yet."""
    try:
        parse_size(typed + "2")
    except BadInput:
        return False
    return True
