"""The classic games against a search that shares no code with them, and against the books."""

from functools import cache, reduce
from itertools import product
from operator import xor
from random import Random

import pytest

from gelfand import solve
from gelfand.games.classics.table import classic_game
from gelfand.match.match import Match, levels_for
from gelfand.notation.choose import notation_of

# The search plays with the things themselves: the places of the pins, or the squares of the bar.


def nim(take):
    def moves(piles):
        for index, pile in enumerate(piles):
            for left in range(pile):
                if not take or pile - left in take:
                    yield (*piles[:index], left, *piles[index + 1 :])

    return moves


def kayles(pins):
    yield from (pins - {pin} for pin in pins)
    yield from (pins - {pin, pin + 1} for pin in pins if pin + 1 in pins)


def pins_of(runs):
    row = " ".join("I" * run for run in runs)
    return frozenset(place for place, pin in enumerate(row) if pin == "I")


def grundy(piles):
    for index, pile in enumerate(piles):
        for part in range(1, (pile + 1) // 2):
            yield sorted_piles([*piles[:index], *piles[index + 1 :], part, pile - part])


def sorted_piles(piles):
    return tuple(sorted(piles))


def chomp(squares):
    for column, row in squares - {(0, 0)}:
        yield frozenset((x, y) for x, y in squares if x < column or y < row)


def squares_of(rows):
    return frozenset((x, y) for y, length in enumerate(rows) for x in range(length))


SEARCHES = [
    ("nim", (4, 2, 5), (), nim(()), tuple),
    ("nim", (6, 3, 7, 2), (2, 3), nim((2, 3)), tuple),
    ("kayles", (9,), (), kayles, pins_of),
    ("kayles", (3, 5), (), kayles, pins_of),
    ("grundy", (6, 8), (), grundy, sorted_piles),
    ("chomp", (5, 4, 2), (), chomp, squares_of),
]


@pytest.mark.parametrize(
    ("name", "piles", "take", "moves", "things", "misere"),
    [(*each, False) for each in SEARCHES] + [(*each, True) for each in SEARCHES[:-1]],
)
def test_every_position_has_the_moves_and_the_value_that_a_search_finds(
    name, piles, take, moves, things, misere
):
    @cache
    def value(position):
        after = [value(move) for move in moves(position)]
        if not after:
            return misere, 0
        wins = [left for winning, left in after if not winning]
        return (True, 1 + min(wins)) if wins else (False, 1 + max(left for _, left in after))

    game = classic_game(name, piles, take, misere)
    solution = solve(game)
    for node in game.positions_from_end():
        here = things(node.value)
        assert {things(move.value) for move in game.played_moves(node)} == set(moves(here))
        assert (solution.is_winning(node), solution.remoteness(node)) == value(here)


@pytest.mark.parametrize("misere", [False, True])
def test_nim_follows_boutons_rule(misere):
    solution = solve(classic_game("nim", (1, 3, 5, 7), misere=misere).game)
    for piles in product(range(2), range(4), range(6), range(8)):
        is_reversed = misere and max(piles) < 2
        assert solution.is_winning(piles) == (bool(reduce(xor, piles)) != is_reversed)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("kayles", [1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2]),
        ("grundy", [0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3]),
    ],
)
def test_one_row_or_pile_has_its_known_grundy_value(name, values):
    games = [classic_game(name, [size]) for size in range(1, len(values) + 1)]
    assert [solve(game).grundy(game.start) for game in games] == values


@pytest.mark.parametrize(
    ("rows", "left"),
    [((5,) * 5, (5, 1, 1, 1, 1)), ((9, 9), (9, 8)), ((4, 4, 4), (4, 2, 2)), ((6,), (1,))],
)
def test_chomp_has_its_known_first_move_and_no_other(rows, left):
    assert solve(classic_game("chomp", rows).game).winning_moves(rows) == (left,)


@pytest.mark.parametrize(
    ("name", "piles", "cards", "rows", "widest"),
    [
        ("nim", (3, 4, 5), 48, 13, 6),
        ("kayles", (10,), 56, 11, 11),
        ("grundy", (12,), 72, 11, 12),
        ("chomp", (7,) * 4, 329, 28, 24),
    ],
)
def test_the_maps_have_their_known_shapes(name, piles, cards, rows, widest):
    widths = list(map(len, notation_of(classic_game(name, piles)).map.rows))
    assert (sum(widths), len(widths), max(widths)) == (cards, rows, widest)


@pytest.mark.parametrize(
    ("name", "piles", "names"),
    [
        ("nim", (2, 1, 1), "(1, 1, 1) (0, 1, 1) (2, 0, 1) (2, 1, 0)"),
        ("kayles", (3,), "(2) (1, 1) (2) (1) (1)"),
        ("grundy", (4, 3), "(3, 1, 3) (1, 3, 3) (4, 2, 1) (4, 1, 2)"),
        ("chomp", (3, 2), "(2, 2) (1, 1) (3, 1) (3, 0)"),
    ],
)
def test_moves_go_from_the_first_pile_on_with_the_fewest_taken_first(name, piles, names):
    game = classic_game(name, piles)
    assert " ".join(map(str, game.played_moves(game.start))) == names


@pytest.mark.parametrize(
    ("name", "piles"), [("nim", (3, 4, 5)), ("kayles", (10,)), ("grundy", (8,)), ("chomp", (4, 4))]
)
def test_every_level_plays_and_a_flawless_one_keeps_its_win(name, piles):
    game = classic_game(name, piles)
    assert levels_for(game) == ["easy", "medium", "hard", "perfect", "tricky"]
    rng = Random(0)
    for seats in product(["perfect", "tricky"], levels_for(game)):
        match = Match(game, seats)
        while not match.over:
            match.play(match.computers_move(rng))
        assert match.winner == 0
