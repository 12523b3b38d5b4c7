"""What all the screens share: the time, the dice, what is remembered, and which is on top."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from gelfand import Board
from gelfand.coach.progress import Progress
from gelfand.game.draft import Design
from gelfand.game.notes import Notes
from gelfand.game.session import Session
from gelfand.game.state import Game
from gelfand.screens.base import Screen
from gelfand.storage.folder import Folder
from gelfand.storage.profile import Profile, Settings
from gelfand.storage.saves import saved_games
from gelfand.storage.shelf import Slot
from gelfand.storage.sketches import saved_sketches
from gelfand.text import catalogue
from gelfand.text.catalogue import Phrase
from gelfand.view.inputs import NOWHERE
from gelfand.view.sound import Speaker
from gelfand.view.theme import THEMES, Theme

if TYPE_CHECKING:
    from gelfand.coach.tasks import Task

NOTICE_SECONDS = 5  # until a click or a key may clear a notice, so that it can be read
MOST_NOTICES = 3


class App:
    def __init__(self, rng: Random, home: Path, hints: bool = True, language: str = "") -> None:
        self.rng = rng
        self.hints_forbidden = not hints  # by a flag, which no switch undoes
        self.now = 0.0  # seconds, set by the loop
        self.pointer = NOWHERE
        self.running = True
        self.fullscreen = False
        self.stale = True  # the window no longer shows the truth
        self.stirred = False  # only something on the board has moved
        self.speaker = Speaker()
        self.notices: list[Phrase] = []
        self.helped: set[str] = set()  # the challenges that help has been taken on, until won
        self.to_challenges: Callable[[], None] = (
            self.home
        )  # from anywhere. The start screen sets it
        self.tries: dict[str, Task] = {}  # at the lesson's steps, kept while another is looked at
        self._notes: dict[Board, Notes] = {}
        self._told_at = 0.0
        self._stack: list[Screen] = []
        folder = Folder(home, self.tell)
        self.profile = Profile(folder)
        self.saves, self.sketches = saved_games(folder), saved_sketches(folder)
        self.sketch_slots: dict[int, Slot[Design]] = {}
        if (language := language or self.settings.language) in catalogue.languages():
            catalogue.speak(language)

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def progress(self) -> Progress:
        return self.profile.progress

    @property
    def hints(self) -> bool:
        """Off for a class that is to find the answer alone."""
        return self.settings.hints and not self.hints_forbidden

    @property
    def theme(self) -> Theme:
        return THEMES[self.settings.theme]

    def session(self, game: Game) -> Session:
        return Session(game, lambda: self.now, self.settings.animation)

    def notes(self, board: Board, own: Notes | None = None) -> Notes:
        """A board's pencil marks, which last until the program closes. A game may bring its own."""
        if own and own.marked:
            self._notes[board] = own
        elif board not in self._notes:
            self._notes = {b: n for b, n in self._notes.items() if n.marked} | {board: Notes()}
        return self._notes[board]

    def forget_pupil(self) -> bool:
        """Say whether the files are erased too."""
        self.helped, self._notes, self.tries = set(), {}, {}
        return self.profile.reset_progress() & self.saves.forget()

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

    def tell(self, notice: Phrase) -> None:
        """Show a notice over whichever screen is up, in place of all but those about lost data."""
        others = [n for n in self.notices if n.key.startswith("storage.")]
        self.notices = [*others, notice][-MOST_NOTICES:]
        self._told_at, self.stale = self.now, True

    def dismiss_notices(self) -> None:
        if self.now - self._told_at > NOTICE_SECONDS:
            self.notices = []

    # The screens are a stack, with the start screen at the bottom.

    @property
    def screen(self) -> Screen:
        return self._stack[-1]

    def open(self, screen: Screen) -> None:
        self._stack.append(screen)
        self._turn()

    def back(self) -> None:
        if len(self._stack) > 1:
            self._stack.pop().closed()
            self._turn()
        else:
            self.screen.focus = ""  # so that Enter is Play

    def home(self) -> None:
        """Back to the start screen."""
        self.close_all()
        self.screen.focus = ""
        self._turn()

    def close_all(self) -> None:
        while len(self._stack) > 1:
            self._stack.pop().closed()

    def _turn(self) -> None:
        self.stale = True
        self.profile.refresh()
        self.screen.pointer = self.pointer
        self.screen.offer(lambda part: part.shown())
