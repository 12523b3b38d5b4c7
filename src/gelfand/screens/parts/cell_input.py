"""On a script's grid, each click on a cell keeps the moves that change that cell."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from gelfand.boards.square import Square
from gelfand.draw.window.grid import MovePicture
from gelfand.draw.window.inputs import Key
from gelfand.draw.window.layout import Row
from gelfand.draw.window.widgets import Button, Widget
from gelfand.game import Position
from gelfand.games.figures.figure import Touch
from gelfand.match.scene import Scene
from gelfand.notation.cells import CellNotation
from gelfand.notation.choose import notation_of
from gelfand.screens.parts.step_input import StepInput
from gelfand.support.catalogue import Phrase, say

MOST_OFFERED = 6


class CellInput(StepInput):
    height = 76
    _clicked: frozenset[Square] = frozenset()

    @property
    def _notation(self) -> CellNotation:
        return cast(CellNotation, notation_of(self.session.match.game))

    def _changed_by(self, move: Position) -> set[Square]:
        return set(self._notation.changes(self.session.match.position, move))

    def _kept(self, cells: frozenset[Square]) -> list[Position]:
        return [move for move in self.moves if cells <= self._changed_by(move)]

    def _clicked_after(self, touch: Touch) -> frozenset[Square]:
        """Add a cell to those clicked. If no move changes them all, begin again from that cell."""
        cell = frozenset([cast(Square, touch.leaves)])
        return self._clicked | cell if self._kept(self._clicked | cell) else cell

    def _move_of(self, touch: Touch | None) -> Position | None:
        kept = self._kept(self._clicked_after(touch)) if touch else []
        return kept[0] if len(kept) == 1 else None

    def on_touch(self, touch: Touch) -> None:
        if not self.session.accepts_a_move:
            return
        clicked = self._clicked_after(touch)
        if move := self._move_of(touch):
            self.session.choose(move)
        elif not self._kept(clicked):
            self.session.refuse(Phrase("cells.no_move", cell=touch.leaves))
        else:
            is_again = touch.leaves in self._clicked
            self.aim_at(None)
            self._clicked = frozenset() if is_again else clicked

    def aim_at(self, move: Position | None) -> None:
        super().aim_at(move)
        self._clicked = frozenset()

    def let_go(self) -> None:
        super().let_go()
        self._clicked = frozenset()

    def on_key(self, key: Key) -> bool:
        if key.name == "escape" and self._clicked:
            self.let_go()
            return True
        return super().on_key(key)

    def how_to_move(self, is_folded: bool = True) -> str:
        if not self._clicked:
            return say("cells.how")
        are_alike = len({frozenset(self._changed_by(move)) for move in self._offered}) == 1
        return say("cells.which.picture" if are_alike else "cells.which")

    def scene(self) -> Scene:
        return super().scene()._replace(clicked=self._clicked, reach=self._kept(self._clicked))

    @property
    def _offered(self) -> Sequence[Position]:
        """The moves that the clicks have left, or else those that no click can make.

        The smallest comes first, since no further cell may tell it from the others.
        """
        if self._clicked:
            return sorted(self._kept(self._clicked), key=lambda move: len(self._changed_by(move)))
        return [move for move in self.moves if not self._changed_by(move)]

    def target_of(self, button: str) -> Position | None:
        return {f"offer{index}": move for index, move in enumerate(self._offered)}.get(button)

    def move_row(self) -> Row:
        offered = self._offered
        if self.aim or not offered:
            return super().move_row()
        buttons: list[Widget] = [self._button(*each) for each in enumerate(offered[:MOST_OFFERED])]
        if len(offered) > MOST_OFFERED:
            buttons[-1] = Button("all_moves", partial(self._list_the_moves, offered), "…")
        return Row(self.height, *buttons, between=4)

    def _button(self, index: int, move: Position) -> Button:
        match = self.session.match
        name = self._notation.move(match.position, move)
        play = partial(self.session.choose, move)
        if self._clicked:
            return MovePicture(f"offer{index}", play, name, scene=match.scene(match.ply), move=move)
        return Button(f"offer{index}", play, name[0].upper() + name[1:])
