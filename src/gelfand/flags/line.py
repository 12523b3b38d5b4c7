"""A size or a code, and any board flags, typed or pasted in the window."""

import os
import re
import shlex
from argparse import ArgumentError, Namespace

from gelfand.flags.grammar import Parser, add_board_flags, with_steps_attached
from gelfand.storage.boards import STANDARD_INPUT
from gelfand.support.errors import BadInput, quote

LONGEST_LINE = 1000

_DASHES = "\xad\u2010\u2011\u2012\u2013\u2014\u2212"
_PLAIN = str.maketrans(
    dict.fromkeys(_DASHES, "-") | dict.fromkeys("“”„", '"') | dict.fromkeys("\u2018’", "'")
)
_JOINED_DASHES = re.compile(rf"(?<!\S)[{_DASHES}](?=[a-z])")  # a word processor makes -- one dash
_LEAD_IN = re.compile(r"\A\s*([^\s\d:-]+:|\$)?\s*(gelfand\b)?")  # "Code:", or a command's start


def tidy_line(text: str) -> str:
    """Return text from a document as one line, with the dashes and quotes of a keyboard."""
    plain = _JOINED_DASHES.sub("--", text).translate(_PLAIN)
    spaced = re.sub(r"\s", " ", plain)
    return "".join(filter(str.isprintable, spaced))


def parse_line(line: str) -> Namespace:
    """Read the line as the command line does. A size or a code needs no `--size` before it."""
    parser = Parser("gelfand", add_help=False, exit_on_error=False)
    parser.add_argument("--size")
    parser.add_argument("--board")
    add_board_flags(parser)
    words = with_steps_attached(_words(line))
    try:
        flags, left_over = parser.parse_known_args(words, Namespace(typed=[]))
    except ArgumentError as error:
        raise BadInput("line_value", flag=error.argument_name) from None
    for word in left_over:
        if not word[:1].isdigit() or flags.size is not None:
            raise BadInput("line_word", text=quote(word))
        flags.size = word
    if flags.board is not None:
        _check_file(flags)
    if not words:
        raise BadInput("not_a_size", text=quote(line))
    return flags


def _words(line: str) -> list[str]:
    words = shlex.shlex(_LEAD_IN.sub("", line), posix=True)
    words.whitespace_split = True
    words.commenters = ""
    words.escape = ""  # a backslash is part of a path on Windows
    try:
        return list(words)
    except ValueError:
        raise BadInput("line_quote") from None


def _check_file(flags: Namespace) -> None:
    """Refuse all but an ordinary file, since standard input or a pipe would freeze the window."""
    if flags.size is not None:
        raise BadInput("conflict", flag="--board", other=quote(flags.size))
    is_file = os.path.isfile(flags.board)  # noqa: PTH113 (Path's can raise)
    if flags.board == STANDARD_INPUT or not is_file:
        raise BadInput("line_file", text=quote(flags.board, longest=60))
