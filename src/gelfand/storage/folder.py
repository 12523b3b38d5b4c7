"""A folder holds versioned JSON files. It never loses one, and never stops the game."""

import json
import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from gelfand.storage.files import write_whole
from gelfand.support.catalogue import Phrase
from gelfand.support.errors import printable, reason
from gelfand.support.platforms import with_retries

VERSION = 6
MAX_BYTES = 8 << 20
LOCK_SECONDS = 1

T = TypeVar("T")
Document = dict[str, Any]


class LeftAlone(Exception):
    """A file is there that this version cannot use, and must not replace."""


def usual_path() -> Path:
    return platformdirs.user_data_path("gelfand", appauthor=False)


def field(document: Document, key: str, kind: type[T]) -> T:
    """Return a value of exactly that type, or raise ValueError to mark the file as damaged."""
    value = document.get(key)
    if type(value) is not kind:
        raise ValueError(key)
    return value


def list_field(document: Document, key: str, kind: type[T]) -> list[T]:
    """Return a list of values of exactly that type, or raise ValueError as `field` does."""
    values = field(document, key, list)
    if not all(type(value) is kind for value in values):
        raise ValueError(key)
    return values


class Folder:
    def __init__(self, path: Path, tell: Callable[[Phrase], None]) -> None:
        self.path = path
        self._tell = tell
        self._told: set[str] = set()

    def read(self, name: str, parse: Callable[[Document], T]) -> T | None:
        """Return what `parse` makes of a file, or None if there is no such file.

        A file that `parse` refuses is set aside as damaged, and then counts as missing.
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
                self.tell_once(name, Phrase("storage.newer", file=printable(name)))
                raise LeftAlone
            if _contents(path) == data:  # another window may have just done this, and saved
                self._set_aside(path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            notice = Phrase("storage.unreadable", file=printable(name), reason=reason(error))
            self.tell_once("reading", notice)
            raise LeftAlone from None
        return None

    def _free_name(self, path: Path) -> Path:
        names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
        return next(name for name in names if not os.path.lexists(name))

    def _set_aside(self, path: Path) -> None:
        aside = with_retries(lambda: path.rename(self._free_name(path)))
        self._tell(Phrase("storage.damaged", file=printable(aside)))

    def was_set_aside(self, name: str) -> bool:
        return os.path.lexists(self.path / f"{name}.damaged-1")

    def keep_a_damaged_copy(self, name: str) -> None:
        """Copy a file that is partly damaged, so that its sound part can go on being used."""
        path = self.path / name
        if f"copied {name}" not in self._told:
            with suppress(OSError):
                copy = self._free_name(path)
                write_whole(copy, _contents(path))
                self.tell_once(f"copied {name}", Phrase("storage.part", file=printable(copy)))

    def write(self, name: str, document: Document) -> bool:
        """Write a file, or remove it if the document is empty. Say whether that worked."""
        path = self.path / name
        try:
            if document:
                text = json.dumps(document | {"version": VERSION}, indent=1) + "\n"
                write_whole(path, text.encode())
            else:
                with_retries(lambda: path.unlink(missing_ok=True))
        except OSError as error:
            self.failed(error)
            return False
        return True

    def names(self, prefix: str) -> list[str]:
        """List the files whose names begin that way."""
        with suppress(OSError):
            names = os.listdir(self.path)  # noqa: PTH208, as a Path for each would slow the start
            return [name for name in names if name.startswith(prefix) and name.endswith(".json")]
        return []

    def stamp(self, name: str) -> object:
        """Return a value that changes when a file is written, or None if it cannot be seen."""
        with suppress(OSError):
            status = (self.path / name).stat()
            return status.st_mtime_ns, status.st_size, status.st_ino
        return None

    @contextmanager
    def locked(self, insist: bool = False) -> Iterator[None]:
        """Keep other windows out between a read and its write.

        Raises TimeoutError at once if another has the lock. To `insist` is to wait a little, and
        then to go on without it: a lock that is never let go must not cost anyone their progress.
        """
        from filelock import FileLock  # slow to import, and not needed to start

        self.path.mkdir(parents=True, exist_ok=True)
        timeout = LOCK_SECONDS if insist else 0
        with ExitStack() as held, warnings.catch_warnings(action="ignore"):
            try:
                held.enter_context(FileLock(self.path / "lock", timeout=timeout))
            except TimeoutError:
                if not insist:
                    raise
            except (OSError, NotImplementedError):
                pass  # some network drives have no locks, and saving without one beats not saving
            yield

    def failed(self, error: OSError) -> None:
        self.tell_once("writing", Phrase("storage.failed", reason=reason(error)))

    def tell_once(self, about: str, notice: Phrase) -> None:
        if about not in self._told:
            self._told.add(about)
            self._tell(notice)


def _contents(path: Path) -> bytes:
    with with_retries(lambda: path.open("rb")) as file:
        return file.read(MAX_BYTES)  # a longer file is cut short, and so counts as damaged
