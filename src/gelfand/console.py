"""Standard streams that survive any console and any pipe."""

import codecs
import io
import os
import sys
import unicodedata

_PLAIN = {"×": "x", "−": "-", "’": "'", "…": "...", "★": "*", "đ": "d", "Đ": "D"}


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """Drop the accents, which leaves Vietnamese readable where question marks would not."""
    assert isinstance(error, UnicodeEncodeError)
    plain = (
        _PLAIN.get(c) or unicodedata.normalize("NFKD", c).encode("ascii", "ignore").decode() or "?"
        for c in error.object[error.start : error.end]
    )
    return "".join(plain), error.end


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
