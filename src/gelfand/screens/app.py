"""What all the screens share: the time, the dice, the pointer, and which screen is on top."""

from random import Random
from typing import TYPE_CHECKING

from gelfand.coach.progress import Progress
from gelfand.view.inputs import NOWHERE
from gelfand.view.theme import DARK
from gelfand.words import Phrase

if TYPE_CHECKING:
    from gelfand.screens.base import Screen

NOTICE_SECONDS = 3  # until a click or a key may clear a notice, so that it can be read


class App:
    def __init__(self, rng: Random, hints: bool = True) -> None:
        self.rng = rng
        self.hints = hints  # off for a class that is to find the answer alone
        self.progress = Progress()
        self.theme = DARK
        self.now = 0.0  # seconds, set by the loop
        self.pointer = NOWHERE
        self.running = True
        self.stale = True  # the window no longer shows the truth
        self.notices: list[Phrase] = []
        self._told_at = 0.0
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
        """Back to the start screen, as it first opened."""
        del self._stack[1:]
        self.screen.reset()
        self._turn()

    def achieve(self, done: Progress) -> None:
        self.progress = self.progress.plus(done)

    def tell(self, notice: Phrase) -> None:
        """Show a notice over whichever screen is up, in place of older ones."""
        self.notices = [*self.notices[-2:], notice] if self._told_at == self.now else [notice]
        self._told_at, self.stale = self.now, True

    def dismiss_notices(self) -> None:
        if self.now - self._told_at > NOTICE_SECONDS:
            self.notices = []

    def _turn(self) -> None:
        self.stale = True
        self.screen.shown()
