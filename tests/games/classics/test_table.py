from random import Random

import pytest

from gelfand import Board, solve
from gelfand.games.classics.table import SHELF, classic_game, nim
from gelfand.match.setup.choice import ShelfChoice, new_numbers
from gelfand.notation.choose import notation_of


def test_nim_is_a_board_until_it_has_three_piles():
    assert nim([7]) == Board(8, 1, piece="1+")
    assert nim([3, 5]) == Board(4, 6, piece="rook")
    assert nim([3, 4, 5]) is classic_game("nim", (3, 4, 5), "any")


def test_a_recipe_makes_its_game_again():
    game = classic_game("nim", [5, 3, 4], "3,1", misere=True)
    assert game.game.recipe == ("nim", (5, 3, 4), (1, 3), True)
    assert classic_game(*game.game.recipe) is game


@pytest.mark.parametrize("game", SHELF.values(), ids=SHELF)
def test_a_game_of_the_shelf_is_known_again(game):
    for numbers in game.presets:
        choice = ShelfChoice.of(game.make(numbers))
        assert (choice.shelved, choice.numbers, choice.has_the_usual_rule) == (game, numbers, True)


def test_a_changed_rule_is_not_the_game_of_the_shelf():
    others = nim([3, 4, 5], "1-2"), classic_game("kayles", [10], misere=True), Board(8, start="b1")
    nim_choice, kayles_choice, none = map(ShelfChoice.of, others)
    assert not (nim_choice.has_the_usual_rule or kayles_choice.has_the_usual_rule or none)


@pytest.mark.parametrize("game", SHELF.values(), ids=SHELF)
def test_new_numbers_have_a_map_and_may_be_won_from_either_seat(game):
    rng = Random(1)
    numbers = game.usual
    first_wins = set()
    for _ in range(8):
        numbers, last = new_numbers(game, rng, numbers), numbers
        made = game.make(numbers)
        assert numbers != last
        assert notation_of(made).map.is_whole
        first_wins.add(solve(made).is_winning(made.start))
    assert first_wins == {True, False}
