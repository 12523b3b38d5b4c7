"""All that was left unfinished, newest first. Continue takes up the first, and a list has all."""

from collections.abc import Callable
from functools import partial

from gelfand.board import Board
from gelfand.coach.lesson import STEPS
from gelfand.coach.tasks import LessonStep
from gelfand.game.scene import Scene
from gelfand.game.state import Game
from gelfand.screens.parts import entries
from gelfand.screens.parts.app import App
from gelfand.screens.parts.entries import Entry
from gelfand.setup.next_game import Recipe
from gelfand.storage import lesson_file, recent
from gelfand.text.catalogue import say
from gelfand.view.widgets import Action
from gelfand.words import describe
from gelfand.words.telling import telling_of

Caption = Callable[[], str]  # Continue's, in the language of the moment


def find(
    app: App,
    play: Callable[[Game, str | None], None],
    learn: Action,
    edit: Callable[[Recipe], None],
) -> tuple[list[Entry], Caption]:
    """Those three open a game, the lesson and the editor."""
    pupil = app.pupil
    newest: dict[str, tuple[Entry, Caption]] = {}  # of each kind, by the name of its file
    latest_game = pupil.games.latest()
    games = entries.of_games(pupil, play)
    if latest_game and latest_game[0] in games:
        name, game = latest_game
        newest[name] = games.pop(name), partial(_so_far, game)
    if app.hints and (step := pupil.lesson_step):
        caption = partial(say, "start.lesson", count=STEPS.index(step) + 1)
        newest[lesson_file.NAME] = _lesson(app, step, learn), caption
    if latest_board := app.edited_boards.stored.latest():
        name, recipe = latest_board
        newest[name] = _board(recipe, edit), partial(_edited, recipe.board)
    order = [*recent.names(pupil.store), *newest]
    found = [newest[name] for name in sorted(newest, key=order.index)]
    if held := pupil.held_game:
        found.insert(0, (_held(held, play), partial(_so_far, held)))
    listed = [*(entry for entry, _ in found), *games.values()]
    if not found:
        return listed, lambda: ""
    _, first_caption = found[0]
    return listed, first_caption


def _so_far(game: Game) -> str:
    telling = telling_of(game.board)
    return telling.tell("start.so_far", size=telling.size(), square=game.square)


def _edited(board: Board) -> str:
    return say("start.edited", size=telling_of(board).size())


def _held(game: Game, play: Callable[[Game, str | None], None]) -> Entry:
    return Entry(
        lambda: (describe.summary(game.board, short=True), _so_far(game)),
        partial(game.scene, game.ply),
        partial(play, game, None),
    )


def _lesson(app: App, step: LessonStep, learn: Action) -> Entry:
    def scene() -> Scene | None:
        board, _ = app.pupil.lesson.attempt(step) or (step.board, None)
        return Scene(board, board.start) if isinstance(board, Board) else None  # not drawn yet

    return Entry(lambda: (say("button.go_on"), step.say("name")), scene, learn)


def _board(recipe: Recipe, edit: Callable[[Recipe], None]) -> Entry:
    return Entry(
        lambda: (describe.summary(recipe.board, short=True), say("more.edited")),
        lambda: Scene(recipe.board, recipe.board.start),
        partial(edit, recipe),
    )
