"""The ways in which the window can open, and the screens that each begins with."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from gelfand.game import Rules
from gelfand.match.match import CLASSIC_SEATS, Match
from gelfand.match.setup.next_game import NextGame
from gelfand.screens import menus
from gelfand.screens.parts.app import App
from gelfand.screens.parts.navigation import Menus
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


class ResumeGame:
    pass


class OpenLesson(NamedTuple):
    chapter: int  # or 0 for where it was left


Opening = PlayGame | WatchGame | ResumeGame | OpenLesson | None  # None is the first screen alone


def open_first_screens(app: App, home: NextGame | Rules, opening: Opening) -> "Start | GamePage":
    """Open the window's first screen and whatever lies over it, and return that first screen."""
    first: Start | GamePage
    if isinstance(home, NextGame):
        first = Start(app, home)
        challenges, page = partial(menus.challenges, app), partial(menus.page, app)
        app.screens.begin(first, Menus(challenges, partial(menus.shelf, app, home), page))
    else:
        seats = opening.match.seats if isinstance(opening, PlayGame | WatchGame) else CLASSIC_SEATS
        first = menus.page(app, home, seats)
        app.screens.begin(first)
    match opening:
        case PlayGame(match, over_its_page):
            screen = _open_page(app, match) if over_its_page else first
            screen.open_game(match)
        case WatchGame(match, over_its_page):
            if over_its_page:
                _open_page(app, match)
            open_once_solved(app, menus.watch, match.game)
        case ResumeGame():
            first.resume()
        case OpenLesson(chapter):
            app.screens.open(menus.lesson(app, chapter))
    return first


def _open_page(app: App, match: Match) -> "GamePage":
    page = menus.page(app, match.game, match.seats)
    app.screens.to_shelf()
    app.screens.open(page)
    return page
