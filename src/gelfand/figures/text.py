"""This draws piles of counters in plain text."""

import textwrap
from collections.abc import Iterable

MOST_DRAWN = 50  # counters in a pile


def piles_in_text(piles: Iterable[int]) -> list[str]:
    """Give each pile a line, and draw it in fives while it is small enough to count."""
    lines = []
    for pile in piles:
        fives = textwrap.wrap("o" * pile, 5) if pile <= MOST_DRAWN else []
        lines.append(" ".join([f"{pile:>4}", *fives]))
    return lines
