"""A person's own function is asked once for each square's moves, which are kept in a table."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, repeat
from operator import index
from typing import Any

from gelfand.boards.piece import Offset, OwnRule
from gelfand.boards.square import Place, Square
from gelfand.support.calls import Call, as_whole_number, brief
from gelfand.support.errors import BadInput
from gelfand.support.limits import Tally

Rule = Callable[..., Iterable[int] | Iterable[tuple[int, int]]]

# A reader checks the answers to one call, and returns how far each move goes from the square.
Reader = Callable[[Square, Call, list[Any]], list[Offset]]


def make_table(calls: Iterable[tuple[Square, Sequence[Call]]], read: Reader) -> OwnRule:
    """Make the calls for each square, and return the moves. Refuse a game that is too large."""
    tally = Tally()

    def offsets_from(here: Square, calls: Sequence[Call]) -> list[Offset]:
        offsets = []
        for number, call in enumerate(calls):
            answers = call.answers()
            tally.add(call, moves=len(answers), positions=int(number == 0))
            offsets += read(here, call, answers)
        return offsets

    with tally:
        return OwnRule.of_offsets((here, offsets_from(here, each)) for here, each in calls)


def ask_each_square(
    role: str, rule: Rule, numbers: Mapping[Square, tuple[int, ...]], goal: Place
) -> OwnRule:
    """Call a `take` or an `add` for each square, with the numbers that the square stands for."""

    def read(here: Square, call: Call, answers: list[Any]) -> list[Offset]:
        most_files, most_ranks = here.offset_to(goal)
        offsets = _amounts(call, answers) if len(numbers[here]) == 1 else _pairs(call, answers)
        return [each for each in offsets if each[0] <= most_files and each[1] <= most_ranks]

    return make_table(((here, [Call(role, rule, *numbers[here])]) for here in numbers), read)


def refusal(mistake: str, call: Call, answer: object) -> BadInput:
    return BadInput(f"answer.{mistake}", call=str(call), text=brief(answer))


def _amounts(call: Call, answers: list[Any]) -> Iterator[Offset]:
    """Check the answers for one pile or a race, and return them as offsets along the rank."""
    amounts = _whole_numbers(call, answers)
    if min(amounts, default=1) < 1:
        raise refusal("small", call, min(amounts))
    return zip(amounts, repeat(0))


def _pairs(call: Call, answers: list[Any]) -> list[Offset]:
    """Check the answers for two piles. Each says how many to take from each pile."""
    for answer in answers:
        if not isinstance(answer, (tuple, list)) or len(answer) != 2:
            raise refusal("no_pair", call, answer)
    numbers = _whole_numbers(call, list(chain.from_iterable(answers)))
    pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
    if (0, 0) in pairs or min(numbers, default=0) < 0:
        wrong = next(pair for pair in pairs if pair == (0, 0) or min(pair) < 0)
        raise refusal("grows" if sum(wrong) > 0 else "small", call, wrong)
    return pairs


def _whole_numbers(call: Call, answers: list[Any]) -> list[int]:
    if set(map(type, answers)) <= {int}:  # the usual case, and far quicker than a look at each
        return answers
    mistakes = {bool: "truth", str: "text", tuple: "pair", list: "pair"}
    for answer in answers:
        if as_whole_number(answer) is None:
            raise refusal(mistakes.get(type(answer), "fraction"), call, answer)
    return list(map(index, answers))
