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

from gelfand.storage.folder import Document, Folder, LeftAlone, field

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
    order: int
    worth: Worth
    contents: Document


class FileSet(Generic[T]):
    def __init__(
        self,
        folder: Folder,
        kind: str,
        parse: Callable[[Document], T],
        worth: Callable[[Document], Worth],
    ) -> None:
        self.folder = folder
        self.kind = kind
        self._parse = parse
        self._worth = worth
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
        contents = {
            key: value for key, value in document.items() if key not in ("version", "order")
        }
        return Listed(name, order, self._worth(contents), contents)

    def listing(self) -> list[Listed]:
        """Every file, newest first, but with strays last. Only those that have changed are read."""
        read = {}
        for name, stamp in self.folder.stamps(f"{self.kind}-*.json").items():
            if name in self._read and self._read[name][0] == stamp:
                read[name] = self._read[name]
                continue
            with suppress(LeftAlone):
                if listed := self.folder.read(name, partial(self._listed, name)):
                    read[name] = stamp, listed
        self._read = read
        found = (listed for _, listed in read.values())
        return sorted(found, key=_newness, reverse=True)

    def open(self, name: str) -> T | None:
        """What a file holds, or None if it has gone or turns out to be damaged."""
        with suppress(LeftAlone):
            return self.folder.read(name, self._parse)
        return None

    def __iter__(self) -> Iterator[tuple[str, T]]:
        for listed in self.listing():
            if (thing := self.open(listed.name)) is not None:
                yield listed.name, thing

    def latest(self) -> tuple[str, T] | None:
        return next(iter(self), None)

    def prune(self) -> None:
        """Remove the least of what was not made by hand, but never the newest file."""
        listing = self.listing()
        newest = max(listing, key=lambda each: each.order, default=None)
        others = [each for each in listing if each.worth < Worth.MADE]
        others.sort(key=lambda each: (each is newest, each.worth, each.order), reverse=True)
        for surplus in others[MOST_KEPT:]:
            self.folder.remove(surplus.name)

    def forget(self) -> bool:
        """Remove every file that this version can read, and say whether that worked."""
        self.folder.cancel_retries(f"{self.kind}-")
        return all(self.folder.remove(listed.name) for listed in self.listing())


def _newness(listed: Listed) -> tuple[bool, int, str]:
    return listed.worth > Worth.STRAY, listed.order, listed.name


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
        folder.cancel_retries(self._name)
        taken = document and not folder.has(self._name)  # by another window that continued it
        if document == self._written and not (taken or renew or self._replaces):
            return
        if document is None:
            for name in filter(None, [self._name, self._replaces]):
                folder.remove(name)
            self._written = self._replaces = None
        else:
            self._write(document, self._file_set.next_order())

    def _write(self, document: Document, order: int) -> None:
        folder = self._file_set.folder
        if not folder.write(self._name, {"order": order} | document):
            folder.retry_later(self._name, partial(self._write, document, order))
            return
        if self._written is None:
            others = (each for each in self._file_set.listing() if each.name != self._name)
            self._remove_superseded([each.name for each in others if each.contents == document])
        self._written = document
        self._replaces = None

    def _remove_superseded(self, twins: list[str]) -> None:
        """Remove the files with the same contents, the one that this replaces, and any surplus."""
        for name in filter(None, [*twins, self._replaces]):
            self._file_set.folder.remove(name)
        self._file_set.prune()
