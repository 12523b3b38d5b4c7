"""A position of a `Game` may be any value that can be hashed, except None."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from gelfand.support.calls import Call, brief
from gelfand.support.catalogue import Phrase
from gelfand.support.errors import BadInput
from gelfand.support.tracebacks import add_note

RESULTS = "win", "loss", "draw"


def check_position(value: object, source: str, call: Call | None = None) -> None:
    """Refuse what cannot be a position. `source` is "start", "given", or "move" with its call."""
    if value is None or not _can_hash(value):
        where = Phrase(f"checks.{source}", call=str(call), text=brief(value))
        raise BadInput("position", where=where, why=_why_not(value))


class Positions(dict[Any, Any]):
    """One object for each position, which is made when it is first looked up.

    Millions of moves then share a few thousand objects.
    """

    def __init__(self, make: Callable[[Any], Any] = lambda position: position) -> None:
        self._make = make

    def __missing__(self, position: Any) -> Any:
        if position is None:
            raise TypeError("None is no position")  # as for one that cannot be hashed
        kept = self[position] = self._make(position)
        return kept


def ask_moves(call: Call, known: Positions) -> tuple[Any, ...]:
    """Make the call, and return what `known` keeps for each position that it gives, once each."""
    answers = call.answers()
    try:
        moves = tuple(map(known.__getitem__, answers))
    except TypeError:
        for answer in answers:
            check_position(answer, "move", call)
        raise
    has_repeats = len(set(moves)) < len(moves)  # which is quicker to see than to mend
    return tuple(dict.fromkeys(moves)) if has_repeats else moves


class CheckedMoves:
    """A person's `moves` function, which is asked only once about each position."""

    def __init__(self, function: Callable[[Any], Iterable[Any]]) -> None:
        self._function = function
        self._positions = Positions()
        self._answers: dict[Any, Iterable[Any]] = {}

    def call(self, position: Any) -> Call:
        return Call("moves", self._function, position)

    def was_asked(self, position: Any) -> bool:
        return position in self._answers

    def moves(self, position: Any) -> tuple[Any, ...]:
        if not self.was_asked(position):
            self._answers[position] = ask_moves(self.call(position), self._positions)
        return tuple(self._answers[position])

    def remember(self, position: Any, moves: Iterable[Any]) -> None:
        """Keep the answer to a `call` that was made and checked elsewhere."""
        self._answers[position] = moves


class CheckedResult:
    """A person's `result` function, if there is one. It is asked only once about each position."""

    def __init__(self, function: Callable[[Any], Any] | None) -> None:
        self._function = function
        self._answers: dict[Any, Any] = {}

    def __bool__(self) -> bool:
        return self._function is not None

    def at(self, position: Any) -> Any:
        """Return "win", "loss" or "draw" if the function ends the game here, or else None."""
        if self._function and position not in self._answers:
            call = Call("result", self._function, position)
            answer = call.result()
            if not (answer is None or (isinstance(answer, str) and answer in RESULTS)):
                raise BadInput("result.unknown", call=str(call), text=brief(answer))
            self._answers[position] = answer and RESULTS[RESULTS.index(answer)]  # a plain str
        return self._answers.get(position)

    def moves(self, position: Any, ask: Callable[[Any], tuple[Any, ...]]) -> tuple[Any, ...]:
        """Ask for the moves, unless the game has ended. While it goes on there must be one."""
        if self._function is None:
            return ask(position)
        if self.at(position):
            return ()
        if moves := ask(position):
            return moves
        raise BadInput("result.none", call=str(Call("result", self._function, position)))


def ask_keys(key: Callable[[Any], Any], positions: Sequence[Any]) -> list[Hashable]:
    """Return each position's key. There may be millions, so a `Call` is made only for a message."""
    keys = []
    for position in positions:
        try:
            answer = key(position)
        except Exception as error:
            add_note(error, "checks.in_call", call=Call("key", key, position))
            raise
        if answer is None:
            raise BadInput("key.none", call=str(Call("key", key, position)))
        if hasattr(answer, "__next__") or not _can_hash(answer):  # no two iterators are equal
            raise BadInput("key.unfit", call=str(Call("key", key, position)), text=brief(answer))
        keys.append(answer)
    return keys


def ask_picture(show: Callable[[Any], Any], position: object) -> str:
    """Return the text that `show` makes of the position, or refuse an answer that is no text."""
    call = Call("show", show, position)
    answer = call.result()
    if answer is None:
        raise BadInput("show.none", call=str(call))
    if not isinstance(answer, str):
        raise BadInput("show.no_text", call=str(call), text=brief(answer))
    return answer


def _can_hash(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True


def _why_not(value: object) -> Phrase:
    """Name the part of the value that is at fault, and say what to use instead."""
    if value is None:
        return Phrase("checks.why.none")
    if isinstance(value, tuple):
        for part in value:
            if not _can_hash(part):
                return _why_not(part)
    kind = type(value).__name__
    if kind in ("list", "set", "dict"):
        return Phrase(f"checks.why.{kind}")
    return Phrase("checks.why.other", kind=kind)
