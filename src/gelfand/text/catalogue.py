"""Everything the game says, looked up by key in a catalogue under `assets/lang/`."""

import json
import unicodedata
from functools import cache

from gelfand.text.assets import ASSETS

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
    decomposed = unicodedata.normalize("NFKD", _PLAIN.get(character, character))
    return decomposed.encode("ascii", "ignore").decode() or "?"


class Phrase:
    """Something to say, put into words only when it is shown, in the language of that moment.

    A field may be another phrase. With `count=1`, the key's `.one` form is used if it has one.
    """

    def __init__(self, key: str, /, **fields: object) -> None:
        self.key = key
        self.fields = fields

    def text(self, code: str) -> str:
        template = entries(code).get(self.key) or entries(ENGLISH)[self.key]
        if self.fields.get("count") == 1:
            template = entries(code).get(f"{self.key}.one", template)
        fields = dict(self.fields)
        for name, value in self.fields.items():
            if isinstance(value, Phrase):
                fields[name] = value.text(code)
        return template.format_map(fields)

    def __str__(self) -> str:
        return self.text(_language)


def say(key: str, /, **fields: object) -> str:
    return str(Phrase(key, **fields))
