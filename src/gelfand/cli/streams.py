"""Standard streams that survive any console and any pipe."""

import codecs
import io
import os
import sys
import warnings

from gelfand.text.catalogue import plain_ascii


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return plain_ascii(error.object[error.start : error.end]), error.end


def forgive_encodings() -> None:
    codecs.register_error("gelfand.nearest", _nearest_ascii)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="gelfand.nearest")
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")


def abandon_output() -> None:
    """Python flushes once more at exit, which would fail again and print a traceback."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def quiet_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    warnings.filterwarnings("ignore", ".*pkg_resources")
