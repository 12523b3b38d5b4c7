"""All that belongs to the person at the window, and is cleared for the next one."""

from gelfand.board import Board
from gelfand.coach.progress import Progress
from gelfand.game.help import Help
from gelfand.game.notes import Notes
from gelfand.game.state import Game
from gelfand.storage.folder import Folder
from gelfand.storage.lesson_file import LessonFile
from gelfand.storage.profile import Profile
from gelfand.storage.saves import saved_games


class Pupil:
    def __init__(self, folder: Folder, profile: Profile) -> None:
        self._profile = profile
        self.games = saved_games(folder)
        self.lesson = LessonFile(folder)
        self._notes: dict[Board, Notes] = {}
        self._help: dict[str, Help] = {}

    @property
    def progress(self) -> Progress:
        return self._profile.progress

    def achieve(self, done: Progress) -> None:
        self._profile.achieve(done)

    def notes(self, board: Board) -> Notes:
        """A board's pencil marks, which last until the program closes."""
        if board not in self._notes:
            self._notes = {each: notes for each, notes in self._notes.items() if notes.marked}
            self._notes[board] = Notes()
        return self._notes[board]

    def help_with(self, challenge: str) -> Help:
        return self._help.setdefault(challenge, Help())

    def medal_at_stake(self, challenge: str) -> bool:
        """Whether taking help now would cost that challenge's medal."""
        return challenge not in self.progress.medals and not self.help_with(challenge).taken

    def take_up(self, game: Game) -> None:
        """Give a game the marks of its board, unless it brings some, and the help taken so far."""
        if game.notes.marked:
            self._notes[game.board] = game.notes
        game.notes = self.notes(game.board)
        if game.challenge:
            so_far = self.help_with(game.challenge)
            so_far.taken |= game.help.taken
            game.help = so_far

    def forget(self) -> bool:
        """Clear the way for the next pupil, and say whether the files are erased too."""
        self._notes.clear()
        self._help.clear()
        progress_erased = self._profile.reset_progress()
        games_erased = self.games.forget()
        lesson_erased = self.lesson.forget()
        return progress_erased and games_erased and lesson_erased
