"""The field that takes a size, a code or a whole line of board flags.

A size can be typed at any time, and is then read from where the keys lie on the keyboard. For
anything more the field takes the focus, and reads the text that the keyboard's layout gives.
"""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from random import Random

from gelfand.draw.window.clipboard import copied_text
from gelfand.draw.window.inputs import ARROW_STEPS, Key, Wheel
from gelfand.draw.window.layout import Row, caption
from gelfand.draw.window.widgets import Button, Field, Label
from gelfand.flags import choose
from gelfand.flags.grammar import BOARD_FLAGS, dropped, given
from gelfand.flags.line import LONGEST_LINE, parse_line, tidy_line
from gelfand.match.setup.codes import parse_code
from gelfand.match.setup.next_game import Recipe
from gelfand.match.setup.sizes import playable_size
from gelfand.notation.choose import notation_of
from gelfand.screens.parts.base import Part, Screen
from gelfand.screens.parts.preview import Preview
from gelfand.support.catalogue import Phrase, say
from gelfand.support.errors import BadInput, quote

SHORTEST_CODE = len("6-0-7")
LONGEST_BESIDE_BUTTONS = 16  # characters. A longer line takes the room of the two buttons


class SizeField(Part):
    def __init__(self, preview: Preview) -> None:
        self.preview = preview
        self._before = preview.next_game.recipe  # comes back while the text is no game
        self._from_a_line: Recipe | None = None  # the last one whose rules were typed
        self._keeps_rules = True  # a bare code keeps rules set by hand, not an earlier line's
        self._gesture = object()  # changes that share a gesture are undone together
        self._shifted = False  # whether the first digit was typed with Shift
        self._after_caret = 0  # characters

    @property
    def _screen(self) -> Screen:
        return self.preview.app.screens.top

    @property
    def _has_focus(self) -> bool:
        return self._screen.focus == Field.name

    @property
    def _caret(self) -> int:
        return max(0, len(self.preview.typed) - self._after_caret)

    def shown(self) -> None:
        if self._has_focus:
            self._screen.focus = ""

    def _type(self, typed: str, after_caret: int = 0) -> None:
        if len(typed) > LONGEST_LINE:
            self.preview.problem = Phrase("error.line_long", high=LONGEST_LINE)
            return
        if not self.preview.typed:
            self._before = self.preview.next_game.recipe
            self._keeps_rules = self._before != self._from_a_line
            self._gesture = object()
        self.preview.typed = typed
        self._after_caret = after_caret
        self._set_up(self._before)
        self.apply_typed(finished=False)

    def _set_up(self, recipe: Recipe) -> None:
        self.preview.next_game.set_recipe(recipe, self._gesture)

    # Without the focus

    def shortcuts(self) -> Iterator[str]:
        yield from ("size", "grow", "paste")

    def on_key(self, key: Key) -> bool:
        typed = self.preview.typed
        if typed and self._is_dash(key):
            self._screen.focus = Field.name
            # The x was a space, typed between a size and its flags.
            self._type(f"{typed[:-1]} -" if typed.endswith("x") else f"{typed}-")
        elif key.char or (key.name == "space" and typed):
            self._type(typed + ("" if key.again else self._char(key)))
        elif key.name == "paste":
            self._type("")
            self._screen.focus = Field.name
            self._paste()
        elif key.name == "backspace":
            self._type(typed[:-1])
        elif key.name == "enter":  # keep the key if what was typed is no game
            return not self.apply_typed()
        elif key.name == "escape" and typed:
            self._type("")
        elif key.name in ARROW_STEPS:
            steps = ARROW_STEPS[key.name]
            self.preview.grow(steps, steps)
        else:
            return False
        return True

    def _is_dash(self, key: Key) -> bool:
        """Say whether a key means a dash. On AZERTY, digits need Shift and a plain 6 is a dash."""
        return key.name == "less" or (key.char == "6" and self._shifted and not key.shifted)

    def _char(self, key: Key) -> str:
        """Return what a key adds to the size. A space or a star between numbers becomes an x."""
        typed = self.preview.typed
        if not typed:
            self._shifted = key.shifted
            return key.char
        is_star = key.char == "8" and key.shifted and not self._shifted  # as on QWERTY
        if is_star or key.char in ("*", "x") or key.name == "space":
            return "" if typed.endswith("x") else "x"
        return key.char

    def on_wheel(self, wheel: Wheel) -> bool:
        if not self._has_focus:
            self.preview.grow(wheel.turns, wheel.turns)
        return True

    # With the focus

    def _take_focus(self) -> None:
        if self._may_be_a_code_without_dashes():
            self._type("")
        self._screen.focus = Field.name

    def _insert(self, text: str) -> None:
        before = self.preview.typed[: self._caret]
        after = self.preview.typed[self._caret :]
        self._type(before + tidy_line(text) + after, len(after))

    def _paste(self) -> None:
        if text := copied_text().strip():
            self._insert(text)
        else:
            self.preview.problem = Phrase("start.nothing_copied")

    def _edit(self, key: Key) -> bool:
        """Answer a key, and say whether the field has kept it."""
        typed = self.preview.typed
        before = typed[: self._caret]
        after = typed[self._caret :]
        match key.name:
            case _ if key.text and not key.again:  # it came too quickly for text input to be on
                self._insert("-" if self._is_dash(key) else key.text)
            case "paste" if not key.again:
                self._paste()
            case "backspace" if key.forward:
                self._type(before + after[1:], len(after[1:]))
            case "backspace":
                self._type(before[:-1] + after, len(after))
            case "left":
                self._after_caret = len(before[-1:] + after)
            case "right":
                self._after_caret = len(after[1:])
            case "home" | "up":
                self._after_caret = len(typed)
            case "end" | "down":
                self._after_caret = 0
            case "escape":
                self._type("")
                self._screen.focus = ""
            case "enter":
                return key.again  # a fresh one goes on to the screen, as it does after a size
            case "undo" | "redo":
                return False
        return True

    # Reading what was typed

    def apply_typed(self, finished: bool = True) -> bool:
        """Set up the typed game, or say what is wrong. Return whether the screen may go on."""
        self.preview.problem = None
        typed = self.preview.typed.strip()
        try:
            if self._is_a_line(typed):
                return self._apply_line(parse_line(typed), finished)
            if typed:
                size = playable_size(typed)
                self.preview.next_game.change(self._gesture, size=size)
        except BadInput as error:
            if self._may_be_a_code_without_dashes():
                self.preview.problem = Phrase("start.too_large", text=quote(typed, longest=12))
            elif finished or not self._is_half_typed(typed):
                self.preview.problem = error.phrase
            return False
        return True

    def _is_a_line(self, typed: str) -> bool:
        return "-" in typed or typed.startswith("gelfand")

    def _may_be_a_code_without_dashes(self) -> bool:
        """Say whether this may be a code such as 6-15-7, which AZERTY's keys give as 661567."""
        typed = self.preview.typed
        is_long_number = typed.isdigit() and len(typed) >= SHORTEST_CODE
        return is_long_number and not self._has_focus

    def _is_half_typed(self, typed: str) -> bool:
        """Say whether more typing may still make it valid, as with the 1 of 12."""
        if self._has_focus:
            return True
        try:
            playable_size(typed + "2")
        except BadInput:
            return False
        return True

    def _apply_line(self, flags: Namespace, finished: bool) -> bool:
        app = self.preview.app
        # These are too slow to make at each keystroke, or lead to another screen.
        if not finished and given(flags, "board endless piles race game"):
            return False
        game, grid = choose.game_to_play(flags)
        if finished and (warnings := [*dropped(flags), *grid.warnings]):
            app.notices.tell(*warnings)
        board = notation_of(game).board
        challenge = choose.challenge(flags)
        if finished and challenge and challenge.game == game:
            self._set_up(self._before)
            app.menus.challenges(challenge.name)
            return False
        if flags.game or not board:
            if finished:
                app.menus.page(game)
            return False
        code = parse_code(flags.size or "")
        if code and given(flags, BOARD_FLAGS) == ["--size"] and self._keeps_rules:
            self._set_up(self._before.with_code(code))
        else:
            seed = self._before.seed
            if flags.seed is not None:
                seed = choose.walls_seed(Random(flags.seed))
            self._set_up(choose.recipe(flags, board, grid, seed))
            if finished:
                self._from_a_line = self.preview.next_game.recipe
        return True

    def _grow_button(self, name: str, sign: str, steps: int) -> Button:
        grow = partial(self.preview.grow, steps, steps)
        return Button(name, grow, sign, key=name, repeats=True, size=22)

    def rows(self) -> Iterator[Row]:
        preview = self.preview
        board = preview.next_game.game
        is_typing = self._has_focus or bool(preview.typed)
        field = Field(
            preview.typed if is_typing else notation_of(board).size(" × "),
            self._caret if is_typing else None,
            wrong=preview.problem is not None,
            on_press=self._take_focus,
            on_text=self._insert,
            on_key=self._edit,
        )
        yield caption(say("start.size"))
        if len(preview.typed) > LONGEST_BESIDE_BUTTONS:
            yield Row(44, field, gap=6)
        else:
            less = self._grow_button("less", "−", -1)
            more = self._grow_button("more", "+", 1)
            yield Row(44, less, field, more, shares=(1, 3, 1), gap=6)
        if preview.message:
            yield Row(52, Label(preview.message, 14, "warning", top=True), gap=0)
        else:
            how = say("start.line" if self._has_focus else "start.code")
            yield Row(52, Label(how, 14, top=True), gap=0)
