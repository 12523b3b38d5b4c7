"""Every stored file changes in one way: it is read, changed and written under the lock."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from gelfand.storage.folder import Document, Folder, LeftAlone

T = TypeVar("T")

Change = Callable[[Document], Document]  # an empty document stands for no file


class Store:
    """A store holds a window's files as it last saw them, with the changes not yet written.

    A change that cannot be written holds for this run, and `save` tries it again. If a file is
    damaged or has gone, what the window holds takes its place.
    """

    def __init__(self, folder: Folder, is_obsolete: Callable[[], bool] = lambda: False) -> None:
        """Open a folder. Nothing more is written once `is_obsolete` returns True."""
        self.folder = folder
        self._is_obsolete = is_obsolete
        self._held: dict[str, Document] = {}
        self._waiting: dict[str, list[Change]] = {}
        self._after: dict[str, str] = {}  # by name, a file that must be written first
        self._parsers: dict[str, Callable[[Document], object]] = {}

    def read(self, name: str, parse: Callable[[Document], T]) -> T | None:
        """Return what `parse` makes of a file, or None if there is no such file."""
        self._parsers[name] = parse
        with suppress(LeftAlone):
            stored = self._catch_up(name)
            if self._held.get(name) and not stored:
                self._waiting.setdefault(name, [])
        document = self._held.get(name)
        return parse(document) if document else None

    def change(
        self, name: str, parse: Callable[[Document], object], change: Change, after: str = ""
    ) -> None:
        """Change a file now, or as soon as that can be done. `parse` tells if it is damaged.

        `after` names a file that takes over some of its contents, and so must be saved first.
        """
        self._parsers[name] = parse
        if after:
            self._after[name] = after
        self._waiting.setdefault(name, []).append(change)
        self._held[name] = change(self._held.get(name, {}))
        self.save()

    def remove(
        self, name: str, only_if: Callable[[Document], bool] = bool, after: str = ""
    ) -> None:
        self._held[name] = {}
        self.change(name, dict, lambda stored: {} if only_if(stored) else stored, after)

    def is_saved(self, name: str) -> bool:
        return name not in self._waiting

    def unsaved(self, name: str) -> Document:
        """Return what is waiting to be written to a file."""
        return self._held[name]

    def save(self, insist: bool = False) -> bool:
        """Write whatever is waiting, and say whether all of it was written."""
        if not self._waiting:
            return True
        try:
            with self.folder.locked(insist):
                if self._is_obsolete():
                    self._waiting = {}
                for name in list(self._waiting):
                    if self.is_saved(self._after.get(name, "")):
                        self._write(name)
        except TimeoutError:
            pass
        except OSError as error:
            self.folder.failed(error)
        return not self._waiting

    def _write(self, name: str) -> None:
        with suppress(LeftAlone):
            stored = self._catch_up(name)
            document = self._held[name]
            if document == stored or self.folder.write(name, document):
                del self._waiting[name]
                self._after.pop(name, None)

    def _catch_up(self, name: str) -> Document:
        """Read a file, apply the waiting changes to our copy, and return what was read."""

        def checked(document: Document) -> Document:
            if document != self._held.get(name):
                self._parsers[name](document)
            return document

        stored = self.folder.read(name, checked) or {}
        if stored:
            document = stored
            for change in self._waiting.get(name, []):
                document = change(document)
            self._held[name] = document
        return stored
