"""Errors that carry a phrase, so that they can be shown in any language."""

from functools import partial

from gelfand.support.catalogue import ENGLISH, Phrase


class Problem(Exception):
    """A problem stops the program but is not a bug. Having no display is one."""

    def __init__(self, key: str, /, **fields: object) -> None:
        self.key = key
        self.phrase = Phrase(f"error.{key}", **fields)
        self._again = partial(type(self), key, **fields)
        super().__init__(self.phrase.text(ENGLISH))

    def __reduce__(self) -> tuple[object, tuple[()]]:  # for pickle, which cannot pass keywords
        return self._again, ()


class BadInput(Problem, ValueError):
    """A size, square, move or file that cannot be used."""


def printable(value: object) -> str:
    """Return the value as text, with each unprintable character written as its escape."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(value))


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest]}..."


def without_the_middle(name: str, longest: int) -> str:
    """Shorten a name. Names often differ only at one end, so it is the middle that goes."""
    kept = longest // 2 - 1
    return name if len(name) <= longest else f"{name[:kept]}…{name[-kept:]}"


def quote(value: object, longest: int = 40) -> str:
    """Put what someone typed in quotes, short and printable enough to repeat back to them."""
    return f'"{printable(shortened(str(value), longest))}"'


def reason(error: OSError) -> str:
    """Return the system's own words for an error, without the error's number."""
    return printable(error.strerror or error)


def check_switch(name: str, value: object) -> bool:
    """Refuse anything but True or False: the string "no" would count as true."""
    if value not in (True, False):
        raise BadInput("switch", name=name, text=quote(value))
    return bool(value)
