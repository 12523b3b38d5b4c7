"""Board sizes, as people type them."""

import re
import unicodedata

from gelfand.board import Board
from gelfand.game import Rules
from gelfand.notation.boards import BoardNotation
from gelfand.notation.choose import notation_of
from gelfand.support.errors import BadInput, quote

LARGEST = BoardNotation.longest_side

_SIZE = re.compile(r"([-+]?[0-9]+)(?: *[xX×] *([-+]?[0-9]+))?")


def _match(text: str) -> re.Match[str] | None:
    # NFKC turns an input method's full-width digits into plain ones, but must not read 2² as 22.
    plain = "".join(unicodedata.normalize("NFKC", c) if c.isdecimal() else c for c in text)
    return _SIZE.fullmatch(plain.strip())


def check_playable(game: Rules) -> None:
    notation_of(game).check_playable()


def playable_size(text: str) -> tuple[int, int]:
    size = parse_size(text)
    check_playable(Board(*size))
    return size


def looks_like_size(text: str) -> bool:
    return bool(_match(text))


def parse_size(text: str, high: int = LARGEST) -> tuple[int, int]:
    """Read the files and ranks from `8`, `8x5`, `8X5` or `8×5`."""
    found = _match(text)
    if not found:
        raise BadInput("not_a_size", text=quote(text))
    sides = found[1], found[2] or found[1]
    if not all(len(side) < 20 and 1 <= int(side) <= high for side in sides):
        raise BadInput("size_range", text=quote(text), low=1, high=high)
    return int(sides[0]), int(sides[1])
