"""Things of one kind, a file each, so that no two windows ever write the same one.

Clocks are set wrong and copying changes dates, so each file holds its own place in the order: one
more than the highest that was there when it was written.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Generic, TypeVar

from gelfand.storage.folder import Document, Folder, LeftAlone, field

MOST_KEPT = 20

T = TypeVar("T")


def _order(document: Document) -> tuple[int, Document]:
    """Split a document into its place in the order and its contents."""
    contents = {key: value for key, value in document.items() if key not in ("version", "order")}
    order = field({"order": 0} | document, "order", int)
    return order, contents


class FileSet(Generic[T]):
    def __init__(
        self,
        folder: Folder,
        kind: str,
        parse: Callable[[Document], T],
        matters: Callable[[T], bool] = lambda thing: True,
    ) -> None:
        self.folder = folder
        self._kind = kind
        self._parse = parse
        self._matters = matters

    def new_name(self) -> str:
        return f"{self._kind}-{os.urandom(8).hex()}.json"

    def listing(self) -> list[tuple[int, str, Document]]:
        """Return each file's order, name and contents, newest first."""
        found = []
        for name in self.folder.names(f"{self._kind}-*.json"):
            with suppress(LeftAlone):
                if read := self.folder.read(name, _order):
                    order, contents = read
                    found.append((order, name, contents))
        return sorted(found, key=lambda each: each[:2], reverse=True)

    def __iter__(self) -> Iterator[tuple[str, T]]:
        """Yield each file's name and what it holds, newest first.

        Those that do not matter come last, so a stray Enter never hides a person's work.
        """
        strays = []
        for _, name, _ in self.listing():
            with suppress(LeftAlone):
                thing = self.folder.read(name, self._parse)
                if thing is None:
                    continue
                if self._matters(thing):
                    yield name, thing
                else:
                    strays.append((name, thing))
        yield from strays

    def latest(self) -> tuple[str, T] | None:
        return next(iter(self), None)

    def forget(self, all_but: int = 0) -> bool:
        """Remove all but the first few files, and say whether that worked.

        Only files that this version can read are removed.
        """
        if len(self.listing()) <= all_but:
            return True
        surplus = list(self)[all_but:]
        return all(self.folder.remove(name) for name, _ in surplus)


class SaveFile(Generic[T]):
    """The file in a set that holds one thing, through any number of changes."""

    def __init__(self, file_set: FileSet[T], replaces: str | None = None) -> None:
        self._file_set = file_set
        self._name = file_set.new_name()
        self._replaces = replaces
        self._written: Document | None = None

    def keep(self, document: Document | None, renew: bool = False) -> None:
        """Store the document, or remove the file if it is None.

        `renew` makes the file the newest even if the document has not changed.
        """
        folder = self._file_set.folder
        taken = document and not folder.has(self._name)  # by another window that continued it
        if document == self._written and not (taken or renew):
            return
        if document is None:
            folder.remove(self._name)
        else:
            others = self._file_set.listing()
            highest_order = others[0][0] if others else 0
            if not folder.write(self._name, {"order": highest_order + 1} | document):
                return
            if self._written is None:
                twins = [name for _, name, contents in others if contents == document]
                self._remove_superseded(twins)
        self._written = document
        self._replaces = None

    def _remove_superseded(self, twins: list[str]) -> None:
        """Remove the files with the same contents, the one that this replaces, and the oldest."""
        folder = self._file_set.folder
        # The pattern also matches temporary files left by a write that was cut short.
        replaced = folder.names(f"{self._replaces}*") if self._replaces else []
        for name in twins + replaced:
            folder.remove(name)
        self._file_set.forget(all_but=MOST_KEPT)
