"""Writing a file whole or not at all."""

import errno
import os
import re
import stat
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from gelfand.support.catalogue import say
from gelfand.support.errors import BadInput, Problem, printable, quote, reason
from gelfand.support.platforms import LONGEST_NAME, length_of_name, with_retries

DRAFT_SECONDS = 60  # far longer than any write takes
_OUR_FILE = r"((settings|progress|(game|board)-[\w-]+)\.json|board-\d+\.txt|sheet-\d+(-key)?\.pdf)"
# A draft, a claim, or a draft as earlier releases named them.
_OUR_DRAFT = re.compile(rf"(gelfand-[0-9a-f]{{16}}|gelfand-{_OUR_FILE}|{_OUR_FILE}\.\d+)\.tmp")


@contextmanager
def _writing_draft(path: Path, data: bytes) -> Iterator[None]:
    """Write a draft beside the file, to take its place if the block ends without an error."""
    path = Path(os.path.realpath(path))  # a link stays a link
    if path.exists() and not path.stat().st_mode & stat.S_IWUSR:
        # Windows would neither replace it, nor delete a draft that had taken its mode.
        raise PermissionError(errno.EACCES, say("storage.read_only", file=path.name))
    draft = path.with_name(f"gelfand-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        yield
        with_retries(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Path, data: bytes) -> None:
    """Write a file so that the old one stands until the new one is complete and on the disk."""
    with _writing_draft(path, data):
        pass


def key_beside(sheets: Path) -> Path:
    return sheets.with_name(f"{sheets.name[:-4]}-key.pdf")


def check_names(paths: Iterable[Path], inputs: Iterable[str]) -> None:
    """Refuse, before any work is done, a name that is too long or is that of an input."""
    for path in paths:
        if length_of_name(path.name) > LONGEST_NAME:
            raise BadInput("name_too_long", file=quote(path.name), high=LONGEST_NAME)
        for name in inputs:
            with suppress(OSError):
                if path.samefile(name):
                    raise BadInput("overwrites_input", file=printable(path))


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write files that a person asked for, or raise a Problem that says why not.

    No file is replaced until all are ready.
    """
    with ExitStack() as drafts:
        for path, data in files.items():
            clear_old_drafts(path.parent)
            drafts.enter_context(reporting_errors(path))
            drafts.enter_context(_writing_draft(path, data))
            if path.exists():
                # Opening fails on a folder, or on a file that a viewer has locked.
                existing = with_retries(partial(path.open, "ab"))
                existing.close()


@contextmanager
def reporting_errors(path: Path) -> Iterator[None]:
    """Turn an OSError in the block into a Problem that names the file."""
    try:
        yield
    except OSError as error:
        raise Problem("cannot_write", file=printable(path), reason=reason(error)) from None


def delete(path: Path) -> bytes:
    """Remove a file, and return what it held, so that this can be undone."""
    with reporting_errors(path):
        contents = path.read_bytes()
        with_retries(path.unlink)
    return contents


@contextmanager
def claimed(path: Path) -> Iterator[bool]:
    """Say whether a name is free, and if it is, keep other windows from it meanwhile."""
    claim = path.with_name(f"gelfand-{path.name}.tmp")
    is_ours = False
    with reporting_errors(path), suppress(FileExistsError):
        claim.touch(exist_ok=False)
        is_ours = True
    try:
        yield is_ours and not os.path.lexists(path)
    finally:
        if is_ours:
            with suppress(OSError):
                claim.unlink()


def clear_old_drafts(folder: Path) -> None:
    """Remove what this program left when it was killed. A recent one may be another window's."""
    with suppress(OSError):
        for path in folder.glob("*.tmp"):
            with suppress(OSError):
                is_old = abs(time.time() - path.stat().st_mtime) > DRAFT_SECONDS
                if is_old and _OUR_DRAFT.fullmatch(path.name):
                    path.unlink()
