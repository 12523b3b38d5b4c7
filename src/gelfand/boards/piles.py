"""A game with counters, or a race, as the size and the piece of a board.

One pile of n is a strip of n + 1 squares, and so is a race to n. Two piles are a board with one
square more along each side than its pile has counters. A step is what it takes from each pile.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import product

from gelfand.boards.amounts import amounts_in, is_any
from gelfand.boards.asking import Rule, ask, whole
from gelfand.boards.piece import LONGEST_ON_A_STRIP, LONGEST_STEP, MOST_STEPS, Piece, Step
from gelfand.boards.square import Place
from gelfand.text.errors import BadInput, quote

ANY = "any"

Amounts = str | int | Iterable[int] | None


def largest_pile(piles: int) -> int:
    """The most counters that each pile may have, and so the most that may be taken."""
    return LONGEST_ON_A_STRIP if piles == 1 else LONGEST_STEP


def size_for(piles: Sequence[int]) -> tuple[int, int]:
    """The files and the ranks of the board for those piles."""
    if len(piles) not in (1, 2):
        raise BadInput("piles_count", count=len(piles))
    key = f"pile_range.{len(piles)}"
    sides = [1 + _within(pile, 1, largest_pile(len(piles)), key) for pile in piles]
    return sides[0], sides[1] if len(sides) == 2 else 1


def check_race(goal: object, start: object = 0) -> tuple[int, int]:
    """The goal and the start as plain numbers, if there can be such a race."""
    goal = _within(goal, 1, LONGEST_ON_A_STRIP, "race_goal")
    return goal, _within(start, 0, goal - 1, "race_start")


def _within(number: object, low: int, high: int, error: str) -> int:
    found = whole(number)
    if found is None or not low <= found <= high:
        raise BadInput(error, text=quote(number), high=high)
    return found


def parse_piles(text: str) -> list[int]:
    """Read `21`, or `3,5`."""
    words = re.split(r"[\s,x×]+", text.strip())
    if not all(word.isdecimal() and len(word) < 10 for word in words):
        raise BadInput("not_piles", text=quote(text))
    return [int(word) for word in words]


def parse_total(text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 10):
        raise BadInput("not_a_total", text=quote(text))
    return int(text)


def piece_for(take: Amounts, piles: int, both: bool = False) -> Piece:
    """The piece that takes so many from one pile, or with `both` also the same from each of two."""
    if take is None:
        take = "1-3" if piles == 1 else ANY
    slides = is_any(take)
    amounts = [1] if slides else amounts_in(take, largest_pile(piles))
    ways = [(1, 0)] if piles == 1 else [(1, 0), (0, 1)]
    if both:
        ways.append((1, 1))
    if piles == 2 and len(amounts) * len(ways) > MOST_STEPS:
        raise BadInput("takes_many", high=MOST_STEPS // len(ways))
    steps = [Step(first * n, second * n, slides) for n in amounts for first, second in ways]
    return Piece.of(steps, on_a_strip=piles == 1)


def rule_for_piles(take: Rule, files: int, ranks: int) -> Piece:
    """The function is handed what is left of each pile."""
    goal = files - 1, ranks - 1
    positions: dict[Place, tuple[int, ...]] = {}
    for file, rank in product(range(files), range(ranks)):
        left = files - 1 - file, ranks - 1 - rank
        positions[file, rank] = left if ranks > 1 else left[:1]
    del positions[goal]
    return ask(take, positions, goal)


def rule_for_a_race(add: Rule, goal: int, start: int) -> Piece:
    """The function is handed the total."""
    return ask(add, {(total, 0): (total,) for total in range(start, goal)}, (goal, 0))
