"""What every screen is handed: the time, the dice, and the owners of what screens share."""

from pathlib import Path
from random import Random

from gelfand.game.session import Session
from gelfand.game.state import Game
from gelfand.screens.navigation import Navigation
from gelfand.screens.notices import Notices
from gelfand.storage.folder import Folder
from gelfand.storage.profile import Profile, Settings
from gelfand.storage.pupil import Pupil
from gelfand.storage.recipes import EditedBoards
from gelfand.text import catalogue
from gelfand.view.inputs import NOWHERE
from gelfand.view.sound import Speaker
from gelfand.view.theme import THEMES, Theme


class App:
    def __init__(self, rng: Random, home: Path, hints: bool = True, language: str = "") -> None:
        self.rng = rng
        self.hints_forbidden = not hints  # by a flag, which no switch undoes
        self.now = 0.0  # seconds, set by the loop
        self.pointer = NOWHERE
        self.fullscreen = False
        self.needs_layout = True  # whether the window no longer shows the truth
        self.speaker = Speaker()
        self.screens = Navigation(self._turned)
        self.notices = Notices(self.clock, self.redraw)
        folder = Folder(home, self.notices.tell)
        self.profile = Profile(folder)
        self.pupil = Pupil(folder, self.profile)
        self.edited_boards = EditedBoards(folder)
        language = language or self.settings.language
        if language in catalogue.languages():
            catalogue.speak(language)

    def clock(self) -> float:
        return self.now

    def redraw(self) -> None:
        """Ask the loop to lay the screen out again, and draw it."""
        self.needs_layout = True

    def _turned(self) -> None:
        self.redraw()
        self.profile.refresh()
        self.screens.top.pointer = self.pointer

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def hints(self) -> bool:
        """Whether hints are allowed. They are off for a class that is to find the answer alone."""
        return self.settings.hints and not self.hints_forbidden

    @property
    def theme(self) -> Theme:
        return THEMES[self.settings.theme]

    def session(self, game: Game) -> Session:
        return Session(game, self.clock, self.settings.animation)

    def set_language(self, code: str) -> None:
        catalogue.speak(code)
        self.profile.change(language=code)

    def toggle_sound(self) -> None:
        self.profile.change(sound=not self.settings.sound)

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.speaker.play(name)
