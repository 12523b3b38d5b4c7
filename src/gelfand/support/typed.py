"""A person's own text, made fit for a terminal, the window or paper."""

import re
import unicodedata

from gelfand.support.errors import printable

SOFT_HYPHEN = "\xad"  # marks where a word may break, but some terminals always show it

_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_BLANKS = re.compile("[ \n]+")
# These are orders to a terminal rather than text, or halves of characters that it cannot write.
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_DIRECTION_MARK = re.compile(r"[\u202a-\u202e\u2066-\u2069]")  # can make text run right to left
_VARIATION = re.compile(r"[\ufe00-\ufe0f]")  # asks for another shape of the character before it
_NO_BREAK_SPACES = "\xa0\u2007\u202f"


def as_shown(text: str) -> str:
    """Return prose with each line break as a newline, and nothing that a terminal would obey.

    Joiners stay, since emoji and some scripts are spelt with them.
    """
    text = _LINE_BREAK.sub("\n", text).replace(SOFT_HYPHEN, "")
    return _CONTROL.sub(" ", _DIRECTION_MARK.sub("", text))


def as_one_line(text: str) -> str:
    """Return prose as one line, with single spaces between its words."""
    return _BLANKS.sub(" ", as_shown(text)).strip()


def as_a_name(text: str) -> str:
    """Return a position's name on one line. A control is spelt out, so that names stay distinct."""
    if text.isprintable():
        return text
    line = _LINE_BREAK.sub(" / ", text).replace("\t", " ")
    for pattern in _CONTROL, _DIRECTION_MARK:
        line = pattern.sub(lambda found: printable(found[0]), line)
    return line


def drawable(text: str) -> str:
    """Return what our font is to draw: accents joined to their letters, and nothing invisible."""
    if text.isascii() and text.isprintable():
        return text
    visible = map(_drawn_as, _VARIATION.sub("", as_shown(text)))
    return unicodedata.normalize("NFC", "".join(visible))


def _drawn_as(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf":  # a joiner, or another mark that has no shape of its own
        return ""
    if category == "Zs":  # a space of any width
        return "\xa0" if character in _NO_BREAK_SPACES else " "
    return character
