"""Calling a person's own function, and naming the mistakes that a beginner makes in it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from numbers import Number
from sys import getsizeof
from typing import Any

from gelfand.checks.limits import MOST_BYTES, MOST_POSITIONS
from gelfand.checks.tracebacks import add_note
from gelfand.text.errors import BadInput, printable, shortened

BATCH = 256  # answers that are read between two looks at the limits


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
        if result is None:
            raise BadInput("rule.none", call=str(self))
        if isinstance(result, str | bytes):
            raise BadInput("rule.bare_text", call=str(self), text=brief(result))
        if not isinstance(result, Iterable):
            is_number = isinstance(result, Number) and not isinstance(result, bool)
            key = "rule.bare" if is_number else "rule.no_list"
            raise BadInput(key, call=str(self), text=brief(result))
        return self._read_all(iter(result))

    def _read_all(self, source: Iterator[Any]) -> list[Any]:
        answers = batch = self._read_batch(source)
        size = 0
        while len(batch) == BATCH:
            batch = self._read_batch(source)
            answers += batch
            size += BATCH * getsizeof(answers[-1])
            if len(answers) > MOST_POSITIONS:
                raise BadInput("rule.endless", call=str(self), high=MOST_POSITIONS)
            if size > MOST_BYTES:
                raise BadInput("limit.memory", call=str(self))
        return answers

    def _read_batch(self, source: Iterator[Any]) -> list[Any]:
        try:
            return list(islice(source, BATCH))
        except Exception as error:  # a generator's own code runs only now
            add_note(error, "checks.in_call", call=self)
            raise
