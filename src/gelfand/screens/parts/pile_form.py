"""In the editor, this form sets up piles or a race: the kind, the size and what a turn may do."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from gelfand.boards.piles import ANY, piece_for
from gelfand.boards.square import UP
from gelfand.draw.window.layout import Row, caption
from gelfand.draw.window.widgets import Button, Stepper, Tile
from gelfand.match.setup.next_game import NUMBER_GAMES
from gelfand.notation.choose import notation_of
from gelfand.screens.parts.preview import Preview
from gelfand.support.catalogue import say

AMOUNTS = range(1, 7), range(7, 13)  # a row of buttons each


def amount_rows(chosen: Collection[int], toggle: Callable[[int], None]) -> Iterator[Row]:
    for amounts in AMOUNTS:
        tiles = (
            Tile(f"amount{n}", partial(toggle, n), str(n), selected=n in chosen) for n in amounts
        )
        yield Row(32, *tiles, gap=4, between=4)


class PileForm:
    """This form reads its choices from the board, so a new one is made for each layout."""

    def __init__(self, preview: Preview) -> None:
        self._preview = preview
        self._next_game = preview.next_game
        board = self._next_game.game
        steps = board.parsed_piece.steps
        self._notation = notation_of(board)
        self._piles = board.counters((0, 0))
        self._any = any(step == (1, 0, True) for step in steps)
        self._amounts = {step.files for step in steps if not (step.ranks or step.slides)}
        self._both = len(self._piles) == 2 and any(step.direction == UP for step in steps)

    def _allow(self, take: str | set[int], both: bool) -> None:
        def change() -> None:
            piece = piece_for(take, len(self._piles), both)
            self._next_game.change(piece=str(piece))

        self._preview.attempt(change)

    def _toggle(self, amount: int) -> None:
        self._allow(self._amounts ^ {amount} or {amount}, self._both)

    def _toggle_any(self) -> None:
        self._allow({1, 2, 3} if self._any else ANY, self._both)

    def _toggle_both(self) -> None:
        self._allow(ANY if self._any or not self._amounts else self._amounts, not self._both)

    def rows(self) -> Iterator[Row]:
        notation = self._notation
        choose = self._next_game.use_numbers
        kinds = [
            Button(kind, partial(choose, kind), selected=kind == notation.kind, size=15)
            for kind in NUMBER_GAMES
        ]
        yield Row(36, *kinds, between=4)
        grow = self._preview.grow
        captions = [notation.tell("start.size")]
        steppers = [Stepper("pile1", str(self._piles[0]), lambda steps: grow(steps, 0))]
        if notation.kind == "two_piles":
            steppers.append(Stepper("pile2", str(self._piles[1]), lambda steps: grow(0, steps)))
        elif notation.kind == "race":
            captions.append(say("race.from"))
            start = notation.name(notation.game.start)
            steppers.append(Stepper("from", start, self._next_game.step_start))
        yield caption(*captions)
        yield Row(36, *steppers)
        yield caption(notation.tell("more.take"))
        yield from amount_rows(self._amounts, self._toggle)
        buttons = [Button("any", self._toggle_any, selected=self._any)]
        if notation.kind == "two_piles":
            buttons.append(Button("both", self._toggle_both, selected=self._both))
        yield Row(36, *buttons)
