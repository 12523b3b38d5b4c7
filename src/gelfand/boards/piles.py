"""A game with counters, or a race, is turned here into the size and the piece of a board.

One pile of n is a strip of n + 1 squares, and so is a race to n. Two piles are a board with one
square more along each side than its pile has counters. A step is what it takes from each pile.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import product, starmap

from gelfand.boards.amounts import amounts_in, is_any, refuse_thousands
from gelfand.boards.own_rule import Rule, ask_each_square
from gelfand.boards.piece import LONGEST_ON_A_STRIP, LONGEST_STEP, MOST_STEPS, Piece, Step
from gelfand.boards.square import Square, as_place
from gelfand.support.calls import as_whole_number
from gelfand.support.errors import BadInput, quote

ANY = "any"
MOST_DIGITS = 40

Amounts = str | int | Iterable[int] | None


def largest_pile(piles: int) -> int:
    """Return the most counters that a pile may have, in a game with that many piles."""
    return LONGEST_ON_A_STRIP if piles == 1 else LONGEST_STEP


def size_for(piles: Sequence[int]) -> tuple[int, int]:
    """Return the files and the ranks of the board for those piles."""
    if len(piles) not in (1, 2):
        raise BadInput("piles_count", count=len(piles))
    key = f"pile_range.{len(piles)}"
    sides = [1 + _within(pile, 1, largest_pile(len(piles)), key) for pile in piles]
    ranks = sides[1] if len(sides) == 2 else 1
    return sides[0], ranks


def size_with_an_empty_pile(piles: Sequence[int]) -> tuple[int, int]:
    """Return what `size_for` does, for two piles of which one may be empty."""
    size_for([pile or 1 for pile in piles])
    first, second = piles
    return first + 1, second + 1


def check_race(goal: object, start: object = 0) -> tuple[int, int]:
    """Return the goal and the start as plain numbers, or refuse them if they make no race."""
    goal = _within(goal, 1, LONGEST_ON_A_STRIP, "race_goal")
    return goal, _within(start, 0, goal - 1, "race_start")


def _within(number: object, low: int, high: int, error: str) -> int:
    found = as_whole_number(number)
    if found is None or not low <= found <= high:
        raise BadInput(error, text=quote(number), high=high)
    return found


def parse_piles(text: str) -> list[int]:
    """Read the sizes of piles from a text such as `21`, `3,5` or `(3, 0, 5)`."""
    refuse_thousands(text)
    if found := re.fullmatch(r"([0-9]{1,3}),([0-9]{3})", text.strip()):
        raise BadInput("one_pile_or_two", text=quote(text), first=found[1], second=found[2])
    words = re.split(r"[\s,x×]+", text.strip().removeprefix("(").removesuffix(")").strip(", "))
    if not all(word.isdecimal() and len(word) < MOST_DIGITS for word in words):
        raise BadInput("not_piles", text=quote(text))
    piles = [int(word) for word in words]
    if not any(piles):
        raise BadInput("no_counters", text=quote(text))
    return piles


def parse_total(text: str) -> int:
    refuse_thousands(text)
    if not (text.strip().isdecimal() and len(text) < MOST_DIGITS):
        raise BadInput("not_a_total", text=quote(text))
    return int(text)


def piece_for(take: Amounts, piles: int) -> Piece:
    """Return the piece that takes those amounts from one pile."""
    if take is None:
        take = (1, 2, 3) if piles == 1 else ANY
    slides = is_any(take)
    amounts = [1] if slides else amounts_in(take, largest_pile(piles))
    ways = [(1, 0)] if piles == 1 else [(1, 0), (0, 1)]
    if piles == 2 and len(amounts) * len(ways) > MOST_STEPS:
        raise BadInput("takes_many", high=MOST_STEPS // len(ways))
    steps = [Step(first * n, second * n, slides) for n in amounts for first, second in ways]
    return Piece.of(steps, on_a_strip=piles == 1)


def piece_for_piles(files: int, ranks: int, take: Amounts | Rule, piece: str | None) -> Piece:
    """Return the piece that `Board.from_piles` is asked for, on a board of that size."""
    if piece is not None and take is not None:
        raise BadInput("take_and_piece")
    if callable(take):
        goal = Square(files - 1, ranks - 1)
        squares = starmap(Square, product(range(files), range(ranks)))
        return ask_each_square(
            "take", take, {at: counters_on(at, goal) for at in squares if at != goal}, goal
        )
    if piece is None:
        return piece_for(take, piles=1 if ranks == 1 else 2)
    parsed = Piece.parse(piece, on_a_strip=ranks == 1)
    if ranks > 1 and (step := growing_step(parsed)):
        raise BadInput("pile_grows", text=quote(step))
    return parsed


def piece_for_a_race(goal: int, start: int, add: Amounts | Rule) -> Piece:
    """Return the piece that `Board.from_race` is asked for. A function is handed the total."""
    if callable(add):
        totals = {Square(total, 0): (total,) for total in range(start, goal)}
        return ask_each_square("add", add, totals, (goal, 0))
    return piece_for(add, piles=1)


def growing_step(piece: Piece) -> Step | None:
    """Return a step that puts counters on one of two piles, if the piece has one."""
    return next((step for step in piece.steps if min(step.offset) < 0), None)


def counters_on(square: Square, goal: Square) -> tuple[int, ...]:
    """Return what is left of each pile. A board of one rank has one pile."""
    left = square.offset_to(goal)
    return left if goal.rank else left[:1]


def square_with(counters: Sequence[int], goal: Square) -> Square:
    """Return the square on which so much is left of each pile."""
    full = counters_on(Square(0, 0), goal)
    in_range = (each in range(most + 1) for each, most in zip(counters, full, strict=False))
    if len(counters) != len(full) or not all(in_range):
        raise BadInput("no_such_counters", text=quote(_listed(counters)), full=_listed(full))
    first, second = as_place((counters[0], counters[1] if goal.rank else 0))
    return Square(goal.file - first, goal.rank - second)


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))
