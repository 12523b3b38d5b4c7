"""Asking a person's own function for the moves, and naming the mistakes that a beginner makes."""

import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from numbers import Number
from operator import index
from typing import Any

from gelfand.boards.piece import OwnRule
from gelfand.boards.square import Place
from gelfand.text.errors import BadInput

MOST_ANSWERS = 10_000  # at one position

Rule = Callable[..., Iterable[int] | Iterable[tuple[int, int]]]


def ask(rule: Rule, positions: Mapping[Place, tuple[int, ...]], goal: Place) -> OwnRule:
    """Call the rule once for each square, with the numbers that the square stands for."""

    def offsets_from(place: Place) -> Iterator[tuple[int, int]]:
        numbers = positions[place]
        call = f"{getattr(rule, '__name__', 'rule')}({', '.join(map(str, numbers))})"
        read = _amount if len(numbers) == 1 else _pair
        for answer in listed(call, rule(*numbers)):
            files, ranks = read(call, answer)
            if place[0] + files <= goal[0] and place[1] + ranks <= goal[1]:
                yield files, ranks

    return OwnRule.of_offsets((place, offsets_from(place)) for place in positions)


def listed(call: str, answer: object) -> list[Any]:
    """What a call has returned, if that is a collection and comes to an end."""
    if answer is None:
        raise BadInput("rule.none", call=call)
    if isinstance(answer, Number) and not isinstance(answer, bool):  # just so many, or up to that?
        raise BadInput("rule.bare", call=call, text=reprlib.repr(answer))
    if isinstance(answer, str | bytes):
        raise BadInput("rule.text", call=call, text=reprlib.repr(answer))
    if not isinstance(answer, Iterable):
        raise BadInput("rule.no_list", call=call, text=reprlib.repr(answer))
    items = list(islice(answer, MOST_ANSWERS + 1))
    if len(items) > MOST_ANSWERS:
        raise BadInput("rule.endless", call=call, high=MOST_ANSWERS)
    return items


def whole(number: Any) -> int | None:
    """The number as a plain int, if it is of an integer type. True and False are not."""
    try:
        return None if isinstance(number, bool) else index(number)
    except TypeError:
        return None


def _amount(call: str, answer: object, least: int = 1) -> tuple[int, int]:
    amount = whole(answer)
    if amount is not None and amount >= least:
        return amount, 0
    kinds = {bool: "truth", str: "text", tuple: "pair", list: "pair"}
    mistake = kinds.get(type(answer), "fraction") if amount is None else "small"
    raise BadInput(f"rule.{mistake}", call=call, text=reprlib.repr(answer))


def _pair(call: str, answer: object) -> tuple[int, int]:
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        raise BadInput("rule.no_pair", call=call, text=reprlib.repr(answer))
    (first, _), (second, _) = (_amount(call, each, least=0) for each in answer)
    if not (first or second):
        raise BadInput("rule.small", call=call, text=reprlib.repr(answer))
    return first, second
