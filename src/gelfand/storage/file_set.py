"""A file set keeps things of one kind, a file each. A window writes only files that it named."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from gelfand.storage import recent
from gelfand.storage.folder import Document, LeftAlone, field
from gelfand.storage.store import Store

HIGHEST_ORDER = 10**15

T = TypeVar("T")
U = TypeVar("U")


class ListedFile(NamedTuple):
    """A file that has been read, but not yet made into a game or a board, which is slow."""

    name: str
    contents: Document


class FileSet(Generic[T]):
    """A file set shows its files as they will be once every waiting change is written.

    `recent.json` holds their order, so that the newest is found without reading the rest. Each file
    also holds a rising number, which orders the files that `recent.json` does not list.
    """

    def __init__(self, store: Store, kind: str, parse: Callable[[Document], T]) -> None:
        self.store = store
        self.kind = kind
        self._parse = parse
        self._highest_order = 0
        self._seen: dict[str, tuple[object, Document]] = {}  # by name, with the file's stamp then

    def names(self) -> list[str]:
        """Name the files, newest first. Only those that `recent.json` does not know are read."""
        present = self._present()
        if not present:
            return []
        known = recent.names(self.store)
        unknown = [name for name in present.difference(known) if self.read(name)]
        if unknown:
            unknown.sort(key=self.sort_key, reverse=True)
            recent.put_last(self.store, unknown)
        return [name for name in known + unknown if name in present]

    def _present(self) -> set[str]:
        saved = set(filter(self.store.is_saved, self.store.folder.names(f"{self.kind}-")))
        return saved | set(filter(self.read, self._seen.keys() - saved))

    def sort_key(self, name: str) -> tuple[int, str]:
        """Return the key by which to sort a file that `recent.json` does not list."""
        return _order_in(self.read(name)), name

    def read(self, name: str) -> Document:
        """Return a file's document, which is empty if the file has gone or is damaged."""
        if not self.store.is_saved(name):
            return self.store.unsaved(name)
        stamp = self.store.folder.stamp(name)
        seen_stamp, document = self._seen.get(name, (None, {}))
        if stamp is None or stamp != seen_stamp:
            with suppress(LeftAlone):
                document = self.store.folder.read(name, _checked) or {}
                self._seen[name] = stamp, document
                self._highest_order = max(self._highest_order, _order_in(document))
        return document

    def contents(self, name: str) -> Document:
        return _contents(self.read(name))

    def parsed(self, name: str, parse: Callable[[Document], U]) -> U | None:
        """Return what `parse` makes of a file, or None if it has gone or is damaged."""
        document = self.read(name)
        with suppress(ValueError):
            return parse(document) if document else None
        with suppress(LeftAlone):
            return self.store.folder.read(
                name, parse
            )  # this sets a damaged file aside, and says so
        return None

    def open(self, name: str) -> T | None:
        return self.parsed(name, self._parse)

    def listing(self) -> list[ListedFile]:
        """Read every file, newest first."""
        listed = (ListedFile(name, self.contents(name)) for name in self.names())
        return [each for each in listed if each.contents]

    def __iter__(self) -> Iterator[tuple[str, T]]:
        for name in self.names():
            if (thing := self.open(name)) is not None:
                yield name, thing

    def latest(self) -> tuple[str, T] | None:
        return next(iter(self), None)

    def write(self, name: str, contents: Document) -> None:
        """Write a file, and make it the newest."""
        self._highest_order = min(HIGHEST_ORDER, self._highest_order + 1)
        document = {"order": self._highest_order} | contents
        self._seen[name] = None, document
        recent.note(self.store, name)
        self.store.change(name, dict, lambda _: document)

    def remove(self, name: str, contents: Document, after: str = "") -> None:
        """Remove a file, unless another window has put something else in it."""
        self.store.remove(name, lambda stored: _contents(stored) == contents, after)

    def delete(self, name: str) -> Callable[[], None]:
        """Delete a file, and return a function that brings it back in its old place."""
        document = self.read(name)
        self.remove(name, _contents(document))
        return partial(self.store.change, name, dict, lambda stored: stored or document)


def _order_in(document: Document) -> int:
    return field({"order": 0} | document, "order", int)  # version 1 lacks this key


def _checked(document: Document) -> Document:
    if not 0 <= _order_in(document) <= HIGHEST_ORDER:
        raise ValueError("order")
    return document


def _contents(document: Document) -> Document:
    return {key: value for key, value in document.items() if key not in ("version", "order")}


class SaveFile(Generic[T]):
    """One thing kept in one file of a set, through any number of changes.

    Another window may be using a file that was there before. So the first change goes to a file
    with a new name, and the old one is removed if it is still as it was found.
    """

    def __init__(self, files: FileSet[T], name: str = "", prefix: str = "") -> None:
        self.files = files
        self._own_name = f"{prefix or files.kind}-{os.urandom(8).hex()}.json"
        self.name = name or self._own_name
        self.contents = files.contents(name) if name else {}

    @property
    def is_intact(self) -> bool:
        """Whether the file holds what this window last read from it or wrote to it."""
        return self.files.contents(self.name) == self.contents

    def keep(self, contents: Document) -> None:
        self.files.write(self._own_name, contents)
        if self.name != self._own_name:
            self.remove(after=self._own_name)
        self.name = self._own_name
        self.contents = contents

    def remove(self, after: str = "") -> None:
        if self.contents:
            self.files.remove(self.name, self.contents, after)
            if not self.files.read(self.name):
                recent.forget(self.files.store, self.name)
            self.contents = {}
