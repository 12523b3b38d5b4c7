"""A classic game is counted before it is explored, and can be played before that too."""

import pytest

from gelfand import solve
from gelfand.games.classics.classic import Numbers
from gelfand.games.classics.table import classic_game
from gelfand.match.analysis import Analysis
from gelfand.notation import describe
from gelfand.notation.choose import notation_of

LARGEST = [
    ("nim", [65] * 3, [66] * 3),
    ("nim", [12] * 8, [13] * 8),
    ("nim", [1, 4, 999], [1, 5, 999]),
    ("kayles", [48], [49]),
    ("grundy", [51], [52]),
    ("chomp", [10] * 9, [10] * 10),
]


def counted_and_found(name, piles, take=()):
    game = classic_game(name, piles, take)
    moves = sum(len(game.moves(node)) for node in game.positions_from_end())
    return game.game.extent(piles), (game.size, moves)


@pytest.mark.parametrize(
    "recipe",
    [("nim", (5, 2, 7, 5)), ("nim", (9, 4, 8), "1,4"), ("kayles", (13,)), ("chomp", (6, 4, 4, 1))],
)
def test_most_counts_are_exact(recipe):
    counted, found = counted_and_found(*recipe)
    assert counted == found


@pytest.mark.parametrize(
    "recipe",
    [
        ("nim", (7, 8, 9), "2,5"),
        ("nim", (15, 16, 17), "3"),
        ("kayles", (4, 5, 6)),
        ("grundy", (14,)),
        ("grundy", (1, 2, 7, 9)),
    ],
)
def test_the_others_are_a_little_high(recipe):
    for counted, found in zip(*counted_and_found(*recipe), strict=True):
        assert found <= counted <= 1.5 * found


@pytest.mark.parametrize(("name", "largest", "next_up"), LARGEST)
def test_the_largest_game_is_told_unexplored_and_the_next_is_refused(name, largest, next_up):
    with pytest.raises(ValueError, match=r"too large.*250,000 positions and 5,000,000 moves"):
        classic_game(name, next_up)
    game = classic_game(name, largest)
    assert describe.summary(game)
    assert notation_of(game).figure(game.start)
    assert not notation_of(game).map.is_whole
    assert not game.is_ending(game.start)
    assert not Analysis(game).ready
    assert game.positions_found < 5000


@pytest.mark.parametrize(
    ("name", "piles", "deep"),
    [("nim", (6, 7, 8, 9), (2, 6, 7, 7)), ("chomp", (7,) * 5, (7, 7, 3, 3, 1))],
)
def test_positions_that_are_found_out_of_turn_are_solved_as_usual(name, piles, deep):
    expected = classic_game(name, piles)
    game = type(expected)(type(expected.game)(piles))
    game.moves(game.played_moves(game.node(Numbers(deep)))[-1])
    assert game.positions_found < expected.size
    ours, usual = solve(game), solve(expected)
    assert game.size == expected.size
    for node in game.positions_from_end():
        assert ours.remoteness(node) == usual.remoteness(expected.node(node.value))


@pytest.mark.parametrize(
    ("name", "piles", "other"),
    [
        ("nim", (6, 7, 8, 9), (9, 9)),
        ("kayles", (20,), (10, 10)),
        ("grundy", (20,), (10, 9)),
        ("chomp", (7,) * 5, (1, 2, 0, 0, 0)),
    ],
)
def test_a_position_that_cannot_be_reached_is_refused(name, piles, other):
    with pytest.raises(ValueError, match="reach"):
        classic_game(name, piles).node(Numbers(other))


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        (("nim", [1] * 9), "1 to 8 piles, not 9"),
        (("nim", []), "1 to 8 piles, not 0"),
        (("nim", [3, 0, 4]), '1 to 999 counters, not "0"'),
        (("nim", [3, 4, 10**9]), "1 to 999 counters"),
        (("nim", [3, 4, 5], "0"), '"0"'),
        (("kayles", [-1]), "1 to 99 pins"),
        (("kayles", [5], "1-3"), "cannot be changed"),
        (("chomp", [2, 4]), "2,4 make no bar"),
        (("chomp", [4, 4], (), True), "no misère"),
        (("go", [19]), "no game"),
    ],
)
def test_numbers_that_make_no_game_are_refused_with_the_reason(recipe, message):
    with pytest.raises(ValueError, match=message):
        classic_game(*recipe)
