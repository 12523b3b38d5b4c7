"""Fresh numbers for a game of the shelf."""

from random import Random

from gelfand.classics.table import Shelved
from gelfand.figures.figure import Piles
from gelfand.solver import solve


def new_numbers(game: Shelved, rng: Random, unlike: Piles = ()) -> Piles:
    """Draw a small game, in which each seat is as likely as the other to be the winning one."""
    first_should_win = rng.random() < 0.5
    tried = {unlike}
    while True:
        numbers = game.draw(rng)
        if numbers not in tried:
            tried.add(numbers)
            made = game.make(numbers)
            if solve(made).is_winning(made.start) == first_should_win:
                return numbers
