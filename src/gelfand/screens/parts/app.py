"""Every screen is handed the `App`, which holds the time, the randomness and the stored data."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from gelfand.draw.window.inputs import NOWHERE
from gelfand.draw.window.sound import Speaker
from gelfand.draw.window.theme import THEMES, Theme
from gelfand.match.match import Match
from gelfand.match.pencil import Pencil
from gelfand.match.session import Session
from gelfand.screens.parts.navigation import Navigation
from gelfand.screens.parts.notices import Notices
from gelfand.storage.boards import boards_folder
from gelfand.storage.files import clear_old_drafts
from gelfand.storage.folder import Folder
from gelfand.storage.profile import Profile, Settings
from gelfand.storage.pupil import Pupil
from gelfand.storage.recipes import EditedBoards
from gelfand.storage.store import Store
from gelfand.support import catalogue

if TYPE_CHECKING:
    from gelfand.coach.sheets import Exercise
    from gelfand.screens.menus import Menus

RETRY_SECONDS = 2


class App:
    menus: "Menus"
    has_menus = False  # a window for a script's one game has none

    def __init__(self, rng: Random, home: Path, hints: bool = True, language: str = "") -> None:
        self.rng = rng
        self.hints_forbidden = not hints  # by a flag, which no switch undoes
        self.now = 0.0  # seconds, set by the loop
        self.pointer = NOWHERE
        self.needs_layout = True  # whether anything has changed since the screen was laid out
        self.speaker = Speaker()
        self.screens = Navigation(self._screen_changed)
        self.notices = Notices(self.clock, self.redraw)
        folder = Folder(home, self.notices.tell)
        self._store = Store(folder)  # for what outlasts a pupil
        self._retry_at = 0.0
        for place in home, boards_folder():
            clear_old_drafts(place)
        self.profile = Profile(self._store)
        self.pupil = Pupil(folder)
        self.edited_boards = EditedBoards(self._store, self.clock)
        self.problem_set: list[Exercise] = []  # the games that are to be printed on one sheet
        language = language or self.settings.language
        if language in catalogue.languages():
            catalogue.speak(language)

    def clock(self) -> float:
        return self.now

    def redraw(self) -> None:
        """Ask the loop to lay the screen out again, and draw it."""
        self.needs_layout = True

    def store_games_for_this_run_only(self) -> None:
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)  # it goes when the app does
        self.pupil = Pupil(Folder(Path(self._scratch.name), self.notices.tell))

    def store_what_is_due(self) -> None:
        """Store what is due, and now and then retry what could not be written."""
        self.edited_boards.store_if_due()
        if self.now > self._retry_at:
            self._retry_at = self.now + RETRY_SECONDS
            self._store.save()
            self.pupil.store.save()

    def store_everything(self) -> None:
        """Store everything that is still unwritten, as the window closes."""
        self.edited_boards.store()
        self._store.save(insist=True)
        self.pupil.store.save(insist=True)

    def follow_a_reset(self) -> bool:
        """Go to the start screen if another window has erased the pupil's work, and say if so."""
        was_reset = self.pupil.follow_a_reset()
        if was_reset:
            self.screens.home()
            self.notices.tell(catalogue.Phrase("settings.erased"))
        return was_reset

    def _screen_changed(self) -> None:
        self.redraw()
        self.edited_boards.store()
        self.pupil.read()
        self.screens.top.pointer = self.pointer

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def hints(self) -> bool:
        """Whether hints are allowed. A teacher may turn them off for a class."""
        return self.settings.hints and not self.hints_forbidden

    @property
    def theme(self) -> Theme:
        return THEMES[self.settings.theme]

    def session(self, match: Match, pencil: Pencil) -> Session:
        return Session(match, pencil, self.clock, self.settings.animation)

    def set_language(self, code: str) -> None:
        catalogue.speak(code)
        self.profile.change(language=code)

    def toggle_sound(self) -> None:
        self.profile.change(sound=not self.settings.sound)

    @property
    def fullscreen(self) -> bool:
        return self.settings.fullscreen

    def toggle_fullscreen(self) -> None:
        self.profile.change(fullscreen=not self.fullscreen)

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.speaker.play(name)
