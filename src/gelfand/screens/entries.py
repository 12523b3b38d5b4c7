"""What the lists say and show of an unfinished game, a board from the editor and a board file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from gelfand.coach import challenges
from gelfand.game import describe, telling
from gelfand.game.next_game import Recipe
from gelfand.game.scene import Scene
from gelfand.game.state import PERSON, Game
from gelfand.screens.picker import Entry
from gelfand.screens.preview import Preview
from gelfand.storage import boards, recipes, saves
from gelfand.storage.file_set import FileSet, Listed
from gelfand.storage.folder import Document
from gelfand.text.catalogue import say
from gelfand.text.errors import BadInput, printable

T = TypeVar("T")


def of_games(games: FileSet[Game], resume: Callable[[Game, str], None]) -> list[Entry]:
    def show(game: Game) -> Scene:
        return game.scene(game.ply).with_notes(game.notes)

    return [_stored(games, each, _game_words, show, resume) for each in games.listing()]


def of_boards(edited: FileSet[Recipe], preview: Preview) -> list[Entry]:
    """The person's files, and then the boards that the editor has stored."""

    def show(recipe: Recipe) -> Scene:
        return Scene(recipe.board, recipe.board.start)

    def take_up(recipe: Recipe, name: str) -> None:
        preview.next_game.take_up(recipe)

    files = [_file(path, preview) for path in boards.saved_boards()]
    return files + [
        _stored(edited, each, _recipe_words, show, take_up) for each in edited.listing()
    ]


def _file(path: Path, preview: Preview) -> Entry:
    def show() -> Scene:
        board, _ = boards.playable(str(path), preview.next_game.board)
        return Scene(board, board.start)

    words = printable(path.name), say("more.file")
    return Entry(path, lambda: words, show, partial(preview.load, str(path)))


def _stored(
    files: FileSet[T],
    listed: Listed,
    words_for: Callable[[Document], tuple[str, str]],
    show: Callable[[T], Scene],
    take_up: Callable[[T, str], None],
) -> Entry:
    def words() -> tuple[str, str]:
        try:
            return words_for(listed.contents)
        except ValueError:
            return listed.name, say("error.damaged")

    def scene() -> Scene:
        thing = files.open(listed.name)
        if thing is None:
            raise BadInput("damaged")
        return show(thing)

    def open_it() -> None:
        if (thing := files.open(listed.name)) is not None:
            take_up(thing, listed.name)

    return Entry(files.folder.path / listed.name, words, scene, open_it)


def _game_words(document: Document) -> tuple[str, str]:
    glance = saves.glance_at(document)
    first, second = glance.seats
    if first == second == PERSON:
        players = say("list.two_people")
    elif PERSON not in glance.seats:
        players = say("seat.watch")
    elif first == PERSON:
        players = say("list.you_first", level=say(f"seat.{second}"))
    else:
        players = say("list.you_second", level=say(f"seat.{first}"))
    so_far = telling.tell(glance.board, "list.so_far", count=glance.moves, square=glance.square)
    is_challenge = challenges.exists(glance.challenge)
    label = challenges.title(glance.challenge) if is_challenge else describe.label(glance.board)
    return label, f"{players} · {so_far}"


def _recipe_words(document: Document) -> tuple[str, str]:
    """Scattering a large board is slow, so its walls are told by their share."""
    recipe = recipes.from_document(document)
    label = describe.label(recipe._replace(percent=0).board)
    shuffled = say("list.shuffled", percent=recipe.percent)
    return label, shuffled if recipe.percent else say("more.edited")
