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
    contents = {key: value for key, value in document.items() if key not in ("version", "order")}
    return field({"order": 0} | document, "order", int), contents


class FileSet(Generic[T]):
    def __init__(
        self,
        folder: Folder,
        kind: str,
        parse: Callable[[Document], T],
        matters: Callable[[T], bool] = lambda thing: True,
    ) -> None:
        self.folder, self._kind, self._parse, self._matters = folder, kind, parse, matters

    def new_name(self) -> str:
        return f"{self._kind}-{os.urandom(8).hex()}.json"

    def listing(self) -> list[tuple[int, str, Document]]:
        """Each file's order, name and contents, newest first."""
        found = []
        for name in self.folder.names(f"{self._kind}-*.json"):
            with suppress(LeftAlone):
                if read := self.folder.read(name, _order):
                    found.append((read[0], name, read[1]))
        return sorted(found, key=lambda each: each[:2], reverse=True)

    def __iter__(self) -> Iterator[tuple[str, T]]:
        """Newest first, except that a stray Enter never hides what a person has worked on."""
        strays = []
        for _, name, _ in self.listing():
            with suppress(LeftAlone):
                if (thing := self.folder.read(name, self._parse)) is None:
                    continue
                if self._matters(thing):
                    yield name, thing
                else:
                    strays.append((name, thing))
        yield from strays

    def latest(self) -> tuple[str, T] | None:
        return next(iter(self), None)

    def forget(self, all_but: int = 0) -> bool:
        """Say whether it worked. Only files that this version can read are removed."""
        surplus = list(self)[all_but:] if len(self.listing()) > all_but else []
        return all(self.folder.remove(name) for name, _ in surplus)


class SaveFile(Generic[T]):
    """One thing's place on a shelf, through any number of changes."""

    def __init__(self, file_set: FileSet[T], replaces: str | None = None) -> None:
        self._file_set, self._name, self._replaces = file_set, file_set.new_name(), replaces
        self._written: Document | None = None

    def keep(self, document: Document | None, renew: bool = False) -> None:
        """None leaves nothing there. `renew` makes it the newest even if it has not changed."""
        folder = self._file_set.folder
        taken = document and not folder.has(self._name)  # by another window that continued it
        if document == self._written and not (taken or renew):
            return
        if document is None:
            folder.remove(self._name)
        else:
            others = self._file_set.listing()
            if not folder.write(
                self._name, {"order": others[0][0] + 1 if others else 1} | document
            ):
                return
            if self._written is None:
                twins = [name for _, name, contents in others if contents == document]
                old = folder.names(f"{self._replaces}*") if self._replaces else []  # drafts too
                for name in *twins, *old:
                    folder.remove(name)
                self._file_set.forget(all_but=MOST_KEPT)
        self._written, self._replaces = document, None
