"""The explorer finds every position of a `Game`, by following its moves from the start."""

import gc
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import filterfalse
from typing import Any, Self, TypeVar

from gelfand.game import Game
from gelfand.support.calls import Call, brief
from gelfand.support.errors import BadInput
from gelfand.support.limits import LONGEST_GAME, MOST_BYTES_EACH, Tally, size_of
from gelfand.support.positions import Positions, ask_keys, ask_moves, check_position
from gelfand.support.tracebacks import add_note, is_from_own_function
from gelfand.support.typed import as_a_name

# Nearly all that is made here is kept, so looking for garbage as often as usual wastes time.
OBJECTS_BETWEEN_COLLECTIONS = 50_000

Answer = TypeVar("Answer")


class Node(int):
    """A node is a position of a `Game`. It is a number from 1 that holds the person's value.

    Positions with equal keys have one number, so they are equal even if their values differ.
    """

    value: Any
    previous: "Node | None"  # the position from which it was first reached

    def __new__(cls, number: int, value: Any, previous: "Node | None" = None) -> Self:
        node = int.__new__(cls, number)
        node.value = value
        node.previous = previous
        return node

    def __reduce__(self) -> tuple[type, tuple[int, Any]]:
        return Node, (int(self), self.value)

    def __str__(self) -> str:
        text: str = self.ask(lambda value: Call("str", str, value).result())
        return as_a_name(text)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Node({int(self)}, {self.value!r})"

    def ask(self, question: Callable[[Any], Answer]) -> Answer:
        """Call `question` on the value. If that fails, note how this position was reached."""
        try:
            return question(self.value)
        except Exception as error:
            _note_previous(error, self.previous)
            raise


def _note_previous(error: Exception, previous: Node | None) -> None:
    if previous and is_from_own_function(error):
        add_note(error, "checks.reached_from", position=brief(previous.value))


class Explorer:
    """A walk through a game, depth first and a step at a time, which keeps what it finds.

    There is only one walk, so the positions get the same numbers whatever is asked first.
    """

    def __init__(self, game: Game) -> None:
        check_position(game.start, "start")
        self._game = game
        self._is_subclass = type(game).moves is not Game.moves
        self.nodes: list[Node] = []  # in the order of their numbers
        self.by_key = Positions(self._new_node)
        self.start: Node = self.by_key[self.key_of(game.start)]
        self.start.value = game.start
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

    def finish(self) -> None:
        """Go on to the end, and say how far that has got if it is slow."""
        usual = gc.get_threshold()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        try:
            with self.tally:
                while self.step():
                    pass
        finally:
            gc.set_threshold(*usual)

    def _walk(self) -> Iterator[bool]:
        if self.start in self.longest:
            return
        # The line of play that is being followed, and the moves not yet tried from each position.
        path = {self.start: self._untried(self.start)}
        while path:
            node = next(reversed(path))
            move = next(path[node], None)
            if move is None:
                self._record(node)
                path.popitem()
            elif move in path:
                line = list(path)
                key = "circle.key" if self._game.key else "circle"
                raise BadInput(key, line=_arrows([*line[line.index(move) :], move]))
            elif len(path) > LONGEST_GAME:
                raise _too_long(list(path))
            else:
                path[move] = self._untried(move)
            yield True

    def _untried(self, node: Node) -> Iterator[Node]:
        if node not in self.moves:
            self.moves[node] = self._find_moves(node)
        return filterfalse(self.longest.__contains__, self.moves[node])

    def _record(self, node: Node) -> None:
        """Record a position, now that all its moves have been followed to their ends."""
        moves = self.moves[node]
        longest = 1 + max(map(self.longest.__getitem__, moves)) if moves else 0
        if longest > LONGEST_GAME:
            line = [node]
            while moves := self.moves[line[-1]]:
                line.append(max(moves, key=self.longest.__getitem__))
            raise _too_long(line)
        self.longest[node] = longest
        self.from_end.append(node)

    def _new_node(self, key: Hashable) -> Node:
        self.nodes.append(Node(len(self.nodes) + 1, key))
        return self.nodes[-1]

    def _find_moves(self, node: Node) -> tuple[Node, ...]:
        known = len(self.nodes)
        call = self._game.function.call(node.value)
        try:
            moves = self._ask_for_nodes(node, call)
            size = 0.0
            for new in self.nodes[known:]:
                its_size = size_of(new.value)
                if its_size > MOST_BYTES_EACH:
                    raise BadInput("limit.memory", call=str(call))
                new.previous = node
                size += its_size
            self.tally.add(call, len(moves), len(self.nodes) - known, size)
        except BaseException:  # forget what is half done, in case the walk is tried again
            del self.nodes[known:]
            while len(self.by_key) > known:
                self.by_key.popitem()
            raise
        return moves

    def _ask_for_nodes(self, node: Node, call: Call) -> tuple[Node, ...]:
        game = self._game
        function = game.function
        if game.key or game.checked_result or self._is_subclass or function.was_asked(node.value):
            return self._nodes_for(node.ask(self.values_from), node)
        try:
            moves = ask_moves(call, self.by_key)  # in half the time of going by `game.moves`
        except Exception as error:
            _note_previous(error, node.previous)
            raise
        function.remember(node.value, _ValuesOf(moves))
        return moves

    def _nodes_for(self, values: Sequence[Any], previous: Node) -> tuple[Node, ...]:
        result_at = self._game.checked_result.at
        moves = []
        for key, value in zip(self.keys_of(values, previous), values, strict=True):
            move = self.by_key.get(key)
            if move is None:
                move = self.by_key[key]
                move.value = value  # the first to be found stands for all with its key
            elif self._game.key and result_at(value) != result_at(move.value):
                raise BadInput("key.result", first=brief(move.value), second=brief(value))
            moves.append(move)
        return tuple(dict.fromkeys(moves))

    def values_from(self, value: Any) -> Sequence[Any]:
        """Return the person's own moves. A subclass's are checked here, and are not kept."""
        if self._is_subclass:
            return self._game.checked_result.moves(value, self._ask_the_subclass)
        return self._game.moves(value)

    def _ask_the_subclass(self, value: Any) -> tuple[Any, ...]:
        return ask_moves(Call("moves", self._game.moves, value), Positions())

    def key_of(self, value: Any) -> Hashable:
        return self.keys_of([value], None)[0]

    def keys_of(self, values: Sequence[Any], previous: Node | None) -> Sequence[Hashable]:
        if self._game.key is None:
            return values
        try:
            return ask_keys(self._game.key, values)
        except Exception as error:
            _note_previous(error, previous)
            raise


class _ValuesOf:
    """The positions that some nodes hold, without a second list of them."""

    __slots__ = ("_nodes",)

    def __init__(self, nodes: Sequence[Node]) -> None:
        self._nodes = nodes

    def __iter__(self) -> Iterator[Any]:
        return (node.value for node in self._nodes)


def _too_long(line: list[Node]) -> BadInput:
    return BadInput("limit.length", high=LONGEST_GAME, line=f"{_arrows(line[:5])} -> ...")


def _arrows(line: list[Node]) -> str:
    """Write out a line of play, without the middle of a long one."""
    names = [brief(node.value) for node in line]
    if len(names) > 12:
        names[6:-5] = ["..."]
    return " -> ".join(names)
