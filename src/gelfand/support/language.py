"""Which of our languages the system is set to."""

import os
import re
from collections.abc import Iterator

from gelfand.support.catalogue import ENGLISH, languages
from gelfand.support.platforms import desktop_languages


def system_language() -> str:
    for name in _preferences():
        code = re.split(r"[-_.@]", name)[0].lower()
        if code in languages():
            return code
    return ENGLISH


def _preferences() -> Iterator[str]:
    """Yield the locale names that the person prefers, such as vi_VN.UTF-8, best first."""
    variables = (os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # C.UTF-8 is set for its encoding and names no language. Plain C asks for no translation.
    chosen = next((value for value in variables if value and not value.startswith("C.")), "")
    if chosen in ("C", "POSIX"):
        return
    yield from os.environ.get("LANGUAGE", "").split(":")
    if chosen:
        yield chosen
    else:
        yield from desktop_languages()
