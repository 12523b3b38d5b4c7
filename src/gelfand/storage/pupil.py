"""A pupil's progress, games and marks are kept together, and cleared for the next pupil."""

from contextlib import suppress
from typing import TYPE_CHECKING

from gelfand.coach.progress import Progress
from gelfand.game import Rules
from gelfand.games.board_facts import CLASSIC_BOARD
from gelfand.match.marks import MarkHistory
from gelfand.match.match import Help, Match
from gelfand.match.pencil import Pencil
from gelfand.storage import lesson_file, marks, recent
from gelfand.storage.documents import SCRIPT_PREFIX
from gelfand.storage.folder import Document, Folder, LeftAlone, field, list_field
from gelfand.storage.games import UnfinishedGames
from gelfand.storage.store import Store

if TYPE_CHECKING:
    from gelfand.coach.tasks import LessonStep

PROGRESS = "progress.json"
NUMBER = "pupil.json"  # counts the resets, so that every window notices one


def _progress_in(document: Document) -> Progress:
    document = {"shelf": [], "ideas": [], "shelf_medals": [], **document}  # new in 5 and 6
    return Progress(*(frozenset(list_field(document, key, str)) for key in Progress._fields))


def _number_in(document: Document) -> int:
    return field(document, "number", int)


class Pupil:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._begin(self._stored_number())
        self.games.all()  # reading an old game moves its marks to its board's file

    def _stored_number(self) -> int:
        with suppress(LeftAlone):
            return self._folder.read(NUMBER, _number_in) or 0
        return 0

    def _begin(self, number: int) -> None:
        """Open a new store for that pupil. Screens that hold the old store can no longer write."""
        self._number = number
        self.store = Store(self._folder, is_obsolete=lambda: self._stored_number() > number)
        self.games = UnfinishedGames(self.store)
        self.marked_boards = marks.MarkedBoards(self.store)
        self.lesson = lesson_file.LessonFile(self.store)
        self._ideas: lesson_file.LessonFile | None = None
        self._help: dict[str, Help] = {}
        self._mark_histories: dict[str, MarkHistory] = {}  # for marking outside any match
        self.read()

    def read(self) -> None:
        """Read the progress again, since another window may have added to it."""
        self.progress = self.store.read(PROGRESS, _progress_in) or Progress()
        self.lesson.read()

    def add_progress(self, done: Progress) -> None:
        """Add to the pupil's progress, and store it."""

        def add(document: Document) -> Document:
            progress = _progress_in(document).plus(done) if document else done
            return {key: sorted(names) for key, names in progress._asdict().items()}

        if self.progress.plus(done) != self.progress:
            self.progress = self.progress.plus(done)
            self.store.change(PROGRESS, _progress_in, add)

    @property
    def lesson_step(self) -> "LessonStep | None":
        """The step that Continue the lesson leads to, if there is one."""
        return self.lesson.step_to_continue(self.progress)

    def file_of(self, step: "LessonStep") -> lesson_file.LessonFile:
        """Return the file that keeps a step. The ideas have their own, which is read only now."""
        if not step.idea:
            return self.lesson
        self._ideas = self._ideas or lesson_file.LessonFile(self.store, lesson_file.IDEAS)
        return self._ideas

    def pencil(self, game: Rules, is_challenge: bool = False) -> Pencil:
        """Return a pencil on that game's marks. Old ones would spoil a new classic game."""
        mark_store = marks.BoardMarkStore(self.store, game, is_challenge)
        pencil = Pencil(game, mark_store, hide_old=game == CLASSIC_BOARD)
        pencil.use_history(self._mark_histories.setdefault(marks.file_name(game), MarkHistory()))
        return pencil

    def prepare(self, match: Match) -> Pencil:
        """Return a match's pencil, and tell the match of any help taken with its challenge."""
        if match.challenge:
            so_far = self._help.setdefault(match.challenge, Help())
            so_far.taken |= match.help.taken
            match.help = so_far
        pencil = self.pencil(match.game, bool(match.challenge))
        pencil.used = match.pencilled
        return pencil

    def medal_at_stake(self, challenge: str, pencil: Pencil) -> bool:
        """Say whether taking help now would cost that challenge's medal."""
        is_helped = self._help.get(challenge, Help()).taken or pencil.checked
        return challenge not in self.progress.medals and not is_helped

    def follow_a_reset(self) -> bool:
        """Start afresh if another window has reset for the next pupil, and say whether it has."""
        number = self._stored_number()
        was_reset = number > self._number
        if was_reset:
            self._begin(number)
        return was_reset

    def forget(self) -> bool:
        """Erase all of this pupil's work, and say whether its files could be erased too."""
        number = 1 + max(self._number, self._stored_number())
        self._begin(number)
        self.store.change(NUMBER, _number_in, lambda _: {"number": number})
        names = [each.name for each in self.games.all()]
        names += [each.name for each in self.marked_boards.listing()]
        names += self._folder.names(SCRIPT_PREFIX)
        for name in PROGRESS, lesson_file.NAME, lesson_file.IDEAS, recent.NAME, *names:
            self.store.remove(name)
        self.read()
        return self.store.save(insist=True)
