"""What the lists say and show of an unfinished game, a stored board and a board file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from gelfand.board import Board
from gelfand.coach import challenges
from gelfand.match.match import PERSON, Match
from gelfand.match.scene import Scene
from gelfand.screens.parts.preview import Preview
from gelfand.setup.next_game import Recipe
from gelfand.storage import boards, recipes, saves
from gelfand.storage.documents import board_in
from gelfand.storage.file_set import FileSet, Listed
from gelfand.storage.files import delete, deliver
from gelfand.storage.folder import Document
from gelfand.storage.pupil import Pupil
from gelfand.text.catalogue import say
from gelfand.text.errors import BadInput, printable
from gelfand.view.widgets import Action
from gelfand.words import describe
from gelfand.words.choose import tell

T = TypeVar("T")


class Entry(NamedTuple):
    """A file. Nothing is made of it until it is on show, so that a long list opens at once."""

    words: Callable[[], tuple[str, str]]  # its label and its caption
    scene: Callable[[], Scene | None]  # may raise BadInput
    open: Action
    delete: Callable[[], Action] | None = None  # returns what undoes it. Both may raise a Problem


def of_games(
    pupil: Pupil, games: saves.SavedGames, resume: Callable[[Match, str], None]
) -> dict[str, Entry]:
    """By the names of their files."""

    def show(match: Match) -> Scene:
        pencil = pupil.pencil(match.game)
        pencil.used = match.pencilled
        return match.scene(match.ply).with_marks(pencil.marks)

    words = partial(_game_words, games)
    return {each.name: _stored(games, each, words, show, resume) for each in games.listing()}


def of_boards(edited: FileSet[Recipe], pupil: Pupil, preview: Preview) -> list[Entry]:
    """The person's files, the boards that the editor has stored, and any others with marks."""

    def show(board: Board) -> Scene:
        return Scene(board, board.start).with_marks(pupil.pencil(board).marks)

    def delete_both(recipe: Listed, marks: Listed) -> Action:
        undoings = edited.delete(recipe), pupil.marked_boards.rub_out(marks.name)
        return lambda: [undo() for undo in undoings]

    found = [_file(path, preview) for path in boards.saved_boards()]
    marked = {each.name: each for each in pupil.marked_boards.out_of_the_way()}
    for listed in edited.listing():
        entry = _stored(
            edited,
            listed,
            _recipe_words,
            lambda recipe: show(recipe.game),
            lambda recipe, _: preview.next_game.load(recipe),
        )
        if its_marks := marked.pop(str(listed.contents.get("marks")), None):
            entry = entry._replace(delete=partial(delete_both, listed, its_marks))
        found.append(entry)
    for listed in marked.values():
        entry = _stored(
            pupil.marked_boards,
            listed,
            _marked_words,
            show,
            lambda board, _: preview.next_game.set_up(board),
        )
        found.append(entry._replace(delete=partial(pupil.marked_boards.rub_out, listed.name)))
    return found


def _file(path: Path, preview: Preview) -> Entry:
    def show() -> Scene:
        board, _ = boards.playable(str(path), preview.next_game)
        return Scene(board, board.start)

    def delete_it() -> Action:
        return partial(deliver, {path: delete(path)})

    words = printable(path.name), say("more.file")
    return Entry(lambda: words, show, partial(preview.load, str(path)), delete_it)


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

    return Entry(words, scene, open_it, partial(files.delete, listed))


def _game_words(games: saves.SavedGames, document: Document) -> tuple[str, str]:
    glance = games.glance_at(document)
    first, second = glance.seats
    if first == second == PERSON:
        players = say("list.two_people")
    elif PERSON not in glance.seats:
        players = say("seat.watch")
    elif first == PERSON:
        players = say("list.you_first", level=say(f"seat.{second}"))
    else:
        players = say("list.you_second", level=say(f"seat.{first}"))
    so_far = tell(glance.game, "list.so_far", count=glance.moves, position=glance.position)
    is_challenge = challenges.exists(glance.challenge)
    label = (
        challenges.title(glance.challenge)
        if is_challenge
        else describe.summary(glance.game, short=True)
    )
    return label, f"{players} · {so_far}"


def _marked_words(document: Document) -> tuple[str, str]:
    return describe.summary(board_in(document), short=True), say("more.marked")


def _recipe_words(document: Document) -> tuple[str, str]:
    """Scattering a large board is slow, so its walls are told by their share."""
    recipe = recipes.from_document(document)
    label = describe.summary(recipe.without_scattered_walls().game, short=True)
    shuffled = say("list.shuffled", percent=recipe.percent)
    return label, shuffled if recipe.percent else say("more.edited")
