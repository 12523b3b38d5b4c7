"""Calls of a person's own function, and the mistakes that a beginner makes in one."""

from collections.abc import Callable, Iterator
from itertools import islice
from numbers import Number
from operator import index
from typing import Any

from gelfand.support.errors import BadInput, printable, shortened
from gelfand.support.limits import MOST_BYTES, MOST_BYTES_EACH, MOST_POSITIONS, size_of
from gelfand.support.tracebacks import add_note

TEXT = (str, bytes)
LONGEST_VALUE = 80  # characters, in a message
# Answers are read in batches, and the limits are checked after each. The early batches are small,
# since answers that keep doubling in size would fill the memory after about 40 of them.
EARLY_ANSWERS = 40
EARLY_BATCH = 12
BATCH = 256


def brief(value: object) -> str:
    """Return a value as a message shows it: on one short line, and in quotes if it is text."""
    try:
        text = repr(value) if isinstance(value, str) else str(value)
    except Exception:  # such as a number with too many digits to print
        text = f"<{type(value).__name__}>"
    return printable(shortened(text, LONGEST_VALUE))


def as_whole_number(number: Any) -> int | None:
    """Return the number as a plain int, or None if it is not an integer. Nor is True or False."""
    try:
        return None if isinstance(number, bool) else index(number)
    except TypeError:
        return None


class Call:
    """One call of a person's function. A message shows it as nim((3, 4, 5))."""

    def __init__(self, role: str, function: Callable[..., Any], *arguments: object) -> None:
        """Prepare the call. A function with no name is shown as its `role`, such as "moves"."""
        self._role = role
        self._function = function
        self._arguments = arguments

    def __str__(self) -> str:
        name = getattr(self._function, "__name__", "")
        arguments = ", ".join(map(brief, self._arguments))
        return f"{name if name.isidentifier() else self._role}({arguments})"

    def result(self) -> Any:
        """Make the call. If it raises an exception, add a note that names the call."""
        try:
            return self._function(*self._arguments)
        except Exception as error:
            add_note(error, "checks.in_call", call=self)
            raise

    def answers(self) -> list[Any]:
        """Make a call that should return or yield several things, and list them."""
        result = self.result()
        if isinstance(result, TEXT) or not hasattr(result, "__iter__"):
            raise self._not_several(result)
        source = iter(result)
        try:  # a generator's own code runs only now
            answers = list(islice(source, EARLY_BATCH))
            is_whole = len(answers) < EARLY_BATCH or _read_the_rest(source, answers)
        except Exception as error:
            add_note(error, "checks.in_call", call=self)
            raise
        if len(answers) > MOST_POSITIONS:
            raise BadInput("rule.endless", call=str(self), high=MOST_POSITIONS)
        if not is_whole:
            raise BadInput("limit.memory", call=str(self))
        return answers

    def _not_several(self, result: object) -> BadInput:
        if result is None:
            key = "rule.none"
        elif isinstance(result, TEXT):
            key = "rule.bare_text"
        elif isinstance(result, Number) and not isinstance(result, bool):
            key = "rule.bare"
        else:
            key = "rule.no_list"
        return BadInput(key, call=str(self), text=brief(result))


def _read_the_rest(source: Iterator[Any], answers: list[Any]) -> bool:
    """Add the rest to `answers`. Return False if a limit came before their end."""
    size = 0.0
    wanted = EARLY_BATCH
    while len(answers) <= MOST_POSITIONS:
        latest = size_of(answers[-1])
        size += wanted * latest
        if latest > MOST_BYTES_EACH or size > MOST_BYTES:
            break
        batch = list(islice(source, wanted))
        answers += batch
        if len(batch) < wanted:
            return True
        if len(answers) > EARLY_ANSWERS:
            wanted = BATCH
    return False
