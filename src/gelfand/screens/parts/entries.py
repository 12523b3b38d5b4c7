"""An entry is a line of a list: an unfinished game, a stored board or a board file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from gelfand.board import Board
from gelfand.coach import challenges
from gelfand.draw.window.widgets import Action
from gelfand.match.match import PERSON, Match
from gelfand.match.scene import Scene
from gelfand.match.setup.next_game import Recipe
from gelfand.notation import describe
from gelfand.notation.choose import notation_of
from gelfand.screens.parts.app import App
from gelfand.screens.parts.preview import Preview
from gelfand.screens.parts.waiting import is_explored, once_explored
from gelfand.storage import boards, recipes
from gelfand.storage.documents import board_in
from gelfand.storage.file_set import FileSet, ListedFile
from gelfand.storage.files import delete, write_files
from gelfand.storage.folder import Document
from gelfand.storage.games import Unfinished
from gelfand.storage.pupil import Pupil
from gelfand.support.catalogue import say
from gelfand.support.errors import BadInput, printable

T = TypeVar("T")


class Entry(NamedTuple):
    """An entry's file is not opened until it is shown, so that a long list opens at once."""

    words: Callable[[], tuple[str, str]]  # its label and its caption
    scene: Callable[[], Scene | None]  # may raise BadInput
    open: Action
    delete: Callable[[], Action] | None = None  # returns what undoes it. Both may raise a Problem


def resume(app: App, games: list[Unfinished], play: Callable[[Match], None]) -> bool:
    """Play on with the first of those games that is not damaged, and say whether there is one."""
    for stored in games:
        summary = stored.summary()
        if summary and not is_explored(summary.game):
            once_explored(app, summary.game, partial(resume, app, games, play))
            return True
        if match := stored.open():
            play(match)
            return True
    return False


def of_games(app: App, games: list[Unfinished], play: Callable[[Match], None]) -> list[Entry]:
    def show(stored: Unfinished) -> Scene | None:
        summary = stored.summary()
        if summary and not is_explored(summary.game):
            return None
        match = stored.open()
        if match is None:
            raise BadInput("damaged")
        pencil = app.pupil.pencil(match.game)
        pencil.used = match.pencilled
        return match.scene(match.ply).with_marks(pencil.marks)

    return [
        Entry(
            partial(_game_words, game),
            partial(show, game),
            partial(resume, app, [game], play),
            game.delete,
        )
        for game in games
    ]


def of_boards(edited: FileSet[Recipe], pupil: Pupil, preview: Preview) -> list[Entry]:
    """List the person's files, the boards that the editor has stored, and others with marks."""

    def show(board: Board) -> Scene:
        return Scene(board, board.start).with_marks(pupil.pencil(board).marks)

    def delete_both(recipe: ListedFile, marks: ListedFile) -> Action:
        undoings = edited.delete(recipe.name), pupil.marked_boards.erase_marks(marks.name)
        return lambda: [undo() for undo in undoings]

    found = [_file(path, preview) for path in boards.saved_boards()]
    marked = {each.name: each for each in pupil.marked_boards.custom_boards()}
    for listed in edited.listing():
        entry = _stored(
            edited, listed, _recipe_words, lambda recipe: show(recipe.game), preview.open_recipe
        )
        if its_marks := marked.pop(str(listed.contents.get("marks")), None):
            entry = entry._replace(delete=partial(delete_both, listed, its_marks))
        found.append(entry)
    for listed in marked.values():
        entry = _stored(pupil.marked_boards, listed, _marked_words, show, preview.open_board)
        found.append(entry._replace(delete=partial(pupil.marked_boards.erase_marks, listed.name)))
    return found


def _file(path: Path, preview: Preview) -> Entry:
    def show() -> Scene:
        board, _ = boards.playable(str(path), preview.next_game)
        return Scene(board, board.start)

    def delete_it() -> Action:
        return partial(write_files, {path: delete(path)})

    words = printable(path.name), say("more.file")
    return Entry(lambda: words, show, partial(preview.load, str(path)), delete_it)


def _stored(
    files: FileSet[T],
    listed: ListedFile,
    words_for: Callable[[Document], tuple[str, str]],
    show: Callable[[T], Scene],
    use: Callable[[T], object],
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
            use(thing)

    return Entry(words, scene, open_it, partial(files.delete, listed.name))


def _game_words(game: Unfinished) -> tuple[str, str]:
    summary = game.summary()
    if summary is None:
        return game.name, say("error.damaged")
    first, second = summary.seats
    if first == second == PERSON:
        players = say("list.two_people")
    elif PERSON not in summary.seats:
        players = say("seat.watch")
    elif first == PERSON:
        players = say("list.you_first", level=say(f"seat.{second}"))
    else:
        players = say("list.you_second", level=say(f"seat.{first}"))
    notation = notation_of(summary.game)
    so_far = notation.tell("list.so_far", count=summary.moves, position=summary.position)
    is_challenge = challenges.exists(summary.challenge)
    label = (
        challenges.title(summary.challenge)
        if is_challenge
        else describe.summary(summary.game, short=True)
    )
    return label, f"{players} · {so_far}"


def _marked_words(document: Document) -> tuple[str, str]:
    return describe.summary(board_in(document), short=True), say("more.marked")


def _recipe_words(document: Document) -> tuple[str, str]:
    """Return a label and a caption. They give the share of walls, since scattering is slow."""
    recipe = recipes.from_document(document)
    label = describe.summary(recipe.without_scattered_walls().game, short=True)
    shuffled = say("list.shuffled", percent=recipe.percent)
    return label, shuffled if recipe.percent else say("more.edited")
