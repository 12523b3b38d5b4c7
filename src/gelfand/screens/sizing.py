"""The size field: type a size at any time, or step it."""

from collections.abc import Iterator
from functools import partial

from gelfand.game.sizes import check_playable, parse_size, size_name
from gelfand.screens.base import Part
from gelfand.screens.setup import Setup
from gelfand.text.catalogue import say
from gelfand.text.errors import BadInput
from gelfand.view.inputs import ARROW_STEPS, Key, Wheel
from gelfand.view.layout import Row, caption
from gelfand.view.widgets import Button, Field, Label

LONGEST_TYPED = 9


class SizeField(Part):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._size_before: tuple[int, int] | None = None  # comes back while the text is no size
        self._gesture, self._shifted = object(), False

    def _type(self, typed: str) -> None:
        if not self.setup.typed:
            self._size_before, self._gesture = self.setup.draft.design.size, object()
        self.setup.typed = typed[:LONGEST_TYPED]
        self.setup.draft.change(self._gesture, size=self._size_before)
        self.take_typed(finished=False)

    def _char(self, key: Key) -> str:
        """Whatever parts two numbers is an x."""
        typed = self.setup.typed
        if not typed:
            self._shifted = key.shift
            return key.char
        # Shift with 8 is a star, except for someone who needs Shift for every digit.
        starred = key.char == "8" and key.shift and not self._shifted
        if starred or key.char in ("*", "x") or key.name == "space":
            return "" if typed.endswith("x") else "x"
        return key.char

    def on_key(self, key: Key) -> bool:
        if key.char or (key.name == "space" and self.setup.typed):
            self._type(self.setup.typed + ("" if key.again else self._char(key)))
        elif key.name == "backspace":
            self._type(self.setup.typed[:-1])
        elif key.name == "escape" and self.setup.typed:
            self._type("")
        elif key.name in ARROW_STEPS:
            self.setup.grow(steps := ARROW_STEPS[key.name], steps)
        else:
            return False
        return True

    def on_wheel(self, wheel: Wheel) -> bool:
        self.setup.grow(wheel.turns, wheel.turns)
        return True

    def take_typed(self, finished: bool = True) -> bool:
        """Give the board the typed size, or say what is wrong with it."""
        self.setup.problem = None
        try:
            if self.setup.typed:
                size = check_playable(*parse_size(self.setup.typed))
                self.setup.draft.change(self._gesture, size=size)
        except BadInput as error:
            if finished or not _may_become_a_size(self.setup.typed):
                self.setup.problem = error.phrase
            return False
        return True

    def rows(self) -> Iterator[Row]:
        typed, grow = self.setup.typed, self.setup.grow
        shown = f"{typed}_" if typed else size_name(self.setup.draft.board, " × ")
        yield caption(say("start.size"))
        yield Row(
            44,
            Button("less", partial(grow, -1, -1), "−", key="less", repeats=True, size=22),
            Field(shown, wrong=self.setup.problem is not None),
            Button("more", partial(grow, 1, 1), "+", key="more", repeats=True, size=22),
            shares=(1, 3, 1),
            gap=4,
        )
        yield Row(38, Label(self.setup.message, 14, "warning", top=True), gap=4)


def _may_become_a_size(typed: str) -> bool:
    """Whether this is only half typed, like the 1 of 12, and so no cause for a message yet."""
    try:
        parse_size(typed + "2")
    except BadInput:
        return False
    return True
