"""New numbers for a game of the shelf."""

from random import Random

from gelfand.game import Rules
from gelfand.games.classics.table import ShelfGame
from gelfand.games.figures.figure import Piles
from gelfand.solver import solve

MOST_DRAWS = 200  # under some changed rules one seat always wins, so the search must stop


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
