"""Amounts as books write them: `1-3`, `{1, 3, 4}`, `1, 3 or 4`, `1, 2, ..., 9`.

Words such as "or" may be in any of our languages, with or without their accents.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import islice, pairwise

from gelfand.support.catalogue import entries, languages, plain_ascii
from gelfand.support.errors import BadInput, quote
from gelfand.support.limits import MOST_POSITIONS

LONGEST_TEXT = 20_000  # characters: room for every amount by itself

_RANGE = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")
_DOTTED = re.compile(r"((?:[0-9]{1,9} )*[0-9]{1,9}) ?\.\.+ ?([0-9]{1,9})")
_LIST_BEFORE_DOTS = re.compile(r"(?:^| )[0-9]+ [0-9]+\.\.")
_THOUSANDS = re.compile(
    r"[0-9][, ]0[0-9]{2}\b"  # as in 2,026 or 2 026
    r"|[-.= ][12],[0-9]{3}\b"  # as in 1-1,500. But 1,100 and 1,2,100 are lists
)


@cache
def _words(meaning: str) -> str:
    """Return a pattern that matches the words with this meaning in any language."""
    spellings = "|".join(entries(code).get(f"reading.{meaning}", "(?!)") for code in languages())
    return f"(?:{plain_ascii(spellings)})"


def _plain(text: str) -> str:
    """Return the text in lower-case ASCII, without the marks that a web page or TeX adds."""
    text = re.sub(r"\\[lc]?dots|\u22ef", "...", text).replace("≤", "<=")
    letters = []
    for letter in unicodedata.normalize("NFC", text):
        kind = unicodedata.category(letter)
        if kind != "Cf" and letter not in "$\\":
            letters.append({"Pd": "-", "No": "?"}.get(kind, letter))  # 2² is not 22
    return " ".join(plain_ascii("".join(letters)).lower().split())


def is_any(take: object) -> bool:
    """Say whether the text means "any number"."""
    return isinstance(take, str) and bool(re.fullmatch(_words("any"), _plain(take[:100])))


def amounts_in(take: object, high: int) -> list[int]:
    """Return the numbers in a text or a collection, in order. Each must be from 1 to `high`."""
    if isinstance(take, str):
        given: Iterable[object] = _ranges_in(take, high)
    else:
        given = take if isinstance(take, Iterable) else [take]
    words = [str(each) for each in islice(given, MOST_POSITIONS + 1)]
    amounts: set[int] = set()
    for word in dict.fromkeys(words):
        found = _RANGE.fullmatch(word)
        if not found:
            raise BadInput("not_a_take", text=quote(word))
        least = int(found[1])
        most = int(found[2] or found[1])
        if least > most:
            raise BadInput("take_backwards", text=quote(word), least=most, most=least)
        if least < 1 or most > high:
            raise BadInput("take_range", text=quote(word), high=high)
        amounts.update(range(least, most + 1))
    if len(words) > MOST_POSITIONS:
        raise BadInput("take_endless", high=MOST_POSITIONS)
    if not amounts:
        raise BadInput("not_a_take", text=quote(take))
    return sorted(amounts)


def refuse_thousands(typed: str) -> None:
    """Refuse a text in which what looks like two numbers may be one."""
    if _THOUSANDS.search(_plain(typed)):
        raise BadInput("thousands", text=quote(typed))


def _ranges_in(typed: str, high: int) -> list[str]:
    """Rewrite the text as words such as 4 and 1-3."""
    if len(typed) > LONGEST_TEXT:
        raise BadInput("not_a_take", text=quote(typed))
    text = re.sub(r"(?<=[0-9}])\.$", "", _plain(typed))
    ends = re.fullmatch(r"[\[(] ?([0-9]{1,9}) ?[,;] ?([0-9]{1,9}) ?[\])]", text)
    if ends and int(ends[2]) > int(ends[1]) + 1:
        raise BadInput("take_interval", text=quote(typed), least=ends[1], most=ends[2])
    refuse_thousands(typed)
    for pattern, meaning in (
        (r"^[\[({](.*)[\])}]$", r"\1"),
        (rf"{_words('between')} ([0-9]+) {_words('or')} ", r"\1-"),
        (r"([0-9]) ?<= ?[a-z] ?<= ?", r"\1-"),
        (rf"^{_words('up_to')} ", "1-"),
        (rf"\b{_words('from')} ", ""),
        (rf"(?<=[0-9]) ?(?:-+|{_words('to')}) ?(?=[0-9])", "-"),
        (r"(?<=[0-9]) ?(\.\.+) ?(?=[0-9])", r"\1"),
        (rf"[,;]|\b{_words('or')}\b", " "),
    ):
        text = re.sub(pattern, meaning, text)
    text = " ".join(text.split())
    if not _LIST_BEFORE_DOTS.search(text):  # 5...9 is a range, but 1,3,5...9 goes on in steps
        text = re.sub(r"(?<=[0-9])\.\.+(?=[0-9])", "-", text)
    if ".." not in text:
        words = text.split()
        return words if all(map(_RANGE.fullmatch, words)) else [typed]
    return [str(amount) for amount in _dots_filled_in(text, typed, high)]


def _dots_filled_in(text: str, typed: str, high: int) -> range:
    """Return the numbers that `1 3 ... 9` stands for. Refuse dots that can be read in two ways."""
    if found := _DOTTED.fullmatch(text):
        given = [int(word) for word in found[1].split()]
        last = int(found[2])
        gaps = {after - before for before, after in pairwise(given)}
        step, *others = gaps or {1}
        if last > high:
            raise BadInput("take_range", text=quote(last), high=high)
        is_even = step > 0 and not others and last in range(given[-1], last + 1, step)
        may_be_a_range = re.search(r"[0-9]\.\.[0-9]", text)  # 1,5..9 may be 1 and 5-9
        is_a_guess = step > 1 and len(given) == 2
        if is_even and not (is_a_guess and (may_be_a_range or _may_be_powers(given, last))):
            return range(given[0], last + 1, step)
    raise BadInput("take_dots", text=quote(typed))


def _may_be_powers(given: list[int], last: int) -> bool:
    """Say whether a list such as 2, 4, ..., 16 could go on by multiplying, and not by adding."""
    first, second = given
    return any(second**n == last * first ** (n - 1) for n in range(2, 13))
