"""A person's own moves on a board, asked for once a square and kept as a table."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import index
from typing import Any

from gelfand.boards.piece import Offset, OwnRule
from gelfand.boards.square import Place, Square
from gelfand.checks.calls import Call, brief
from gelfand.checks.limits import Tally
from gelfand.text.errors import BadInput

Rule = Callable[..., Iterable[int] | Iterable[tuple[int, int]]]

# Turns what a call on a square has answered into how far each move goes, or refuses it.
Reader = Callable[[Square, Call, list[Any]], Iterable[Offset]]


def tabled(calls: Iterable[tuple[Square, Sequence[Call]]], read: Reader) -> OwnRule:
    """Make the calls for each square, within the limits that any game has."""
    tally = Tally()

    def offsets_from(here: Square, calls: Sequence[Call]) -> Iterator[Offset]:
        for number, call in enumerate(calls):
            answers = call.answers()
            tally.add(call, moves=len(answers), positions=int(number == 0))
            yield from read(here, call, answers)

    with tally:
        return OwnRule.of_offsets((here, offsets_from(here, each)) for here, each in calls)


def ask(role: str, rule: Rule, numbers: Mapping[Square, tuple[int, ...]], goal: Place) -> OwnRule:
    """Call a `take` or an `add` for each square, with the numbers that the square stands for."""

    def read(here: Square, call: Call, answers: list[Any]) -> Iterator[Offset]:
        most_files, most_ranks = here.offset_to(goal)
        is_one_number = len(numbers[here]) == 1
        for answer in answers:
            files, ranks = (_amount(call, answer), 0) if is_one_number else _pair(call, answer)
            if files <= most_files and ranks <= most_ranks:
                yield files, ranks

    return tabled(((here, [Call(role, rule, *numbers[here])]) for here in numbers), read)


def whole(number: Any) -> int | None:
    """Return the number as a plain int, if it is of an integer type. True and False are not."""
    try:
        return None if isinstance(number, bool) else index(number)
    except TypeError:
        return None


def refusal(mistake: str, call: Call, answer: object) -> BadInput:
    return BadInput(f"answer.{mistake}", call=str(call), text=brief(answer))


def _amount(call: Call, answer: object) -> int:
    amount = whole(answer)
    if amount is None:
        raise _not_whole(call, answer)
    if amount < 1:
        raise refusal("small", call, answer)
    return amount


def _pair(call: Call, answer: object) -> Offset:
    if not isinstance(answer, (tuple, list)) or len(answer) != 2:
        raise refusal("no_pair", call, answer)
    first, second = whole(answer[0]), whole(answer[1])
    if first is None or second is None:
        raise _not_whole(call, answer[0] if first is None else answer[1])
    if first + second < 1:
        raise refusal("small", call, answer)
    if first < 0 or second < 0:
        raise refusal("grows", call, answer)
    return first, second


def _not_whole(call: Call, answer: object) -> BadInput:
    mistakes = {bool: "truth", str: "text", tuple: "pair", list: "pair"}
    return refusal(mistakes.get(type(answer), "fraction"), call, answer)
