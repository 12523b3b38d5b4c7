"""The size field: type a size at any time, or step it."""

from collections.abc import Iterator
from functools import partial

from gelfand.screens.parts.base import Part
from gelfand.screens.parts.preview import Preview
from gelfand.setup.codes import parse_code
from gelfand.text.errors import BadInput
from gelfand.view.inputs import ARROW_STEPS, Key, Wheel
from gelfand.view.layout import Row, caption
from gelfand.view.widgets import Button, Field, Label
from gelfand.words.choose import notation_of, tell

LONGEST_TYPED = 22  # a board's code


class SizeField(Part):
    def __init__(self, preview: Preview) -> None:
        self.preview = preview
        self._before = preview.next_game.recipe  # comes back while the text is no size
        self._gesture = object()  # changes that share a gesture are undone together
        self._shifted = False  # whether the first digit was typed with Shift

    def _type(self, typed: str) -> None:
        if not self.preview.typed:
            self._before = self.preview.next_game.recipe
            self._gesture = object()
        self.preview.typed = typed[:LONGEST_TYPED]
        self.preview.next_game.change(self._gesture, **self._before._asdict())
        self.take_typed(finished=False)

    def _char(self, key: Key) -> str:
        """Return what a key adds to the size. A space or a star between numbers becomes an x."""
        typed = self.preview.typed
        if not typed:
            self._shifted = key.shifted
            return key.char
        # AZERTY's dash is 6 without Shift, and QWERTY's star is 8 with it. Either is meant
        # only if the first digit was typed the other way.
        if key.name == "less" or (key.char == "6" and self._shifted and not key.shifted):
            return "-"
        is_star = key.char == "8" and key.shifted and not self._shifted
        if is_star or key.char in ("*", "x") or key.name == "space":
            return "" if typed.endswith("x") else "x"
        return key.char

    def shortcuts(self) -> Iterator[str]:
        yield from ("size", "grow")

    def on_key(self, key: Key) -> bool:
        if key.char or (key.name in ("space", "less") and self.preview.typed):
            added = "" if key.again else self._char(key)
            self._type(self.preview.typed + added)
        elif key.name == "backspace":
            self._type(self.preview.typed[:-1])
        elif key.name == "enter":  # which must not go on with a size that nobody typed
            return not self.take_typed()
        elif key.name == "escape" and self.preview.typed:
            self._type("")
        elif key.name in ARROW_STEPS:
            steps = ARROW_STEPS[key.name]
            self.preview.grow(steps, steps)
        else:
            return False
        return True

    def on_wheel(self, wheel: Wheel) -> bool:
        self.preview.grow(wheel.turns, wheel.turns)
        return True

    def take_typed(self, finished: bool = True) -> bool:
        """Give the board the typed size, or say what is wrong with it."""
        self.preview.problem = None
        try:
            if code := self.preview.next_game.code_in(self.preview.typed):
                self.preview.next_game.change(
                    self._gesture, **self._before.with_code(code)._asdict()
                )
            elif self.preview.typed:
                size = self.preview.next_game.size_in(self.preview.typed)
                self.preview.next_game.change(self._gesture, size=size)
        except BadInput as error:
            if finished or not self._may_become_a_size(self.preview.typed):
                self.preview.problem = error.phrase
            return False
        return True

    def _may_become_a_size(self, typed: str) -> bool:
        """Whether this is only half typed, like the 1 of 12, and so no cause for a message yet."""
        try:
            if not ("-" in typed and any(parse_code(typed + rest) for rest in ("2", "0-2", "-2"))):
                self.preview.next_game.size_in(typed + "2")
        except BadInput:
            return False
        return True

    def rows(self) -> Iterator[Row]:
        typed = self.preview.typed
        grow = self.preview.grow
        board = self.preview.next_game.game
        shown = f"{typed}_" if typed else notation_of(board).size_as_typed()
        yield caption(tell(board, "start.size"))
        yield Row(
            44,
            Button("less", partial(grow, -1, -1), "−", key="less", repeats=True, size=22),
            Field(shown, wrong=self.preview.problem is not None),
            Button("more", partial(grow, 1, 1), "+", key="more", repeats=True, size=22),
            shares=(1, 3, 1),
            gap=4,
        )
        yield Row(54, Label(self.preview.message, 14, "warning", top=True), gap=0)
