"""The ways in which the window can open, and the screens that each begins with."""

from typing import TYPE_CHECKING, NamedTuple

from gelfand.game import Rules
from gelfand.match.match import CLASSIC_SEATS, Match
from gelfand.match.setup.next_game import NextGame
from gelfand.screens.menus import Menus
from gelfand.screens.parts.app import App
from gelfand.screens.parts.waiting import open_once_solved
from gelfand.screens.start import Start

if TYPE_CHECKING:
    from gelfand.screens.game_page import GamePage


class PlayGame(NamedTuple):
    match: Match
    over_its_page: bool = False


class WatchGame(NamedTuple):
    match: Match
    over_its_page: bool = False


class OpenIdea(NamedTuple):
    match: Match
    over_its_page: bool = False


class ResumeGame:
    pass


class OpenLesson(NamedTuple):
    chapter: int  # or 0 for where it was left


# None opens the first screen alone.
Opening = PlayGame | WatchGame | OpenIdea | ResumeGame | OpenLesson | None


def open_first_screens(app: App, home: NextGame | Rules, opening: Opening) -> "Start | GamePage":
    """Open the window's first screen and whatever lies over it, and return that first screen."""
    if isinstance(home, NextGame):
        app.menus = Menus(app, home)
        app.has_menus = True
        first: Start | GamePage = Start(app, home)
    else:
        from gelfand.screens import game_page

        seats = opening.match.seats if isinstance(opening, PlayGame | WatchGame) else CLASSIC_SEATS
        first = game_page.GamePage(app, home, seats)
    app.screens.open(first)
    match opening:
        case PlayGame(match, over_its_page=True):
            app.menus.page(match.game, match.seats, match)
        case PlayGame(match):
            first.open_game(match)
        case WatchGame(match, over_its_page):
            from gelfand.screens.watch import Watch

            if over_its_page:
                app.menus.page(match.game, match.seats)
            open_once_solved(app, Watch, match.game)
        case OpenIdea(match, over_its_page):
            from gelfand.screens.lesson import open_idea

            if over_its_page:
                app.menus.page(match.game, match.seats)
            open_idea(app, match.game)
        case ResumeGame():
            first.resume()
        case OpenLesson(chapter):
            app.menus.lesson(chapter)
    return first
