"""All that belongs to the person at the window, and is cleared for the next one."""

from collections.abc import Callable
from contextlib import suppress

from gelfand.coach.progress import Progress
from gelfand.coach.tasks import LessonStep
from gelfand.game import Rules
from gelfand.match.help import Help
from gelfand.match.marks import NO_MARKS
from gelfand.match.match import Match
from gelfand.match.pencil import Pencil
from gelfand.playable.survey import CLASSIC_BOARD
from gelfand.storage import lesson_file, marks, recent, saves, scripts
from gelfand.storage.documents import board_in, marks_in
from gelfand.storage.file_set import Listed
from gelfand.storage.folder import Document, Folder, LeftAlone, field, words_in
from gelfand.storage.store import Store

PROGRESS = "progress.json"
NUMBER = "pupil.json"  # counts the resets, by which a window knows that its pupil has gone


def _progress_in(document: Document) -> Progress:
    return Progress(*(frozenset(words_in(document, key)) for key in Progress._fields))


def _number_in(document: Document) -> int:
    return field(document, "number", int)


class Pupil:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._begin(self._stored_number())
        for match in self.games.listing():
            if "stars" in match.contents:
                with suppress(ValueError):  # which is told when the game is opened
                    self._take_the_marks_out_of(match)

    def _stored_number(self) -> int:
        with suppress(LeftAlone):
            return self._folder.read(NUMBER, _number_in) or 0
        return 0

    def _begin(self, number: int) -> None:
        """Start on another store. Screens that still hold the last one can write nothing more."""
        self._number = number
        self.store = Store(self._folder, is_void=lambda: self._stored_number() > number)
        self.games = saves.SavedGames(self.store)
        self.marked_boards = marks.MarkedBoards(self.store)
        self.lesson = lesson_file.LessonFile(self.store)
        self._help: dict[str, Help] = {}
        self.read()

    def read(self) -> None:
        """Take in what other windows have achieved."""
        self.progress = self.store.read(PROGRESS, _progress_in) or Progress()
        self.lesson.read()

    def achieve(self, done: Progress) -> None:
        def add(document: Document) -> Document:
            progress = _progress_in(document).plus(done) if document else done
            return {key: sorted(names) for key, names in progress._asdict().items()}

        if self.progress.plus(done) != self.progress:
            self.progress = self.progress.plus(done)
            self.store.change(PROGRESS, _progress_in, add)

    @property
    def lesson_step(self) -> LessonStep | None:
        """Where Continue the lesson leads, if anywhere."""
        return self.lesson.where_to_go_on(self.progress)

    def games_of(self, game: Rules) -> saves.SavedGames:
        """Return the unfinished matches of that game alone."""
        return saves.SavedGames(self.store, game)

    def pencil(self, game: Rules, is_challenge: bool = False) -> Pencil:
        """Return a pencil on that game's marks. Old ones would spoil a new classic game."""
        keeper = marks.BoardKeeper(self.store, game, is_challenge)
        return Pencil(game, keeper, hide_old=game == CLASSIC_BOARD)

    def saver(self, match: Match, saved_as: str | None) -> Callable[[Match], None]:
        """What keeps the games of one sitting."""
        games = self.games_of(match.game) if scripts.needs_its_script(match.game) else self.games
        return saves.GameSaver(games, match, saved_as).keep

    def take_up(self, match: Match) -> Pencil:
        """Give a game the help that has been taken with its challenge, and return its pencil."""
        if match.challenge:
            so_far = self._help.setdefault(match.challenge, Help())
            so_far.taken |= match.help.taken
            match.help = so_far
        pencil = self.pencil(match.game, bool(match.challenge))
        pencil.used = match.pencilled
        return pencil

    def medal_at_stake(self, challenge: str, pencil: Pencil) -> bool:
        """Whether taking help now would cost that challenge's medal."""
        is_helped = self._help.get(challenge, Help()).taken or pencil.checked
        return challenge not in self.progress.medals and not is_helped

    def _take_the_marks_out_of(self, match: Listed) -> None:
        """Games of versions 2 and 3 hold marks, which now live with their board alone."""
        game = board_in(match.contents)
        its_marks = marks_in(match.contents, game)
        name = marks.file_name(game)
        is_only_a_copy = match.version == 3 and (self._folder.path / name).exists()
        if its_marks != NO_MARKS and not is_only_a_copy:
            keeper = marks.BoardKeeper(self.store, game, bool(match.contents.get("challenge")))
            stored, _ = keeper.read()
            keeper.write(stored, its_marks.under(stored))
        if self.store.is_saved(name):
            self.store.change(match.name, dict, saves.without_marks)

    def follow_a_reset(self) -> bool:
        """Say whether another window has cleared the way for the next pupil, and if so follow."""
        number = self._stored_number()
        was_reset = number > self._number
        if was_reset:
            self._begin(number)
        return was_reset

    def forget(self) -> bool:
        """Clear the way for the next pupil, and say whether the files are erased too."""
        number = 1 + max(self._number, self._stored_number())
        self._begin(number)
        self.store.change(NUMBER, _number_in, lambda _: {"number": number})
        listed = self.games.listing() + self.marked_boards.listing()
        names = [*(each.name for each in listed), *self._folder.stamps(scripts.EVERY_FILE)]
        for name in PROGRESS, lesson_file.NAME, recent.NAME, *names:
            self.store.remove(name)
        self.read()
        return self.store.save(insist=True)
