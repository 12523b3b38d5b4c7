"""All that was left unfinished, newest first. Continue takes up the first, and a list has all."""

from collections.abc import Callable
from functools import partial

from gelfand.board import Board
from gelfand.coach.lesson import STEPS
from gelfand.coach.tasks import LessonStep
from gelfand.match.match import Match
from gelfand.match.scene import Scene
from gelfand.screens.parts import entries
from gelfand.screens.parts.app import App
from gelfand.screens.parts.entries import Entry
from gelfand.setup.next_game import Recipe
from gelfand.storage import lesson_file, recent
from gelfand.text.catalogue import say
from gelfand.view.widgets import Action
from gelfand.words import describe
from gelfand.words.choose import notation_of

Caption = Callable[[], str]  # Continue's, in the language of the moment


def find(
    app: App,
    play: Callable[[Match, str | None], None],
    learn: Action,
    edit: Callable[[Recipe], None],
) -> tuple[list[Entry], Caption]:
    """Those three open a game, the lesson and the editor."""
    pupil = app.pupil
    newest: dict[str, tuple[Entry, Caption]] = {}  # of each kind, by the name of its file
    latest_game = pupil.games.latest()
    games = entries.of_games(pupil, pupil.games, play)
    if latest_game and latest_game[0] in games:
        name, match = latest_game
        newest[name] = games.pop(name), partial(so_far, match)
    if app.hints and (step := pupil.lesson_step):
        caption = partial(say, "start.lesson", count=STEPS.index(step) + 1)
        newest[lesson_file.NAME] = _lesson(app, step, learn), caption
    if latest_board := app.edited_boards.stored.latest():
        name, recipe = latest_board
        newest[name] = _board(recipe, edit), partial(_edited, recipe.game)
    order = [*recent.names(pupil.store), *newest]
    found = [newest[name] for name in sorted(newest, key=order.index)]
    listed = [*(entry for entry, _ in found), *games.values()]
    if not found:
        return listed, lambda: ""
    _, first_caption = found[0]
    return listed, first_caption


def so_far(match: Match) -> str:
    notation = notation_of(match.game)
    return notation.tell("start.so_far", size=notation.size(), position=match.position)


def _edited(game: Board) -> str:
    return say("start.edited", size=notation_of(game).size())


def _lesson(app: App, step: LessonStep, learn: Action) -> Entry:
    def scene() -> Scene | None:
        game, _ = app.pupil.lesson.attempt(step) or (step.game, None)
        return Scene(game, game.start) if isinstance(game, Board) else None  # not drawn yet

    return Entry(lambda: (say("button.go_on"), step.say("name")), scene, learn)


def _board(recipe: Recipe, edit: Callable[[Recipe], None]) -> Entry:
    return Entry(
        lambda: (describe.summary(recipe.game, short=True), say("more.edited")),
        lambda: Scene(recipe.game, recipe.game.start),
        partial(edit, recipe),
    )
