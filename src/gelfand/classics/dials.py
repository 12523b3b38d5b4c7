"""The numbers of a game on the shelf, as things to turn up and down."""

from typing import NamedTuple

from gelfand.classics.classic import replaced
from gelfand.classics.table import Shelved
from gelfand.figures.figure import Piles
from gelfand.game import Rules
from gelfand.text.catalogue import Phrase
from gelfand.text.errors import BadInput

LONGEST_SIDE = 100


class Dial(NamedTuple):
    """One number. `less` and `more` are all the numbers after a step, or None if it is refused."""

    caption: Phrase
    value: int
    less: Piles | None
    more: Piles | None


def dials(game: Shelved, numbers: Piles) -> list[Dial]:
    """Return a dial for each number. A bar has two, however many rows it has."""
    if game.layout == "bar":
        wider = tuple(row + 1 for row in numbers)
        narrower = tuple(row - 1 for row in numbers if row > 1)
        return [
            _dial(game, Phrase("dial.wide"), numbers[0], narrower, wider),
            _dial(game, Phrase("dial.high"), len(numbers), numbers[:-1], (*numbers, numbers[-1])),
        ]
    found = []
    for index, value in enumerate(numbers):
        if game.layout == "board":
            caption = Phrase("dial.ranks" if index else "dial.files")
        else:
            caption = Phrase("dial.pile", [game.name], number=index + 1)
        less, more = replaced(numbers, index, value - 1), replaced(numbers, index, value + 1)
        found.append(_dial(game, caption, value, less, more))
    return found


def pile_dial(game: Shelved, numbers: Piles) -> Dial | None:
    """Return the dial for how many piles there are, if that can change."""
    if game.layout != "piles":
        return None
    caption = Phrase("dial.piles", [game.name])
    return _dial(game, caption, len(numbers), numbers[:-1], (*numbers, numbers[-1]))


def _dial(game: Shelved, caption: Phrase, value: int, less: Piles, more: Piles) -> Dial:
    return Dial(caption, value, _if_playable(game, less), _if_playable(game, more))


def _if_playable(game: Shelved, numbers: Piles) -> Piles | None:
    if game.layout == "board" and max(numbers) > LONGEST_SIDE:
        return None
    try:
        made: Rules = game.make(numbers)
    except BadInput:
        return None
    return None if made.is_ending(made.start) else numbers
