"""A shelf choice is a classic game whose numbers and rule are being chosen."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from gelfand.game import Rules
from gelfand.games.classics.classic import replaced
from gelfand.games.classics.table import SHELF, ShelfGame, Take
from gelfand.games.figures.figure import Piles
from gelfand.notation.choose import notation_of
from gelfand.solver import solve
from gelfand.support.catalogue import Phrase, say
from gelfand.support.errors import BadInput

LONGEST_SIDE = 100
MOST_ROWS_TO_BITE = 8
MOST_DRAWS = 200  # under some changed rules one seat always wins, so the search must stop


class Dial(NamedTuple):
    """A dial is a number that can be turned up and down."""

    caption: Phrase
    value: int


class ShelfChoice(NamedTuple):
    """Each change returns a new choice. Only `make` finds out whether it can be played."""

    shelved: ShelfGame
    numbers: Piles
    take: Take
    misere: bool

    @classmethod
    def of(cls, game: Rules) -> "ShelfChoice | None":
        """Find the game of the shelf that this is, by its usual rule or else by a changed one."""
        layouts, numbers, take = notation_of(game).shelf_numbers()
        fitting = [each for each in SHELF.values() if each.layout in layouts]
        choices = [cls(each, numbers, each.take, each.misere) for each in fitting]
        for each in fitting:
            choices.append(cls(each, numbers, None if each.take is None else take, game.misere))
        return next((choice for choice in choices if choice.makes(game)), None)

    def makes(self, game: Rules) -> bool:
        try:
            made = self.shelved.make(self.numbers, self.misere, self.take)
        except BadInput:
            return False
        return notation_of(made).document() == notation_of(game).document()

    @property
    def has_the_usual_rule(self) -> bool:
        return (self.take, self.misere) == (self.shelved.take, self.shelved.misere)

    def make(self) -> Rules:
        """Make the game without exploring it, or raise BadInput to say why there is none."""
        if self.shelved.layout == "board" and not all(1 <= n <= LONGEST_SIDE for n in self.numbers):
            raise BadInput("shelf_side", high=LONGEST_SIDE)
        game: Rules = self.shelved.make(self.numbers, self.misere, self.take)
        if game.is_ending(game.start):
            raise BadInput("shelf_no_move")
        return game

    @property
    def name(self) -> str:
        return say(f"shelf.{self.shelved.name}")

    @property
    def numbers_in_words(self) -> str:
        between = "×" if self.shelved.layout in ("board", "bar") else ", "
        return between.join(str(dial.value) for dial in self.dials)

    # The numbers

    @property
    def dials(self) -> list[Dial]:
        """The dials. A bar has only its width and its height, however many rows it has."""
        numbers = self.numbers
        if self.shelved.layout == "bar":
            return [Dial(Phrase("dial.wide"), numbers[0]), Dial(Phrase("dial.high"), len(numbers))]
        if self.shelved.layout == "board":
            return [Dial(Phrase("more.files"), numbers[0]), Dial(Phrase("more.ranks"), numbers[1])]
        return [
            Dial(Phrase("dial.pile", [self.shelved.name], number=number), pile)
            for number, pile in enumerate(numbers, 1)
        ]

    def turned(self, dial: int, steps: int) -> "ShelfChoice":
        """Return the choice with one of its dials turned by that many steps."""
        if self.shelved.layout != "bar":
            return self.stepped(dial, steps)
        if dial:
            return self.with_more_piles(steps)
        bottom, *others = (row + steps for row in self.numbers)
        return self._replace(numbers=(bottom, *(row for row in others if row > 0)))

    def stepped(self, index: int, steps: int) -> "ShelfChoice":
        """Return the choice with one of its numbers changed by that many steps."""
        return self._replace(numbers=replaced(self.numbers, index, self.numbers[index] + steps))

    @property
    def rows_to_bite(self) -> Piles:
        """The rows of a bar, if they are few enough to be set one by one."""
        can_bite = self.shelved.layout == "bar" and len(self.numbers) <= MOST_ROWS_TO_BITE
        return self.numbers if can_bite else ()

    @property
    def pile_dial(self) -> Dial | None:
        """The dial for the number of piles, if that number can change."""
        if self.shelved.layout != "piles":
            return None
        return Dial(Phrase("dial.piles", [self.shelved.name]), len(self.numbers))

    def with_more_piles(self, steps: int) -> "ShelfChoice":
        """Add copies of the last pile, or with a negative number take piles away."""
        if steps < 0:
            return self._replace(numbers=self.numbers[:steps])
        return self._replace(numbers=self.numbers + self.numbers[-1:] * steps)

    def next_preset(self) -> "ShelfChoice":
        """Move on to the next of the game's preset numbers, or back to the first."""
        presets = self.shelved.presets
        index = presets.index(self.numbers) + 1 if self.numbers in presets else 0
        return self._replace(numbers=presets[index % len(presets)])

    def drawn(self, rng: Random) -> "ShelfChoice":
        """Draw new numbers, with which either seat may be the winning one."""
        by_this_rule = replace(self.shelved, take=self.take, misere=self.misere)
        return self._replace(numbers=new_numbers(by_this_rule, rng, self.numbers))

    # The rule

    def toggled(self, amount: int) -> "ShelfChoice":
        """Allow or forbid taking that amount. The only amount left cannot be forbidden."""
        amounts = set(self.take or ()) ^ {amount}
        return self._replace(take=tuple(sorted(amounts or {amount})))

    def toggled_any(self) -> "ShelfChoice":
        return self._replace(take=() if self.take else self.shelved.take or (1, 2, 3))

    def toggled_misere(self) -> "ShelfChoice":
        return self._replace(misere=not self.misere)


def new_numbers(game: ShelfGame, rng: Random, unlike: Piles = ()) -> Piles:
    """Draw a small game, in which each seat is as likely as the other to be the winning one."""
    first_should_win = rng.random() < 0.5
    found = unlike or game.usual
    for _ in range(MOST_DRAWS):
        numbers = game.draw(rng)
        made: Rules = game.make(numbers)
        if numbers != unlike and not made.is_ending(made.start):
            found = numbers
            if solve(made).is_winning(made.start) == first_should_win:
                break
    return found
