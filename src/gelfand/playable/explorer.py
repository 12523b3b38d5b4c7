"""Finding every position of a `Game`, by following its moves from the start."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import filterfalse
from sys import getsizeof
from typing import Any, Self, TypeVar

from gelfand.checks.calls import brief
from gelfand.checks.limits import LONGEST_GAME, Tally
from gelfand.checks.positions import ask_key, ask_moves, check_position
from gelfand.checks.tracebacks import add_note, is_from_own_function
from gelfand.game import Game
from gelfand.text.errors import BadInput, printable

Answer = TypeVar("Answer")


class Node(int):
    """A position of a `Game` as the program holds it: a number from 1, with the person's value.

    Positions with equal keys have one number, so they are equal even if their values differ.
    """

    value: Any
    previous: "Node | None"  # the position from which it was first reached

    def __new__(cls, number: int, value: Any, previous: "Node | None" = None) -> Self:
        node = super().__new__(cls, number)
        node.value = value
        node.previous = previous
        return node

    def __reduce__(self) -> tuple[type, tuple[int, Any]]:
        return Node, (int(self), self.value)

    def __str__(self) -> str:
        name = self.ask(str).replace("\r\n", "\n").replace("\n", " / ")
        return name if name.isprintable() else printable(name)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Node({int(self)}, {self.value!r})"

    def ask(self, question: Callable[[Any], Answer]) -> Answer:
        """Ask about its value. An exception in the person's code is told what led here."""
        try:
            return question(self.value)
        except Exception as error:
            note_the_way(error, self.previous)
            raise


def note_the_way(error: Exception, previous: Node | None) -> None:
    if previous and is_from_own_function(error):
        add_note(error, "checks.reached_from", position=brief(previous.value))


class Explorer:
    """Walks through a game depth first, a step at a time, and keeps what it finds.

    There is only one walk, so the positions get the same numbers whatever is asked first.
    """

    def __init__(self, game: Game) -> None:
        check_position(game.start, "start")
        self._game = game
        self.start = Node(1, game.start)
        self.nodes = [self.start]  # in the order of their numbers
        self.by_key = {self.key_of(game.start): self.start}
        self.moves: dict[Node, tuple[Node, ...]] = {}
        self.longest: dict[Node, int] = {}  # the longest game that is left
        self.from_end: list[Node] = []
        self.tally = Tally()
        self.tally.add("", moves=0)
        self._steps = self._walk()

    def step(self) -> bool:
        """Go a little further. Return False if the whole game has been seen."""
        try:
            return next(self._steps, False)
        except BaseException:
            self._steps = self._walk()  # asking again must fail again, or go on after Ctrl+C
            raise

    def _walk(self) -> Iterator[bool]:
        # The line of play that is being followed, and the moves not yet tried from each position.
        path = {self.start: self._untried(self.start)}
        while path:
            node = next(reversed(path))
            move = next(path[node], None)
            if move is None:
                self._finish(node)
                path.popitem()
            elif move in path:
                line = list(path)
                raise BadInput("circle", line=_arrows([*line[line.index(move) :], move]))
            elif len(path) > LONGEST_GAME:
                raise _too_long(list(path))
            else:
                path[move] = self._untried(move)
            yield True

    def _untried(self, node: Node) -> Iterator[Node]:
        if node not in self.moves:
            self.moves[node] = self._find_moves(node)
        return filterfalse(self.longest.__contains__, self.moves[node])

    def _finish(self, node: Node) -> None:
        """Record a position, now that all its moves have been followed to their ends."""
        longest = 1 + max(map(self.longest.__getitem__, self.moves[node]), default=-1)
        if longest > LONGEST_GAME:
            line = [node]
            while moves := self.moves[line[-1]]:
                line.append(max(moves, key=self.longest.__getitem__))
            raise _too_long(line)
        if node not in self.longest:
            self.longest[node] = longest
            self.from_end.append(node)

    def _find_moves(self, node: Node) -> tuple[Node, ...]:
        values = node.ask(self.values_from)
        keys = self.keys_of(values, node)
        moves = list(map(self.by_key.get, keys))
        known = len(self.nodes)
        size = 0
        if None in moves:
            for key, value in zip(keys, values, strict=True):
                if key not in self.by_key:
                    self.nodes.append(Node(len(self.nodes) + 1, value, node))
                    self.by_key[key] = self.nodes[-1]
                    size += getsizeof(value)
        distinct = tuple(dict.fromkeys(map(self.by_key.__getitem__, keys)))
        self.tally.add(_MovesOf(node), len(distinct), len(self.nodes) - known, size)
        return distinct

    def values_from(self, value: Any) -> Sequence[Any]:
        """Return the person's own moves. Those of a subclass of `Game` are not yet checked."""
        if type(self._game).moves is Game.moves:
            return self._game.moves(value)
        return tuple(dict.fromkeys(ask_moves(self._game.moves, value, {})))

    def key_of(self, value: Any) -> Hashable:
        return self.keys_of([value], None)[0]

    def keys_of(self, values: Sequence[Any], previous: Node | None) -> Sequence[Hashable]:
        if self._game.key is None:
            return values
        try:
            return [ask_key(self._game.key, value) for value in values]
        except Exception as error:
            note_the_way(error, previous)
            raise


class _MovesOf:
    """Reads as the call for a position's moves, and is put into words only for a message."""

    def __init__(self, node: Node) -> None:
        self._node = node

    def __str__(self) -> str:
        return f"moves({brief(self._node.value)})"


def _too_long(line: list[Node]) -> BadInput:
    return BadInput("limit.length", high=LONGEST_GAME, line=f"{_arrows(line[:5])} -> ...")


def _arrows(line: list[Node]) -> str:
    """Write out a line of play, without the middle of a long one."""
    names = [brief(node.value) for node in line]
    if len(names) > 12:
        names[6:-5] = ["..."]
    return " -> ".join(names)
