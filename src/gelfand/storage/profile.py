"""Settings and progress. Every window shares them, so each writes only what it has changed."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from gelfand.coach.progress import Progress
from gelfand.coach.sheets import MOST_COPIES
from gelfand.storage.folder import Document, Folder, LeftAlone, field, words_in

T = TypeVar("T")

SETTINGS = "settings.json"
PROGRESS = "progress.json"
THEME_NAMES = "dark", "light"
PAPER_NAMES = "a4", "letter"


class Settings(NamedTuple):
    width: int = 0  # of the window. 0 until it is resized
    height: int = 0
    language: str = ""  # the system's, until one is chosen
    theme: str = THEME_NAMES[0]
    sound: bool = True
    animation: bool = True
    hints: bool = True
    ask_first: bool = False  # whether Watch it solve puts each square to the class
    paper: str = PAPER_NAMES[0]  # these three are Print's
    pupils: int = 1
    plain_task: bool = False


def _parse_settings(document: Document) -> Settings:
    defaults = Settings()._asdict()
    whole = defaults | document
    values = {key: field(whole, key, type(default)) for key, default in defaults.items()}
    if values["theme"] not in THEME_NAMES:
        raise ValueError("theme")
    if values["paper"] not in PAPER_NAMES or not 1 <= values["pupils"] <= MOST_COPIES:
        raise ValueError("print")
    return Settings(**values)


def _parse_progress(document: Document) -> Progress:
    name_sets = [frozenset(words_in(document, key)) for key in Progress._fields]
    return Progress(*name_sets)


def _progress_document(progress: Progress) -> Document:
    return {key: sorted(names) for key, names in progress._asdict().items()}


class Profile:
    """A person's settings and progress.

    A change that cannot be written holds for this run, and is tried again by `save_the_rest`.
    """

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.settings = Settings()
        self.progress = Progress()
        self._unsaved_settings: dict[str, Any] = {}
        self._unsaved_progress = Progress()
        self._unsaved_reset = False
        with suppress(LeftAlone):
            self.settings = folder.read(SETTINGS, _parse_settings) or Settings()
        self.refresh()

    def refresh(self) -> None:
        """Take in what other windows have achieved."""
        with suppress(LeftAlone):
            self.progress = self._merged(self._folder.read(PROGRESS, _parse_progress))

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        self._unsaved_settings |= changes
        self._save_settings()

    def _save_settings(self, insist: bool = False) -> None:
        def document(stored: Settings | None) -> Document:
            return (stored or Settings())._asdict() | self._unsaved_settings

        if self._update(SETTINGS, _parse_settings, document, insist):
            self._unsaved_settings = {}

    def achieve(self, done: Progress) -> None:
        more = self.progress.plus(done)
        if more != self.progress:
            self.progress = more
            self._unsaved_progress = self._unsaved_progress.plus(done)
            self._save_progress()

    def reset_progress(self) -> bool:
        """Forget all progress, and say whether the file could be reset too."""
        self.progress = self._unsaved_progress = Progress()
        self._unsaved_reset = True
        self._save_progress(insist=True)
        return not self._unsaved_reset

    def save_the_rest(self, insist: bool = False) -> None:
        """Try again to write whatever could not be written before."""
        if self._unsaved_settings:
            self._save_settings(insist)
        if self._unsaved_reset or any(self._unsaved_progress):
            self._save_progress(insist)

    def _merged(self, stored: Progress | None) -> Progress:
        if stored is None or self._unsaved_reset:  # then all that this window knows is unsaved
            self._unsaved_progress = self.progress
            return self.progress
        return stored.plus(self._unsaved_progress)

    def _save_progress(self, insist: bool = False) -> None:
        def document(stored: Progress | None) -> Document:
            return _progress_document(self._merged(stored))

        if self._update(PROGRESS, _parse_progress, document, insist):
            self._unsaved_progress = Progress()
            self._unsaved_reset = False

    def _update(
        self,
        name: str,
        parse: Callable[[Document], T],
        document: Callable[[T | None], Document],
        insist: bool,
    ) -> bool:
        """Read a file and rewrite it under one lock, and say whether it was written."""
        try:
            with self._folder.locked(insist):
                stored = self._folder.read(name, parse)
                return self._folder.write(name, document(stored))
        except (LeftAlone, TimeoutError):
            pass
        except OSError as error:
            self._folder.failed(error)
        return False
