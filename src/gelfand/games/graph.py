"""A `Graph` is a `Game` in the form that the program plays on."""

from collections.abc import Hashable, Iterator
from copy import copy
from functools import cached_property, lru_cache, partial
from itertools import count, islice
from typing import Any, Self
from weakref import WeakValueDictionary

from gelfand.game import Game, Outcome
from gelfand.games.cells import CellGrid, grid_of
from gelfand.games.explorer import Explorer
from gelfand.games.explorer import Node as Node
from gelfand.support.calls import brief
from gelfand.support.errors import BadInput
from gelfand.support.positions import ask_picture, check_position

MOST_CARDS = 400  # a game with more positions has no map
# Exploring a little stops at whichever of these it reaches first.
MOVES_AT_A_TIME = 2000
STEPS_AT_A_TIME = 1000
MOVES_SAMPLED = 2000  # to tell what a picture shows


_in_use: "WeakValueDictionary[int, Graph]" = WeakValueDictionary()  # by the id of their game


def graph_of(game: Game) -> "Graph":
    """Return the game's graph. All who use one game at the same time share one graph."""
    graph = _in_use.get(id(game)) or Graph(game)
    _in_use[id(game)] = graph
    return graph


class Graph:
    """A graph holds a game's positions as nodes. It explores only as far as a question needs."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.rule_in_words = ""  # how one moves, as a script has put it
        self.grid: CellGrid | None = None  # of a script's pictures, if they are a board
        self.characters = ""  # all those in a script's pictures
        self._found = Explorer(game)
        self._recently_played = lru_cache(maxsize=64)(self._play_from)

    @property
    def start(self) -> Node:
        return self._found.start

    @property
    def misere(self) -> bool:
        return self.game.misere

    def moves(self, node: Node) -> tuple[Node, ...]:
        """Return the different positions on the map that can be moved to, in the game's order."""
        found = self._found
        while node not in found.moves and found.step():
            pass
        return found.moves[node]

    def is_ending(self, node: Node) -> bool:
        return not self.moves(node)

    def result_at(self, ending: Node) -> Outcome:
        return self.game.checked_result.at(ending.value) or ("win" if self.misere else "loss")

    def positions_from_end(self) -> Iterator[Node]:
        from_end = self._found.from_end
        for index in count():
            while index == len(from_end):
                if not self._found.step():
                    return
            yield from_end[index]

    def explore_a_little(self) -> bool:
        enough = self._found.tally.moves + MOVES_AT_A_TIME
        for _ in range(STEPS_AT_A_TIME):
            if not self._found.step():
                return False
            if self._found.tally.moves > enough:
                break
        return True

    @property
    def positions_found(self) -> int:
        return len(self._found.nodes)

    def height(self, node: Node) -> int:
        """Return minus the longest game that is left, so that the endings are on top, at 0."""
        while node not in self._found.longest and self._found.step():
            pass
        return -self._found.longest[node]

    def kind_of_move(self, before: Node, after: Node) -> Hashable:
        return before, after

    # With a `key`, one position on the map stands for several that can be played.

    def played_moves(self, node: Node) -> tuple[Node, ...]:
        """Return the moves from the node's own value. Those with equal keys are equal nodes.

        On a grid, a move is named by what it changes, so each has this node as its `previous`.
        """
        if self.game.key is None and self.grid is None:
            return self.moves(node)
        return self._recently_played(node, node.value)

    def is_same_as_played(self, one: Node, other: Node) -> bool:
        return bool(one == other and one.value == other.value)

    def _play_from(self, node: Node, value: Any) -> tuple[Node, ...]:
        on_map = set(self.moves(node))
        values = node.ask(self._found.values_from)
        cards = [self._found.by_key.get(key, 0) for key in self._found.keys_of(values, node)]
        if set(cards) != on_map:
            raise BadInput("key.unlike", first=brief(self.card(node).value), second=brief(value))
        return tuple(Node(card, move, node) for card, move in zip(cards, values, strict=True))

    def card(self, node: Node) -> Node:
        """Return the node that stands for this one on the map."""
        return self._found.nodes[node - 1]

    def node(self, value: Any) -> Node:
        """Return the node for a person's own value, or refuse one that no game can reach."""
        check_position(value, "given")
        key = self._found.key_of(value)
        while key not in self._found.by_key:
            if not self._found.step():
                raise BadInput("unreachable", text=brief(value), start=brief(self.game.start))
        card: Node = self._found.by_key[key]
        return card if card.value == value else Node(card, value)

    def picture(self, node: Node) -> str:
        """Return what the game's `show` makes of the node. It may have several lines."""
        return node.ask(partial(ask_picture, self.game.show))

    # The rest is about the game as a whole.

    def explore(self) -> None:
        """Find every position now, and say how far that has got if it is slow."""
        self._found.finish()

    @property
    def size(self) -> int:
        self.explore()
        return len(self._found.nodes)

    @property
    def has_map(self) -> bool:
        while len(self._found.nodes) <= MOST_CARDS and self._found.step():
            pass
        return len(self._found.nodes) <= MOST_CARDS

    @cached_property
    def by_name(self) -> dict[str, Node]:
        """The positions by their names. Two positions with one name are refused."""
        self.explore()
        found: dict[str, Node] = {}
        for node in self._found.nodes:
            other = found.setdefault(str(node), node)
            if other != node:
                first, second = brief(other.value), brief(node.value)
                raise BadInput("one_name", first=first, second=second, name=brief(str(node)))
        return found

    def as_shown(self, rule_in_words: str) -> Self:
        """Return the same game with its rule in words, and with what its pictures are made of.

        Refuse a game that cannot be shown: two positions have one name, or `show` fails.
        """
        nodes = self.by_name.values()
        pictures = set(map(self.picture, nodes))
        moves = islice(
            ((node, move) for node in nodes for move in self.played_moves(node)), MOVES_SAMPLED
        )
        sample = [(self.picture(node), self.picture(move)) for node, move in moves]
        pictures.update(after for _, after in sample)  # with a key, some are on no card
        graph = copy(self)
        graph.rule_in_words = rule_in_words
        graph.grid = grid_of(pictures, sample)
        graph.characters = "".join(sorted(set().union(*pictures)))
        return graph

    def __repr__(self) -> str:
        return f"<Graph of {self.game!r}>"
