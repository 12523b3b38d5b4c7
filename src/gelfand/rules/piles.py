"""A game with counters, as the size and the piece of a board.

One pile of n is a strip of n + 1 squares, and two piles are a board with one square more along each
side than its pile has counters. A step is what it takes from each pile.
"""

import operator
import re
from collections.abc import Iterable, Sequence

from gelfand.rules.piece import LONGEST_ON_A_STRIP, LONGEST_STEP, MOST_STEPS, Piece, Step
from gelfand.text.errors import BadInput, quote

ANY = "any"
_RANGE = re.compile(r"([0-9]{1,9})(?:[-\u2013]([0-9]{1,9}))?")


def largest_pile(piles: int) -> int:
    """The most counters that each pile may have, and so the most that may be taken."""
    return LONGEST_ON_A_STRIP if piles == 1 else LONGEST_STEP


def size_for(piles: Sequence[int]) -> tuple[int, int]:
    """The files and the ranks of the board for those piles."""
    if len(piles) not in (1, 2):
        raise BadInput("piles_count", count=len(piles))
    high = largest_pile(len(piles))
    counts = [_whole(pile) for pile in piles]
    for pile, count in zip(piles, counts, strict=True):
        if count is None or not 1 <= count <= high:
            raise BadInput(f"pile_range.{len(piles)}", text=quote(pile), high=high)
    sides = [count + 1 for count in counts if count]
    return sides[0], sides[1] if len(sides) == 2 else 1


def parse_piles(text: str) -> list[int]:
    """Read `21`, or `3,5`."""
    words = re.split(r"[\s,x×]+", text.strip())
    if not all(word.isdecimal() and len(word) < 10 for word in words):
        raise BadInput("not_piles", text=quote(text))
    return [int(word) for word in words]


def piece_for(take: str | int | Iterable[int] | None, piles: int, both: bool = False) -> Piece:
    """The piece that takes so many from one pile, or with `both` also the same from each of two."""
    if take is None:
        take = "1-3" if piles == 1 else ANY
    slides = isinstance(take, str) and take.strip().lower() == ANY
    amounts = [1] if slides else _amounts(take, largest_pile(piles))
    ways = [(1, 0)] if piles == 1 else [(1, 0), (0, 1)]
    if both:
        ways.append((1, 1))
    if piles == 2 and len(amounts) * len(ways) > MOST_STEPS:
        raise BadInput("takes_many", high=MOST_STEPS // len(ways))
    steps = [Step(first * n, second * n, slides) for n in amounts for first, second in ways]
    return Piece.of(steps, on_a_strip=piles == 1)


def _amounts(take: object, high: int) -> list[int]:
    """The numbers in a text such as `1-3,5`, or in a collection."""
    if isinstance(take, str):
        words = re.sub(r"\s*-\s*", "-", take).replace(",", " ").split()
    elif isinstance(take, Iterable):
        words = [str(amount) for amount in take]
    else:
        words = [str(take)]
    if not words:
        raise BadInput("not_a_take", text=quote(take))
    amounts: set[int] = set()
    for word in words:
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
    return sorted(amounts)


def _whole(number: int) -> int | None:
    try:
        return None if isinstance(number, bool) else operator.index(number)
    except TypeError:
        return None
