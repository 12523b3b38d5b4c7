"""All that belongs to the person at the window, and is cleared for the next one."""

from gelfand.board import Board
from gelfand.coach import challenges
from gelfand.coach.progress import Progress
from gelfand.game.help import Help
from gelfand.game.notes import Mark, Notes
from gelfand.game.state import Game
from gelfand.storage.folder import Folder
from gelfand.storage.lesson_file import LessonFile
from gelfand.storage.marks import StoredMarks
from gelfand.storage.profile import Profile
from gelfand.storage.saves import saved_games


class Pupil:
    def __init__(self, folder: Folder, profile: Profile) -> None:
        self._profile = profile
        self.games = saved_games(folder)
        self.lesson = LessonFile(folder)
        self.marks = StoredMarks(folder)
        self._help: dict[str, Help] = {}

    @property
    def progress(self) -> Progress:
        return self._profile.progress

    def achieve(self, done: Progress) -> None:
        self._profile.achieve(done)

    def notes(self, board: Board) -> Notes:
        return self.marks.on(board)

    def help_with(self, challenge: str) -> Help:
        """The help taken on a challenge, which includes having had its board's marks checked."""
        so_far = self._help.setdefault(challenge, Help())
        found = challenges.find(challenge)
        if found and self.notes(found.board).checked:
            so_far.take()
        return so_far

    def medal_at_stake(self, challenge: str) -> bool:
        """Whether taking help now would cost that challenge's medal."""
        return challenge not in self.progress.medals and not self.help_with(challenge).taken

    def take_up(self, game: Game) -> None:
        """Give a game its board's marks, with any that it brings, and the help taken so far."""
        notes = self.notes(game.board)
        if game.notes.marked:
            notes.put_away = False
        if not game.notes.is_a_copy:
            notes.put(Mark.STAR, game.notes.stars - notes.marked)
            notes.put(Mark.CROSS, game.notes.crosses - notes.marked)
        game.notes = notes
        if game.challenge:
            so_far = self.help_with(game.challenge)
            so_far.taken |= game.help.taken
            game.help = so_far

    def forget(self) -> bool:
        """Clear the way for the next pupil, and say whether the files are erased too."""
        self._help.clear()
        erased = [
            self._profile.reset_progress(),
            self.games.forget(),
            self.lesson.forget(),
            self.marks.forget(),
        ]
        return all(erased)
