"""Standard streams that work with any console and any pipe."""

import codecs
import io
import os
import sys
from contextlib import suppress

from gelfand.support.catalogue import plain_ascii
from gelfand.support.platforms import redirected_encoding


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return plain_ascii(error.object[error.start : error.end]), error.end


def forgive_encodings() -> None:
    """Make the standard streams replace a character that they cannot carry, rather than fail."""
    codecs.register_error("gelfand.nearest", _nearest_ascii)
    for stream in sys.stdin, sys.stdout, sys.stderr:
        errors = "replace" if stream is sys.stdin else "gelfand.nearest"
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            # A script may have closed the stream, or read from it. Then it is left as it is,
            # since it may hold lines that it has read ahead.
            with suppress(ValueError):
                encoding = None if stream.isatty() else redirected_encoding()
                stream.reconfigure(encoding=encoding, errors=errors)


def abandon_output() -> None:
    """Send the rest of standard output nowhere, if it cannot be written.

    Python flushes once more at exit, which would fail again and print a traceback.
    """
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def warn(*warnings: object) -> None:
    for warning in warnings:
        print(f"gelfand: {warning}", file=sys.stderr)
