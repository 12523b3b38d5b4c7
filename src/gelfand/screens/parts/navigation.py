"""The screens form a stack, with the start screen at the bottom and the visible one on top."""

from collections.abc import Callable
from typing import NamedTuple

from gelfand.game import Rules
from gelfand.match.match import Seats
from gelfand.screens.parts.base import Screen


class Menus(NamedTuple):
    """Functions that make the menus. A game leads back to a menu, but cannot import it."""

    challenges: Callable[[str | None], Screen]
    shelf: Callable[[], Screen]
    page: Callable[[Rules, Seats | None], Screen]


class Navigation:
    def __init__(self, on_change: Callable[[], None]) -> None:
        """Start with no screen. `on_change` is called before another screen is shown on top."""
        self._on_change = on_change
        self._stack: list[Screen] = []
        self._menus: Menus | None = None

    def begin(self, start: Screen, menus: Menus | None = None) -> None:
        """Open the start screen. A window for one game has no other menus."""
        self._menus = menus
        self.open(start)

    @property
    def has_menus(self) -> bool:
        return self._menus is not None

    @property
    def top(self) -> Screen:
        return self._stack[-1]

    def open(self, screen: Screen) -> None:
        self._stack.append(screen)
        self._show_top()

    def replace(self, screen: Screen) -> None:
        """Open a screen in place of the one on top."""
        self._stack.pop().closed()
        self.open(screen)

    def back(self) -> None:
        if len(self._stack) > 1:
            self._stack.pop().closed()
            self._show_top()
        else:
            self.top.focus = ""  # so that Enter is Play

    def home(self) -> None:
        """Go back to the start screen."""
        self.close_all()
        self.top.focus = ""
        self._show_top()

    def to_shelf(self) -> None:
        self.home()
        if self._menus:
            self.open(self._menus.shelf())

    def to_page(self, game: Rules, seats: Seats | None = None) -> None:
        self.to_shelf()
        if self._menus:
            self.open(self._menus.page(game, seats))

    def to_challenges(self, at: str | None = None) -> None:
        self.home()
        if self._menus:
            self.open(self._menus.challenges(at))

    def close_all(self) -> None:
        """Leave every screen but the start screen."""
        while len(self._stack) > 1:
            self._stack.pop().closed()

    def _show_top(self) -> None:
        self._on_change()
        self.top.offer(lambda part: part.shown())
