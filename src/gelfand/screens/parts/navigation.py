"""Which screen is on top. The screens are a stack, with the start screen at the bottom."""

from collections.abc import Callable

from gelfand.game import Rules
from gelfand.screens.parts.base import Screen


class Navigation:
    def __init__(self, on_turn: Callable[[], None]) -> None:
        """`on_turn` is called whenever another screen comes to the top, before it is shown."""
        self._on_turn = on_turn
        self._stack: list[Screen] = []

    def begin(
        self,
        start: Screen,
        challenges: Callable[[str | None], Screen] | None,
        page: Callable[[Rules], Screen],
    ) -> None:
        """Open the start screen.

        The list of challenges opens games, and games lead back to it. It is made by a function
        that is handed in here, so that neither has to import the other. So is the page of a game
        that is no board. A window for one game has no challenges.
        """
        self._challenges = challenges
        self._page = page
        self.open(start)

    @property
    def has_challenges(self) -> bool:
        return self._challenges is not None

    @property
    def top(self) -> Screen:
        return self._stack[-1]

    def open(self, screen: Screen) -> None:
        self._stack.append(screen)
        self._turn()

    def replace(self, screen: Screen) -> None:
        """Open a screen in place of the one on top."""
        self._stack.pop().closed()
        self.open(screen)

    def back(self) -> None:
        if len(self._stack) > 1:
            self._stack.pop().closed()
            self._turn()
        else:
            self.top.focus = ""  # so that Enter is Play

    def home(self) -> None:
        """Go back to the start screen."""
        self.close_all()
        self.top.focus = ""
        self._turn()

    def to_page(self, game: Rules) -> None:
        self.home()
        self.open(self._page(game))

    def to_challenges(self, at: str | None = None) -> None:
        self.home()
        if self._challenges:
            self.open(self._challenges(at))

    def close_all(self) -> None:
        """Leave every screen but the start screen."""
        while len(self._stack) > 1:
            self._stack.pop().closed()

    def _turn(self) -> None:
        self._on_turn()
        self.top.offer(lambda part: part.shown())
