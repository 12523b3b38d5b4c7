"""The form on a game's page, for its numbers, its rule and the opponent."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from gelfand.draw.window.layout import Row, caption, paragraph
from gelfand.draw.window.widgets import (
    Button,
    Label,
    LongStepper,
    Stepper,
    Tile,
    Widget,
    seat_stepper,
)
from gelfand.game import Rules
from gelfand.match.match import PERSON, levels_for
from gelfand.match.setup.choice import ShelfChoice
from gelfand.notation.choose import tell
from gelfand.support.catalogue import Phrase, say
from gelfand.support.errors import BadInput

DIALS_IN_A_ROW = 4
AMOUNTS = range(1, 7), range(7, 13)  # a row of buttons each


class GameForm:
    """A game that is not from the shelf has no `choice`, and only its opponent can change."""

    def __init__(
        self, game: Rules, choice: ShelfChoice | None, opponent: str, on_change: Callable[[], None]
    ) -> None:
        self.game = game
        self.choice = choice
        self.opponent = opponent
        self.problem: Phrase | None = None
        self._on_change = on_change

    def _change(self, change: Callable[..., ShelfChoice], *arguments: object) -> None:
        """Switch to the changed game, or keep this one and say what is wrong with the change."""
        try:
            choice = change(*arguments)
            self.game = choice.make()
        except BadInput as refusal:
            self.problem = refusal.phrase
            return
        self.choice = choice
        if self.opponent not in self._opponents:
            self.opponent = "perfect"
        self._on_change()

    @property
    def _opponents(self) -> list[str]:
        return [*levels_for(self.game), PERSON]

    def _oppose(self, opponent: str) -> None:
        self.opponent = opponent

    def opponent_rows(self) -> Iterator[Row]:
        stepper = seat_stepper("opponent", self.opponent, self._opponents, self._oppose)
        yield caption(say("start.opponent"))
        yield Row(40, stepper, gap=10)

    def problem_row(self, lines: int) -> Row:
        return paragraph(str(self.problem or ""), lines, "warning", 14)

    def number_rows(self, rng: Random) -> Iterator[Row]:
        choice = self.choice
        assert choice
        dials = choice.dials
        # The number of piles can change, so each keeps to a column of its own.
        blanks = -len(dials) % DIALS_IN_A_ROW if choice.pile_dial else 0
        kind = LongStepper if len(dials) + blanks == 1 else Stepper
        steppers = [
            kind(f"number{index + 1}", str(dial.value), partial(self._change, choice.turned, index))
            for index, dial in enumerate(dials)
        ]
        for stepper in steppers:
            stepper.takes_digits = True
        widgets = [*steppers, *(Widget() for _ in range(blanks))]
        yield Row(36, *widgets[:DIALS_IN_A_ROW], gap=2, between=4)
        if len(dials) > DIALS_IN_A_ROW:  # the second row takes the room of the captions
            yield Row(30, *widgets[DIALS_IN_A_ROW:], between=4)
        else:
            captions = [str(dial.caption) for dial in dials] + [""] * blanks
            yield Row(30, *(Label(each, 14, top=True) for each in captions), between=4)
        label = say("button.usual", numbers=choice.next_preset().numbers_in_words)
        usual = Button("usual", partial(self._change, choice.next_preset), label)
        yield Row(40, usual, Button("new_numbers", partial(self._change, choice.drawn, rng)))
        yield self.problem_row(3)

    def _amount_tile(self, choice: ShelfChoice, amount: int) -> Tile:
        toggle = partial(self._change, choice.toggled, amount)
        return Tile(f"amount{amount}", toggle, str(amount), selected=amount in (choice.take or ()))

    def rule_rows(self) -> Iterator[Row]:
        choice = self.choice
        assert choice
        if piles := choice.pile_dial:
            add = partial(self._change, choice.with_more_piles)
            yield Row(36, Stepper("piles", f"{piles.caption}: {piles.value}", add))
        if rows := choice.rows_to_bite:
            yield caption(say("page.rows"))
            steppers = [
                Stepper(f"row{index + 1}", str(row), partial(self._change, choice.stepped, index))
                for index, row in enumerate(rows)
            ]
            for first in range(0, len(rows), DIALS_IN_A_ROW):
                yield Row(36, *steppers[first : first + DIALS_IN_A_ROW], gap=4, between=4)
        if choice.take is not None:
            yield caption(tell(self.game, "page.take"))
            for amounts in AMOUNTS:
                tiles = (self._amount_tile(choice, amount) for amount in amounts)
                yield Row(32, *tiles, gap=4, between=4)
            any_number = partial(self._change, choice.toggled_any)
            yield Row(36, Button("any", any_number, selected=not choice.take))
        if choice.shelved.can_be_misere:
            toggle = partial(self._change, choice.toggled_misere)
            yield Row(36, Button("misere", toggle, selected=choice.misere))
