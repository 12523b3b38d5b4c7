"""The screens form a stack, with the start screen at the bottom and the visible one on top."""

from collections.abc import Callable

from gelfand.screens.parts.base import Screen


class Navigation:
    def __init__(self, on_change: Callable[[], None]) -> None:
        """Start with no screen. `on_change` is called before another screen is shown on top."""
        self._on_change = on_change
        self._stack: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self._stack[-1]

    def open(self, screen: Screen) -> None:
        self._stack.append(screen)
        self._show_top()

    def replace(self, screen: Screen) -> None:
        """Open a screen in place of the one on top."""
        self._stack.pop()
        self.open(screen)

    def back(self) -> None:
        if len(self._stack) > 1:
            self._stack.pop()
            self._show_top()
        else:
            self.top.focus = ""  # so that Enter is Play

    def home(self) -> None:
        """Go back to the start screen."""
        del self._stack[1:]
        self.top.focus = ""
        self._show_top()

    def _show_top(self) -> None:
        self._on_change()
        self.top.offer(lambda part: part.shown())
