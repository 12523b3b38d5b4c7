"""`gelfand` sets a game up from the flags, and plays it in the window or the terminal."""

from argparse import Namespace
from random import Random
from typing import TYPE_CHECKING

from gelfand.cli.graphics import load_pygame
from gelfand.cli.streams import warn
from gelfand.coach.challenges import Challenge, is_attempt
from gelfand.flags import choose
from gelfand.flags.grammar import BOARD_FLAGS, dropped, given
from gelfand.game import Rules
from gelfand.match.match import PERSON, Match, Seats
from gelfand.match.setup.next_game import NextGame, Recipe
from gelfand.match.setup.sizes import check_playable
from gelfand.notation.choose import notation_of
from gelfand.storage.folder import usual_path
from gelfand.support.catalogue import Phrase
from gelfand.support.errors import BadInput

if TYPE_CHECKING:
    from gelfand.screens.parts.app import App


def run(flags: Namespace) -> None:
    chosen = given(flags, f"{BOARD_FLAGS} first second level")
    _refuse_conflicts(flags, chosen)
    rng = Random(flags.seed)
    seed = choose.walls_seed(rng)
    game, grid = flags.script_game, choose.NO_GRID
    if game is None:
        game, grid = choose.game_to_play(flags)
        warn(*grid.warnings)
    else:
        check_playable(game)
    challenge = choose.challenge(flags) if given(flags, "challenge endless") else None
    seats = _seats(flags, challenge)
    board = notation_of(game).board
    next_game = NextGame(Recipe(seed))
    if board and not flags.script_game:
        recipe = choose.recipe(flags, board, grid, seed)
        game = recipe.game
        if not (challenge or flags.game):  # those have screens of their own to go back to
            next_game = NextGame(recipe)
            next_game.seats = seats
    match = Match(game, seats, challenge.name if challenge else "")
    if not is_attempt(match):  # a flag may have changed the challenge's rules or seats
        match.challenge = ""
    if flags.watch and notation_of(game).has_result:
        raise BadInput("watch_result")
    if flags.idea:
        from gelfand.coach.idea_steps import steps_for

        if not steps_for(game):
            raise BadInput("no_idea")
    if flags.text:
        from gelfand.cli import terminal

        terminal.play(match, rng)
        return
    two_pygames = load_pygame()
    from gelfand.screens.opening import (
        OpenIdea,
        Opening,
        OpenLesson,
        PlayGame,
        ResumeGame,
        WatchGame,
    )
    from gelfand.screens.parts.app import App
    from gelfand.ui import run as run_window

    app = App(rng, usual_path(), hints=not flags.no_hints, language=flags.lang or "")
    notices = [*dropped(flags), *grid.warnings, two_pygames]
    if flags.script_game:
        notices += _prepare_to_store(game, app), _check_the_fonts(game)
    has_page = not (flags.script_game or match.challenge) and bool(flags.game or not board)
    opening: Opening = None
    if flags.resume:
        opening = ResumeGame()
    elif flags.lesson is not None:
        opening = OpenLesson(flags.lesson)
    elif flags.idea:
        opening = OpenIdea(match, has_page)
    elif flags.watch:
        opening = WatchGame(match, has_page)
    elif flags.script_game:
        left = app.pupil.games.match_to_continue(game, match.seats if chosen else None)
        opening = PlayGame(left or match)
        if left:
            notices.append(Phrase("page.continued"))
    elif chosen:
        opening = PlayGame(match, has_page)
    if any(notices):
        app.notices.tell(*filter(None, notices))
    run_window(app, flags.script_game or next_game, opening)


def _prepare_to_store(game: Rules, app: "App") -> Phrase | None:
    """Find a script's stored games. If it cannot have any, say so, and store it for this run."""
    from gelfand.storage.former_names import rename_files_of

    if notation_of(game).can_be_stored:
        rename_files_of(game, app.pupil.store)
        return None
    app.store_games_for_this_run_only()
    warn(warning := Phrase("storage.no_names"))
    return warning


def _check_the_fonts(game: Rules) -> Phrase | None:
    """Warn of a script's characters that cannot be drawn."""
    characters = notation_of(game).own_characters
    if characters.isascii():  # which saves loading the library that reads the fonts
        return None
    from gelfand.draw.paper.drawing import missing_letters

    if not (letters := missing_letters(characters)):
        return None
    warn(warning := Phrase("sheet.letters", letters=letters))
    return warning


def _refuse_conflicts(flags: Namespace, setting_up: list[str]) -> None:
    """Refuse flags that do not go together.

    A saved game and the lesson bring their own boards, and --no-hints hides all teaching.
    """
    present = setting_up + given(flags, "resume lesson watch idea text no_hints")
    for flag, clashes in (
        ("--resume", [*setting_up, "--text"]),
        ("--lesson", [*setting_up, "--resume", "--watch", "--text", "--no-hints"]),
        ("--idea", ["--resume", "--lesson", "--watch", "--text", "--no-hints"]),
        ("--watch", ["--resume", "--text", "--no-hints"]),
    ):
        for other in clashes:
            if flag in present and other in present:
                raise BadInput("conflict", flag=flag, other=other)


def _seats(flags: Namespace, challenge: Challenge | None) -> Seats:
    """Return the seats that the flags ask for. A challenge has its own defaults."""
    usual_first = "man" if challenge and challenge.seat == 0 else "com"
    usual_level = challenge.level if challenge else "perfect"
    other = {"com": "man", "man": "com"}
    first = flags.first or other.get(flags.second, usual_first)
    second = flags.second or other[first]
    player = {"man": PERSON, "com": flags.level or usual_level}
    return player[first], player[second]
