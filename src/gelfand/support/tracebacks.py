"""Tracebacks are trimmed here, so that they show a person their own code and none of ours."""

from collections.abc import Callable
from functools import wraps
from types import TracebackType
from typing import ParamSpec, TypeVar

from gelfand.support.catalogue import ENGLISH, Phrase
from gelfand.support.errors import BadInput

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def add_note(error: Exception, key: str, /, **fields: object) -> None:
    """Say, below the traceback of an exception in a person's function, where it happened."""
    # `error.add_note` would fail on a frozen dataclass.
    vars(error).setdefault("__notes__", []).append(Phrase(key, **fields).text(ENGLISH))


def is_from_own_function(error: BaseException) -> bool:
    """Say whether a person's function raised the error, which `add_note` will have marked."""
    return hasattr(error, "__notes__")


def hide_our_frames(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Hide our frames when a public function fails, unless the cause is a bug of ours."""

    @wraps(function)
    def wrapper(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        try:
            return function(*arguments, **options)
        except Exception as error:
            if is_from_own_function(error):
                error.with_traceback(_without_our_frames(error.__traceback__))
            elif isinstance(error, BadInput):
                error.__traceback__ = None
                error.__suppress_context__ = True
            raise

    return wrapper


def _without_our_frames(entry: TracebackType | None) -> TracebackType | None:
    theirs = []
    while entry:
        module = entry.tb_frame.f_globals.get("__name__", "")
        if not module.startswith("gelfand.") and module != "functools":  # our caches use it
            theirs.append(entry)
        entry = entry.tb_next
    for kept in reversed(theirs):
        entry = TracebackType(entry, kept.tb_frame, kept.tb_lasti, kept.tb_lineno)
    return entry
