"""The screens that the window's first screen leads to.

Each is imported only when it is opened, since importing them all would slow the start.
"""

from typing import TYPE_CHECKING

from gelfand.game import Rules
from gelfand.match.match import Match, Seats
from gelfand.match.setup.next_game import NextGame
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.entries import Entry

if TYPE_CHECKING:
    from gelfand.screens.challenges import Challenges
    from gelfand.screens.game_page import GamePage


def play(app: App, match: Match, from_a_page: bool = False) -> Screen:
    from gelfand.screens.play import Play

    return Play(app, match, from_a_page)


def watch(app: App, game: Rules) -> Screen:
    from gelfand.screens.watch import Watch

    return Watch(app, game)


def learn(app: App, next_game: NextGame) -> Screen:
    from gelfand.screens.learn import Learn

    return Learn(app, next_game)


def lesson(app: App, chapter: int = 0) -> Screen:
    """Open the lesson at the start of a chapter, or else where it was left."""
    from gelfand.coach.lesson import first_step_of
    from gelfand.screens.lesson import Lesson

    return Lesson(app, first_step_of(chapter) if chapter else None)


def editor(app: App, next_game: NextGame) -> Screen:
    from gelfand.screens.editor import Editor

    return Editor(app, next_game)


def shelf(app: App, next_game: NextGame) -> Screen:
    from gelfand.screens.shelf import Shelf

    return Shelf(app, next_game)


def unfinished(app: App, entries: list[Entry]) -> Screen:
    from gelfand.screens.picker import Picker

    return Picker(app, "start.games", entries)


def challenges(app: App, at: str | None) -> "Challenges":
    from gelfand.screens.challenges import Challenges

    return Challenges(app, at)


def page(app: App, game: Rules, seats: Seats | None) -> "GamePage":
    from gelfand.screens.game_page import GamePage

    return GamePage(app, game, seats)
