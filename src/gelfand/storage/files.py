"""Writing a file whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from gelfand.system import patiently
from gelfand.text.errors import Problem, printable, reason


def write_whole(path: Path, data: bytes) -> None:
    """The old file stands until the new one is complete and on the disk."""
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.with_name(f"{path.name[:100]}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        patiently(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()


def deliver(path: Path, data: bytes) -> None:
    """Write a file that a person asked for, or say why not."""
    try:
        write_whole(path, data)
    except OSError as error:
        raise Problem("cannot_write", file=printable(path), reason=reason(error)) from None
