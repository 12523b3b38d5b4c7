"""For a piece on a board, a move is entered as a direction and a distance."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from gelfand.board import Board
from gelfand.boards.square import Direction, Square, direction_of
from gelfand.draw.window.inputs import Key
from gelfand.draw.window.layout import Row
from gelfand.draw.window.widgets import ArrowButton, Button
from gelfand.games.board_facts import directions, offsets
from gelfand.match.aim import (
    KEYS,
    aimed,
    further,
    has_a_key_per_direction,
    has_one_move_each_way,
    moves_at_once,
)
from gelfand.notation.choose import notation_of, tell
from gelfand.screens.parts.move_input import MoveInput
from gelfand.support.catalogue import Phrase, say

MOST_ARROWS = 4  # no more arrow buttons than this fit in a row


class ArrowInput(MoveInput):
    @property
    def _board(self) -> Board:
        return cast(Board, self.session.match.game)

    def instructions(self) -> str:
        keys = say("play.how.push" if moves_at_once(self._board) else "play.how.aim")
        return tell(self._board, "play.how", keys=keys)

    def _ahead(self, key: str) -> Square | None:
        """Return the square that a key or its button leads to, if a move can be made now."""
        if not self.session.accepts_a_move:
            return None
        match = self.session.match
        return aimed(self._board, match.position, self.aim, key)

    def _further(self, way: Direction) -> Square | None:
        """Return the next square in that direction, if a move can be made now."""
        if not self.session.accepts_a_move:
            return None
        return further(self._board, self.session.match.position, self.aim, way)

    def _choose_or_aim(self, target: Square | None, at_once: bool) -> None:
        if target and at_once:
            self.session.choose(target)
        else:
            self.aim_at(target)

    def shortcuts(self) -> Iterator[str]:
        if self.person_is_playing:
            yield "move" if moves_at_once(self._board) else "aim"

    def on_key(self, key: Key) -> bool:
        session = self.session
        if key.name in KEYS and session.accepts_a_move:
            target = self._ahead(key.name)
            at_once = moves_at_once(self._board)
            if not target and not key.again:
                session.refuse(Phrase("play.no_way"))
            elif target and not (at_once and key.again):
                self._choose_or_aim(target, at_once)
        elif key.name == "down" and self.aim:
            self.aim = self._ahead(key.name)
        elif key.name == "escape" and self.aim:
            self.aim = None
        else:
            return False
        return True

    def target_of(self, button: str) -> Square | None:
        """Return where the button with that name leads, if it makes a move."""
        targets = self._targets()
        return targets[button][1] if button in targets else None

    def _targets(self) -> dict[str, tuple[Direction, Square | None]]:
        """Map each move button's name to its direction and its square. No square comes twice."""
        match = self.session.match
        game = self._board
        ways = directions(game)
        if has_a_key_per_direction(game):
            return {key: (way, self._ahead(key)) for key, way in KEYS.items() if way in ways}
        if len(ways) <= MOST_ARROWS:
            return {f"way{index}": (way, self._further(way)) for index, way in enumerate(ways)}
        # There are too many directions for a button each, so the buttons do what the keys do.
        targets: dict[str, tuple[Direction, Square | None]] = {}
        for key, usual in KEYS.items():
            to = self._ahead(key)
            if to in [self.aim, *(position for _, position in targets.values())]:
                to = None
            targets[key] = direction_of(match.position, to) if to else usual, to
        return targets

    def move_row(self) -> Row:
        game = self._board
        at_once = has_one_move_each_way(game) and len(offsets(game)) <= MOST_ARROWS
        buttons: list[Button] = []
        for name, (direction, to) in self._targets().items():
            action = partial(self._choose_or_aim, to, at_once)
            where = notation_of(game).name(to) if to else " "
            button = ArrowButton(name, action, " ", direction=direction, caption=where, size=26)
            button.enabled = bool(to)
            button.repeats = not at_once
            button.takes_double_click = not at_once
            buttons.append(button)
        if not moves_at_once(game):
            go = partial(self.session.choose, self.aim or game.start)
            where = notation_of(game).name(self.aim) if self.aim else " "
            buttons.append(Button("go", go, enabled=bool(self.aim), primary=True, caption=where))
        for each in buttons:
            each.tapped = True
        shares = [1.3 if button.name == "go" else 1 for button in buttons]
        return Row(70, *buttons, shares=shares, gap=12, between=8 if len(buttons) < 5 else 4)
