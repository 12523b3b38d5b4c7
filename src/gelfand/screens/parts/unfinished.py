"""What was left unfinished, newest first. Continue opens the first entry."""

from collections.abc import Callable
from functools import partial
from itertools import dropwhile
from typing import TYPE_CHECKING

from gelfand.draw.window.widgets import Action
from gelfand.match.match import Match
from gelfand.match.scene import Scene
from gelfand.match.setup.next_game import Recipe
from gelfand.notation import describe
from gelfand.notation.choose import notation_of
from gelfand.screens.parts import entries
from gelfand.screens.parts.app import App
from gelfand.screens.parts.entries import Entry
from gelfand.storage import lesson_file, recent
from gelfand.storage.games import newest_summary
from gelfand.storage.saves import Summary
from gelfand.support.catalogue import say
from gelfand.support.errors import shortened

if TYPE_CHECKING:
    from gelfand.coach.tasks import LessonStep

LONGEST_CAPTION = 30  # characters

Caption = Callable[[], str]  # gives Continue's caption in the current language


def find(
    app: App, play: Callable[[Match], None], learn: Action, edit: Callable[[Recipe], None]
) -> tuple[list[Entry], Caption]:
    """Return the entries and Continue's caption. The actions open a game, lesson or editor."""
    pupil = app.pupil
    newest: dict[str, tuple[Entry, Caption]] = {}  # of each kind, by the name of its file
    stored = list(dropwhile(lambda each: not each.summary(), pupil.games.all()))  # if damaged
    games = entries.of_games(app, stored, play)
    if summary := newest_summary(stored):
        newest[stored[0].name] = games.pop(0), partial(so_far, summary)
    if app.hints and (step := pupil.lesson_step):
        from gelfand.coach.lesson import STEPS

        caption = partial(say, "start.lesson", count=STEPS.index(step) + 1)
        newest[lesson_file.NAME] = _lesson(app, step, learn), caption
    if latest_board := app.edited_boards.stored.latest():
        name, recipe = latest_board
        size = notation_of(recipe.game).size
        newest[name] = _board(recipe, edit), lambda: say("start.edited", size=size())
    order = [*recent.names(pupil.store), *newest]
    found = [newest[name] for name in sorted(newest, key=order.index)]
    listed = [*(entry for entry, _ in found), *games]
    if not found:
        return listed, lambda: ""
    _, first_caption = found[0]
    return listed, first_caption


def so_far(summary: Summary) -> str:
    """Name the game, and its position too if a button has room for that."""
    notation = notation_of(summary.game)
    words = notation.tell("start.so_far", size=notation.size(), position=summary.position)
    return words if len(words) <= LONGEST_CAPTION else shortened(notation.size(), LONGEST_CAPTION)


def _lesson(app: App, step: "LessonStep", learn: Action) -> Entry:
    def scene() -> Scene | None:
        game, _ = app.pupil.lesson.attempt(step) or (step.game, None)
        return None if callable(game) else Scene(game, game.start)  # not drawn yet

    return Entry(lambda: (say("button.go_on"), step.say("name")), scene, learn)


def _board(recipe: Recipe, edit: Callable[[Recipe], None]) -> Entry:
    return Entry(
        lambda: (describe.summary(recipe.game, short=True), say("more.edited")),
        lambda: Scene(recipe.game, recipe.game.start),
        partial(edit, recipe),
    )
