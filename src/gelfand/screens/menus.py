"""The screens that the start screen leads to, and that a game leads back to.

Each is imported only when it is opened, since importing them all would slow the start.
"""

from typing import NamedTuple

from gelfand.game import Rules
from gelfand.match.match import Match, Seats
from gelfand.match.setup.next_game import NextGame
from gelfand.screens.parts.app import App


class Menus(NamedTuple):
    app: App
    next_game: NextGame

    def learn(self) -> None:
        from gelfand.screens.learn import Learn

        self.app.screens.open(Learn(self.app, self.next_game))

    def lesson(self, chapter: int = 0) -> None:
        """Open the lesson at the start of a chapter, or else where it was left."""
        from gelfand.coach.lesson import first_step_of
        from gelfand.screens.lesson import Lesson

        self.app.screens.open(Lesson(self.app, first_step_of(chapter) if chapter else None))

    def editor(self) -> None:
        from gelfand.screens.editor import Editor

        self.app.screens.open(Editor(self.app, self.next_game))

    def play(self, match: Match) -> None:
        from gelfand.screens.play import Play

        self.app.screens.open(Play(self.app, match))

    def shelf(self) -> None:
        from gelfand.screens.shelf import Shelf

        self.app.screens.home()
        self.app.screens.open(Shelf(self.app, self.next_game))

    def page(self, game: Rules, seats: Seats | None = None, match: Match | None = None) -> None:
        """Open a game's page over the shelf, and that match over the page."""
        from gelfand.screens.game_page import GamePage

        self.shelf()
        page = GamePage(self.app, game, seats)
        self.app.screens.open(page)
        if match:
            page.open_game(match)

    def challenges(self, at: str | None = None, attempt: Match | None = None) -> None:
        from gelfand.screens.challenges import Challenges

        challenges = Challenges(self.app, at)
        self.app.screens.home()
        self.app.screens.open(challenges)
        if attempt:
            challenges.attempt(attempt)
