"""Things of one kind, a file each, so that no two windows ever write the same one.

Clocks are set wrong and copying changes dates, so each file holds its own place in the order: one
more than the highest that was there when it was written.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import IntEnum
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from gelfand.storage import recent
from gelfand.storage.folder import Document, LeftAlone, field
from gelfand.storage.store import Store

MOST_KEPT = 20  # of those that a person did not make by hand
HIGHEST_ORDER = 10**15

T = TypeVar("T")


class Worth(IntEnum):
    """How much of a person's work a file holds. When there are too many, the lowest go first."""

    STRAY = 0  # none, so it is listed last
    SLIGHT = 1  # a game that was restarted, or walls that were only shuffled
    ORDINARY = 2
    MADE = 3  # marks, or walls built by hand. It stays until the person deletes it


class Listed(NamedTuple):
    """A file that has been read, but not yet made into a game or a board, which is slow."""

    name: str
    version: int
    order: int
    worth: Worth
    contents: Document


class FileSet(Generic[T]):
    is_noted_as_recent = True  # for the ordinary start screen's Continue

    def __init__(
        self,
        store: Store,
        kind: str,
        parse: Callable[[Document], T],
        worth: Callable[[Document], Worth],
    ) -> None:
        self.store = store
        self.kind = kind
        self._parse = parse
        self.worth = worth
        self._last_order = 0
        self._read: dict[str, tuple[object, Listed]] = {}  # by name, with the file's stamp then

    def new_name(self) -> str:
        return f"{self.kind}-{os.urandom(8).hex()}.json"

    def next_order(self) -> int:
        """A place after every file, and after every write that is still waiting for a retry."""
        highest = max((each.order for each in self.listing()), default=0)
        self._last_order = min(HIGHEST_ORDER, 1 + max(highest, self._last_order))
        return self._last_order

    def _listed(self, name: str, document: Document) -> Listed:
        order = field({"order": 0} | document, "order", int)
        if not 0 <= order <= HIGHEST_ORDER:
            raise ValueError("order")
        contents = _contents(document)
        return Listed(name, document["version"], order, self.worth(contents), contents)

    def listing(self) -> list[Listed]:
        """Every file, newest first, but with strays last. Only those that have changed are read."""
        read = {}
        for name, stamp in self.store.folder.stamps(f"{self.kind}-*.json").items():
            if name in self._read and self._read[name][0] == stamp:
                read[name] = self._read[name]
                continue
            with suppress(LeftAlone):
                if listed := self.store.folder.read(name, partial(self._listed, name)):
                    read[name] = stamp, listed
        self._read = read
        found = (listed for _, listed in read.values())
        return sorted(found, key=_newness, reverse=True)

    def open(self, name: str) -> T | None:
        """What a file holds, or None if it has gone or turns out to be damaged."""
        with suppress(LeftAlone):
            return self.store.folder.read(name, self._parse)
        return None

    def __iter__(self) -> Iterator[tuple[str, T]]:
        for listed in self.listing():
            if (thing := self.open(listed.name)) is not None:
                yield listed.name, thing

    def latest(self) -> tuple[str, T] | None:
        return next(iter(self), None)

    def delete(self, listed: Listed) -> Callable[[], None]:
        """Delete a file, and return what brings it back."""
        self.store.remove(listed.name)
        document = listed.contents | {"order": listed.order}
        return partial(self.store.change, listed.name, dict, lambda _: document)

    def prune(self) -> None:
        """Remove the least of what was not made by hand, but never the newest file."""
        listing = self.listing()
        newest = max(listing, key=lambda each: each.order, default=None)
        others = [each for each in listing if each.worth < Worth.MADE]
        others.sort(key=lambda each: (each is newest, each.worth, each.order), reverse=True)
        for surplus in others[MOST_KEPT:]:
            self.store.remove(surplus.name)


def _contents(document: Document) -> Document:
    return {key: value for key, value in document.items() if key not in ("version", "order")}


def _newness(listed: Listed) -> tuple[bool, int, str]:
    return listed.worth > Worth.STRAY, listed.order, listed.name


class SaveFile(Generic[T]):
    """The file in a set that holds one thing, through any number of changes."""

    def __init__(self, file_set: FileSet[T], name: str | None = None) -> None:
        self._file_set = file_set
        self._store = file_set.store
        self._name = name or file_set.new_name()
        self._written = self._stored() if name else {}

    def _stored(self) -> Document:
        return self._store.read(self._name, _contents) or {}

    def keep(self, document: Document, renew: bool = False) -> None:
        """Store the document, or remove the file if it is empty.

        `renew` makes the file the newest even if the document has not changed.
        """
        if self._written and self._stored() != self._written:  # another window has gone on with it
            self._name = self._file_set.new_name()
            self._written = {}
        if document == self._written and not renew:
            return
        is_new = not self._written
        self._written = document
        if not document:
            self._store.remove(self._name)
            return
        numbered = {"order": self._file_set.next_order()} | document
        self._store.change(self._name, _contents, lambda _: numbered)
        if self._file_set.is_noted_as_recent and self._file_set.worth(document) > Worth.STRAY:
            recent.note(self._store, self._name)
        if is_new and self._store.is_saved(self._name):
            for other in self._file_set.listing():
                if other.contents == document and other.name != self._name:
                    self._store.remove(other.name)
            self._file_set.prune()
