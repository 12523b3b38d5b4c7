"""A folder of versioned JSON files that never loses one, and never stops the game."""

import errno
import json
import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from gelfand.text.catalogue import Phrase
from gelfand.text.errors import printable, reason

VERSION = 2
MAX_BYTES = 8 << 20
LOCK_SECONDS = 1

T = TypeVar("T")
Document = dict[str, Any]


class LeftAlone(Exception):
    """A file is there that this version cannot use, and must not replace."""


def usual_path() -> Path:
    return platformdirs.user_data_path("gelfand", appauthor=False)


def field(document: Document, key: str, kind: type[T]) -> T:
    """A value of exactly that type, or else the file is damaged."""
    value = document.get(key)
    if type(value) is not kind:
        raise ValueError(key)
    return value


def words_in(document: Document, key: str) -> list[str]:
    values = field(document, key, list)
    if not all(isinstance(value, str) for value in values):
        raise ValueError(key)
    return values


class Folder:
    def __init__(self, path: Path, tell: Callable[[Phrase], None]) -> None:
        self.path = path
        self._tell = tell
        self._told: set[str] = set()

    def read(self, name: str, parse: Callable[[Document], T]) -> T | None:
        """None if there is no such file. One that `parse` refuses is set aside, and is then none.

        Raises LeftAlone if the file can be neither used nor set aside.
        """
        path = self.path / name
        try:
            data = _contents(path)
            try:
                document = json.loads(data)
                version = field(document, "version", int) if isinstance(document, dict) else 0
                if 1 <= version <= VERSION:  # `parse` fills in what an older one lacks
                    return parse(document)
            except (ValueError, RecursionError):
                version = 0
            if version > VERSION:
                self._tell_once(name, Phrase("storage.newer", file=printable(name)))
                raise LeftAlone
            if _contents(path) == data:  # another window may have just done this, and saved
                self._set_aside(path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            notice = Phrase("storage.unreadable", file=printable(name), reason=reason(error))
            self._tell_once("reading", notice)
            raise LeftAlone from None
        return None

    def _set_aside(self, path: Path) -> None:
        names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
        aside = path.rename(next(name for name in names if not os.path.lexists(name)))
        self._tell(Phrase("storage.damaged", file=printable(aside)))

    def write(self, name: str, document: Document) -> bool:
        """All or nothing: the old file stands until the new one is whole and on the disk."""
        path, draft = self.path / name, self.path / f"{name}.tmp"
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                file.write(json.dumps({"version": VERSION} | document, indent=1) + "\n")
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            self.failed(error)
            return False
        return True

    def has(self, name: str) -> bool:
        return os.path.lexists(self.path / name)

    def remove(self, name: str) -> bool:
        try:
            for each in name, f"{name}.tmp":
                (self.path / each).unlink(missing_ok=True)
        except OSError as error:
            self.failed(error)
            return False
        return True

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other windows out between a read and its write. Raises OSError if it cannot."""
        from filelock import FileLock  # slow to import, and not needed to start

        self.path.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held, warnings.catch_warnings(action="ignore"):
            try:
                held.enter_context(FileLock(self.path / "lock", timeout=LOCK_SECONDS))
            except TimeoutError:
                raise OSError(errno.EBUSY, os.strerror(errno.EBUSY)) from None
            except (OSError, NotImplementedError):
                pass  # some network drives have no locks, and saving without one beats not saving
            yield

    def failed(self, error: OSError) -> None:
        self._tell_once("writing", Phrase("storage.failed", reason=reason(error)))

    def _tell_once(self, about: str, notice: Phrase) -> None:
        if about not in self._told:
            self._told.add(about)
            self._tell(notice)


def _contents(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES)  # a longer file is cut short, and so counts as damaged
