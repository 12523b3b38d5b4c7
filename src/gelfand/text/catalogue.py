"""Everything the game says, looked up by key in a catalogue under `assets/lang/`."""

import json
import unicodedata
from functools import cache

from gelfand.text.assets import ASSETS

ENGLISH = "en"
_language = ENGLISH
_PLAIN = {"×": "x", "−": "-", "’": "'", "★": "*", "đ": "d", "Đ": "D"}
_PLAIN |= {"↖": " up-left", "↗": " up-right", "↙": " down-left", "↘": " down-right"}


@cache
def entries(code: str) -> dict[str, str]:
    found: dict[str, str] = json.loads((ASSETS / "lang" / f"{code}.json").read_bytes())
    return found


@cache
def languages() -> list[str]:
    """The codes of the catalogues. Adding a file there adds a language."""
    return sorted(path.stem for path in (ASSETS / "lang").glob("*.json"))


def speak(code: str) -> None:
    global _language
    _language = code


def next_language(steps: int = 1) -> str:
    return languages()[(languages().index(_language) + steps) % len(languages())]


def plain_ascii(text: str) -> str:
    """With the accents dropped, which leaves Vietnamese readable where question marks would not."""
    bare = (unicodedata.normalize("NFKD", _PLAIN.get(c, c)).encode("ascii", "ignore") for c in text)
    return "".join(each.decode() or "?" for each in bare)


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
        fields = {k: v.text(code) if isinstance(v, Phrase) else v for k, v in self.fields.items()}
        return template.format_map(fields)

    def __str__(self) -> str:
        return self.text(_language)


def say(key: str, /, **fields: object) -> str:
    return str(Phrase(key, **fields))
