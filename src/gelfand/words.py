"""Everything the game says, looked up by key in a catalogue under `assets/lang/`."""

import json
from functools import cache

from gelfand.assets import ASSETS

ENGLISH = "en"
_language = ENGLISH


@cache
def catalogue(code: str) -> dict[str, str]:
    entries: dict[str, str] = json.loads((ASSETS / "lang" / f"{code}.json").read_bytes())
    return entries


class Phrase:
    """Something to say, put into words only when it is shown, in the language of that moment.

    A field may be another phrase. With `count=1`, the key's `.one` form is used if it has one.
    """

    def __init__(self, key: str, /, **fields: object) -> None:
        self.key = key
        self.fields = fields

    def text(self, code: str) -> str:
        entries = catalogue(code)
        template = entries.get(self.key) or catalogue(ENGLISH)[self.key]
        if self.fields.get("count") == 1:
            template = entries.get(f"{self.key}.one", template)
        fields = {k: v.text(code) if isinstance(v, Phrase) else v for k, v in self.fields.items()}
        return template.format_map(fields)

    def __str__(self) -> str:
        return self.text(_language)


def say(key: str, /, **fields: object) -> str:
    return str(Phrase(key, **fields))
