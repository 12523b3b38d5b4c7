"""The pattern in the safe numbers of one pile or a race."""

from collections.abc import Sequence

from gelfand.notation import movement
from gelfand.support.catalogue import say

LONGEST_PERIOD = 30


def in_words(is_safe: Sequence[bool], lowest: int) -> str:
    """State the pattern, or return "" if there is none. `is_safe` counts up from `lowest`."""
    period = _period(is_safe)
    if period is None or period == 1:  # all numbers are alike only if there is no move at all
        return ""
    remainders = sorted((lowest + step) % period for step in range(period) if is_safe[step])
    if remainders == [0]:
        return say("pattern.multiples", period=period)
    return say("pattern.remainders", remainders=movement.numbers(remainders), period=period)


def _period(marks: Sequence[bool]) -> int | None:
    """Find the shortest run that repeats from the first mark to the last, at least twice."""
    longest = min(LONGEST_PERIOD, len(marks) // 2)
    for period in range(1, longest + 1):
        if marks[period:] == marks[:-period]:
            return period
    return None
