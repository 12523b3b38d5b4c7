"""Calling a person's own function, and naming the mistakes that a beginner makes in it."""

from collections.abc import Callable, Iterator
from itertools import islice
from numbers import Number
from sys import getsizeof
from typing import Any

from gelfand.checks.limits import MOST_BYTES, MOST_POSITIONS, is_huge
from gelfand.checks.tracebacks import add_note
from gelfand.text.errors import BadInput, printable, shortened

TEXT = (str, bytes)
# How many answers are read between two looks at the limits. At first they are few, since
# answers that double in size would fill the memory within DOUBLINGS.
DOUBLINGS = 40
FIRST_BATCH = 12
BATCH = 256


def brief(value: object, longest: int = 80) -> str:
    """Return a value as a message shows it: on one short line, and in quotes if it is text."""
    try:
        text = repr(value) if isinstance(value, str) else str(value)
    except Exception:  # such as a number with too many digits to print
        text = f"<{type(value).__name__}>"
    return printable(shortened(text, longest))


class Call:
    """One call of a person's function. In a message it reads as the call does: nim((3, 4, 5))."""

    def __init__(self, role: str, function: Callable[..., Any], *arguments: object) -> None:
        """`role`, such as "moves", stands for the function if that has no name of its own."""
        self._role = role
        self._function = function
        self._arguments = arguments

    def __str__(self) -> str:
        name = getattr(self._function, "__name__", "")
        arguments = ", ".join(map(brief, self._arguments))
        return f"{name if name.isidentifier() else self._role}({arguments})"

    def result(self) -> Any:
        """Make the call. An exception in it goes on its way, with a note of the call."""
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
            answers = list(islice(source, FIRST_BATCH))
            is_whole = len(answers) < FIRST_BATCH or _read_on(source, answers)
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


def _read_on(source: Iterator[Any], answers: list[Any]) -> bool:
    """Add the rest to `answers`. Return False if a limit came before their end."""
    size = 0
    wanted = FIRST_BATCH
    while len(answers) <= MOST_POSITIONS and size <= MOST_BYTES and not is_huge(answers[-1]):
        batch = list(islice(source, wanted))
        answers += batch
        if len(batch) < wanted:
            return True
        size += wanted * getsizeof(batch[-1])
        if len(answers) > DOUBLINGS:
            wanted = BATCH
    return False
