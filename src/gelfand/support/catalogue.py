"""Everything that the game says is looked up by key, in a catalogue under `assets/lang/`."""

import json
import unicodedata
from collections.abc import Sequence
from functools import cache

from gelfand.support.assets import ASSETS

ENGLISH = "en"
_language = ENGLISH
_PLAIN = {"×": "x", "−": "-", "’": "'", "★": "*", "đ": "d", "Đ": "D"}


@cache
def entries(code: str) -> dict[str, str]:
    """Return all that a language says. Its folder has a file for each topic."""
    found: dict[str, str] = {}
    for path in sorted((ASSETS / "lang" / code).glob("*.json")):
        found |= json.loads(path.read_bytes())
    return found


@cache
def languages() -> list[str]:
    """List the codes of the catalogues. Adding a folder to `assets/lang/` adds a language."""
    return sorted(path.name for path in (ASSETS / "lang").iterdir() if path.is_dir())


def speak(code: str) -> None:
    """Use this language from now on."""
    global _language
    _language = code


def next_language(steps: int = 1) -> str:
    codes = languages()
    index = codes.index(_language) + steps
    return codes[index % len(codes)]


def plain_ascii(text: str) -> str:
    """Spell text in ASCII. Dropping accents leaves Vietnamese readable, where "?" would not."""
    return "".join(map(_plain_character, text))


def _plain_character(character: str) -> str:
    if unicodedata.category(character) in ("Cf", "Mn"):  # a joiner, or an accent on its own
        return ""
    decomposed = unicodedata.normalize("NFKD", _PLAIN.get(character, character))
    return decomposed.encode("ascii", "ignore").decode() or "?"


def variant_key(key: str, variants: Sequence[str], code: str = ENGLISH) -> str:
    """Return the first `key.variant` that the catalogue has, or else the key itself."""
    for variant in variants:
        if f"{key}.{variant}" in entries(code):
            return f"{key}.{variant}"
    return key


class Phrase:
    """A phrase is put into words only when it is shown, in the language of that moment.

    A field may be another phrase. With `count=1`, the key's `.one` form is used if it has one.
    A field that is not given is a word from the language's `vocabulary.json`: `{square}` is
    "position", unless `variants` picks "square" or "total". `{Square}` gets a capital.
    """

    def __init__(self, key: str, variants: Sequence[str] = (), /, **fields: object) -> None:
        self.key = variant_key(key, variants)
        self.variants = variants
        self.fields = fields

    def text(self, code: str) -> str:
        if not entries(code).get(self.key):
            code = ENGLISH
        template = entries(code)[self.key]
        if self.fields.get("count") == 1:
            template = entries(code).get(f"{self.key}.one", template)
        return template.format_map(_Fields(self, code))

    def __str__(self) -> str:
        return self.text(_language)


class _Fields:
    """What goes between the braces of a phrase, in one language."""

    def __init__(self, phrase: Phrase, code: str) -> None:
        self._phrase = phrase
        self._code = code

    def __getitem__(self, name: str) -> object:
        if name in self._phrase.fields:
            value = self._phrase.fields[name]
            return value.text(self._code) if isinstance(value, Phrase) else value
        key = f"word.{name.lower()}"
        code = self._code if key in entries(self._code) else ENGLISH
        word = entries(code)[variant_key(key, self._phrase.variants, code)]
        if name[0].isupper():
            word = word[0].upper() + word[1:]
        return word.format_map(self)


def say(key: str, /, **fields: object) -> str:
    return str(Phrase(key, **fields))


def one_of(options: Sequence[str]) -> str:
    """Join the options into a choice, such as "1, 2 or 3"."""
    *others, last = options
    return say("words.or", others=", ".join(others), last=last) if others else last
