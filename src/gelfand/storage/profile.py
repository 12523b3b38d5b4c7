"""Every window shares the settings, so each writes only those that it has changed."""

from typing import Any, NamedTuple

from gelfand.storage.folder import Document, field
from gelfand.storage.store import Store
from gelfand.support.limits import MOST_COPIES

SETTINGS = "settings.json"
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
    ask_first: bool = False  # whether Watch it solve puts each position to the class
    paper: str = PAPER_NAMES[0]  # the Print screen sets this and the next two
    pupils: int = 1
    plain_task: bool = False
    fullscreen: bool = False


def _parse_settings(document: Document) -> Settings:
    defaults = Settings()._asdict()
    whole = defaults | document
    values = {key: field(whole, key, type(default)) for key, default in defaults.items()}
    if values["theme"] not in THEME_NAMES:
        raise ValueError("theme")
    if values["paper"] not in PAPER_NAMES or not 1 <= values["pupils"] <= MOST_COPIES:
        raise ValueError("print")
    return Settings(**values)


class Profile:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.settings = store.read(SETTINGS, _parse_settings) or Settings()

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        usual = Settings()._asdict()
        self._store.change(SETTINGS, _parse_settings, lambda stored: usual | stored | changes)
