"""The notation of a script's game whose picture is a grid. A move is named by its cells."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from gelfand.boards.square import Square, file_name
from gelfand.games.cells import CellGrid
from gelfand.games.figures.figure import Area, Bundle, Caption, Figure, Touch
from gelfand.games.graph import Graph, Node
from gelfand.notation import charts
from gelfand.notation.games import loosely
from gelfand.notation.scripts import ScriptNotation
from gelfand.support.catalogue import Phrase, say
from gelfand.support.errors import BadInput, quote

EMPTY = " .·"  # characters that are drawn as an empty cell
MARGIN = 0.5  # of a cell, for the coordinates and the caption
MOST_CELLS_NAMED = 6  # of one move, in the window

Cells = dict[Square, str]


class CellNotation(ScriptNotation):
    has_figure = True
    has_cells = True
    keys = "cells"

    def __init__(self, graph: Graph, grid: CellGrid, in_full: bool) -> None:
        super().__init__(graph, in_full)
        self._grid = grid
        self.variants = *self.variants, "cells"

    def cells(self, position: Node) -> Cells:
        return _cells(self._grid, self.game.picture(position))

    def changes(self, before: Node, after: Node) -> Cells:
        """Return the cells that a move changes, with what it puts in them."""
        was = self.cells(before)
        return {cell: now for cell, now in sorted(self.cells(after).items()) if now != was[cell]}

    def is_a_move(self, position: Node) -> bool:
        """Say whether a position is as a move left it, and is not just a card on the map."""
        return bool(position.previous) and position is not self.game.card(position)

    # Names

    def phrase(self, key: str, /, **fields: object) -> Phrase:
        for field, value in fields.items():
            if isinstance(value, Node) and value.previous and self.is_a_move(value):
                fields[field] = self.move(value.previous, value)
        return super().phrase(key, **fields)

    def move(self, before: Node, after: Node) -> str:
        """Name the cells. If another move changes the same ones, add what tells this one apart."""
        changes = self.changes(before, after)
        names = list(map(str, changes))
        if len(names) > MOST_CELLS_NAMED and not self.in_full:
            names[3:-2] = ["…"]
        name = ", ".join(names) or say("cells.pass")
        every = _changes_from(self.game, self._grid, before, before.value)
        if every.count(changes) > 1:
            name += f" ({self.name(after)})"
        elif sum(other.keys() == changes.keys() for other in every) > 1:
            name += f" ({''.join(changes.values())})"
        return name if self.in_full else self.shortened(name)

    listed_move = move

    # Pictures

    def close_up(self, position: Node) -> str:
        return "\n".join(self._grid.with_coordinates(self.game.picture(position)))

    def figure(self, position: Node, moves: Sequence[Node] = (), aim: Node | None = None) -> Figure:
        files, ranks = len(self._grid.columns), len(self._grid.rows)
        top = MARGIN if self._grid.captions else 0
        board = Area(MARGIN, top, files, ranks)
        touches, bundles = [], []
        for cell, character in self.cells(position).items():
            box = Area(MARGIN + cell.file, top + ranks - 1 - cell.rank)
            touches.append(Touch(box, cell))
            bundles.append(Bundle(box, label=character.strip(EMPTY)))
        captions = [
            Caption(Area(MARGIN + file, top + ranks, 1, MARGIN), file_name(file))
            for file in range(files)
        ]
        for rank in range(ranks):
            captions.append(Caption(Area(0, top + ranks - 1 - rank, MARGIN), str(rank + 1)))
        if words := self._grid.caption(self.game.picture(position)):
            captions.append(Caption(board._replace(top=0, height=MARGIN), words))
        size = files + 2 * MARGIN, top + ranks + MARGIN
        return Figure(*size, (), touches, [board], captions=captions, bundles=bundles)

    # Plain text

    def position(self, here: Node) -> list[str]:
        return charts.of_a_picture(self.close_up(here))

    def read_move(self, here: Node, line: str) -> Node:
        """Read a label, a position's name, or a move's cells in any order."""
        try:
            return super().read_move(here, line)
        except BadInput:
            named = {self.move(here, move): move for move in self.game.played_moves(here)}
            typed = set(re.split(r"[\s,-]+", line.lower()))
            found = [name for name in named if loosely(name) == loosely(line)] or [
                name for name in named if set(name.partition(" (")[0].split(", ")) == typed
            ]
            if not found:
                raise
        if len(found) > 1:
            raise BadInput("several_moves", text=quote(line), moves="; ".join(found))
        return named[found[0]]


_cells = lru_cache(maxsize=1024)(CellGrid.cells)


@lru_cache(maxsize=512)  # the list of moves names them all in every frame
def _changes_from(graph: Graph, grid: CellGrid, node: Node, value: Any) -> list[Cells]:
    notation = CellNotation(graph, grid, in_full=True)
    return [notation.changes(node, move) for move in graph.played_moves(node)]
