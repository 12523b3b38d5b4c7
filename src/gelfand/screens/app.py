"""What all the screens share: the time, the dice, the pointer, and which screen is on top."""

from random import Random
from typing import TYPE_CHECKING

from gelfand.view.inputs import NOWHERE
from gelfand.view.theme import DARK

if TYPE_CHECKING:
    from gelfand.screens.base import Screen


class App:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.theme = DARK
        self.now = 0.0  # seconds, set by the loop
        self.pointer = NOWHERE
        self.running = True
        self.stale = True  # the window no longer shows the truth
        self._stack: list[Screen] = []

    @property
    def screen(self) -> "Screen":
        return self._stack[-1]

    def open(self, screen: "Screen") -> None:
        self._stack.append(screen)
        self._turn()

    def back(self) -> None:
        if len(self._stack) > 1:
            self._stack.pop()
            self._turn()

    def home(self) -> None:
        del self._stack[1:]
        self._turn()

    def _turn(self) -> None:
        self.stale = True
        self.screen.shown()
