"""The notation of a script's `Game`, whose stored names must be the same every time it is run.

`str` will not do for a set of strings, whose order differs from one process to the next. Nor will
a position that stands for others with its key, since which one does may differ too.
"""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from functools import lru_cache
from hashlib import sha256

from gelfand.games.graph import Graph, Node
from gelfand.notation.games import GameNotation
from gelfand.support.catalogue import say
from gelfand.support.typed import as_a_name


class ScriptNotation(GameNotation):
    def __init__(self, graph: Graph, in_full: bool = False) -> None:
        super().__init__(graph, in_full)
        self.has_result = bool(graph.game.checked_result)
        self.variants = ("result",) if self.has_result else ()

    def assumed_ending(self) -> str:
        key = "assumed.misere" if self.game.misere else "assumed.usual"
        return "" if self.has_result else f"{say(key)} {say('assumed.otherwise')}"

    @property
    def own_characters(self) -> str:
        return self.rule_in_words + self.game.characters

    @property
    def can_be_stored(self) -> bool:
        return not _has_an_address(_places_by_name(self.game))

    def fingerprint(self) -> str:
        return _fingerprint(self.game)

    def former_names(self) -> tuple[str, Mapping[str, Node]] | None:
        by_name = self.game.by_name
        if by_name == _places_by_name(self.game):
            return None
        return _hash(self.game, by_name), by_name

    def stored_place(self, position: Node) -> str:
        return _names_of_places(self.game)[position]

    def read_stored_place(self, name: str) -> Node:
        if name not in _places_by_name(self.game):
            raise ValueError("position")
        return _places_by_name(self.game)[name]

    def stored_move(self, move: Node) -> str:
        name = _steady_name(move.value)
        return str(move) if _has_an_address([name]) else name

    def read_stored_move(self, here: Node, name: str) -> Node:
        """Read it by its steady name, or by `str`, as format version 5 had it."""
        for name_of in self.stored_move, str:
            for move in self.game.played_moves(here):
                if name_of(move) == name:
                    return move
        raise ValueError("moves")

    def name_of_stored_move(self, name: str) -> str:
        return self.shortened(name)


def _steady_name(value: object) -> str:
    """Name a value as `str` does, but list a set in order, and a dataclass by its fields."""
    text = str(value)
    is_plain = type(value) in (int, str) or (type(value) is tuple and "{" not in text)
    return as_a_name(text if is_plain else _written_out(value))


def _written_out(value: object) -> str:
    if isinstance(value, frozenset):
        return "{" + ", ".join(sorted(map(_written_out, value))) + "}"
    if isinstance(value, tuple):
        return "(" + ", ".join(map(_written_out, value)) + ")"
    if is_dataclass(value):
        parts = tuple(getattr(value, field.name) for field in fields(value) if field.compare)
        return type(value).__name__ + _written_out(parts)
    return repr(value) if isinstance(value, str) else str(value)


def _has_an_address(names: Iterable[str]) -> bool:
    """Say whether a name holds an address in memory, which is another in the next process."""
    return any(re.search(r" at 0x[0-9a-fA-F]+>", name) for name in names)


@lru_cache(maxsize=1)
def _places_by_name(graph: Graph) -> Mapping[str, Node]:
    """Return the places on the map by their steady names, if those tell them apart."""
    key = graph.game.key or (lambda value: value)
    places = {_steady_name(key(node.value)): node for node in graph.by_name.values()}
    is_usable = len(places) == graph.size and not _has_an_address(places)
    return places if is_usable else graph.by_name


@lru_cache(maxsize=1)
def _names_of_places(graph: Graph) -> Mapping[Node, str]:
    return {node: name for name, node in _places_by_name(graph).items()}


def _hash(graph: Graph, places: Mapping[str, Node]) -> str:
    """Return a hash of those names, the moves and how the game ends, whatever the moves' order."""
    names = sorted(places)
    numbers = {places[name]: number for number, name in enumerate(names)}
    digest = sha256(json.dumps([graph.misere, names]).encode())
    for node in numbers:
        digest.update(str(sorted(map(numbers.__getitem__, graph.moves(node)))).encode())
        if result := graph.game.checked_result.at(node.value):
            digest.update(result.encode())
    return digest.hexdigest()


@lru_cache(maxsize=1)
def _fingerprint(graph: Graph) -> str:
    return _hash(graph, _places_by_name(graph))
