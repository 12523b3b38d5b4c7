"""Each idea is compared with the solver, on every position of many games."""

from functools import cache, reduce
from itertools import count
from operator import xor
from random import Random

import pytest

from gelfand import Board, Game, solve
from gelfand.games.classics.table import classic_game, nim
from gelfand.games.ideas.values import split_worth, take_outcomes
from gelfand.games.ideas.wythoff import pair, partner
from gelfand.games.prepare import playable
from gelfand.notation.choose import notation_of
from gelfand.support.catalogue import speak


def numbers(rng, fewest, most, largest):
    return tuple(rng.randint(1, largest) for _ in range(rng.randint(fewest, most)))


def amounts(rng):
    return numbers(rng, 1, 4, rng.choice([5, 9]))


def misere(rng):
    return rng.random() < 0.5


GAMES = {
    "pawn": lambda rng: Board(rng.randint(2, 12), rng.randint(2, 12)),
    "rook": lambda rng: Board(rng.randint(2, 12), rng.randint(2, 12), piece="rook"),
    "queen": lambda rng: Board(rng.randint(2, 25), rng.randint(2, 25), piece="queen"),
    "wythoff": lambda rng: Board.from_piles(*numbers(rng, 2, 2, 25), piece="queen"),
    "two piles": lambda rng: Board.from_piles(*numbers(rng, 2, 2, 12), misere=misere(rng)),
    "one pile": lambda rng: Board.from_piles(
        rng.randint(1, 90), take=amounts(rng), misere=misere(rng)
    ),
    "race": lambda rng: Board.from_race(rng.randint(1, 90), add=amounts(rng), misere=misere(rng)),
    "nim": lambda rng: nim(numbers(rng, 3, 4, 7)),
    "misere nim": lambda rng: classic_game("nim", numbers(rng, 3, 4, 6), misere=True),
    "piles with amounts": lambda rng: nim(numbers(rng, 2, 3, 9), amounts(rng)),
    "kayles": lambda rng: classic_game("kayles", numbers(rng, 1, 2, 8)),
    "grundy": lambda rng: classic_game("grundy", (rng.randint(3, 11), rng.randint(3, 9))),
    "chomp": lambda rng: classic_game("chomp", (rng.randint(2, 6),) * rng.randint(2, 5)),
}


@pytest.mark.parametrize("kind", GAMES)
def test_an_idea_tells_every_position_as_the_solver_does(kind):
    rng = Random(kind)
    told = set()
    for _ in range(25):
        game = GAMES[kind](rng)
        notation, solution = notation_of(game), solve(game)
        for position in game.positions_from_end():
            if idea := notation.idea(position):
                is_safe = not solution.is_winning(position)
                assert idea.is_safe(notation.counters(position)) == is_safe, (game, position)
                told.add(is_safe)
    assert told == {True, False}


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("kind", GAMES)
def test_its_words_and_its_picture_can_be_made_of_every_position(kind, language):
    speak(language)
    game = GAMES[kind](Random(1))
    notation = notation_of(game)
    for position in filter(notation.idea, game.positions_from_end()):
        idea, piles = notation.idea(position), notation.counters(position)
        assert "{" not in f"{idea.rule} {idea.advice} {idea.table(piles)} {idea.worked(piles)}"
        if figure := notation.figure(position):
            pictured = idea.pictured(figure, piles)
            assert {each.leaves for each in pictured.touches} == {
                each.leaves for each in figure.touches
            }
            assert len({token.centre for token in pictured.tokens}) == len(figure.tokens)


def test_nims_picture_lights_groups_just_where_the_position_is_not_safe():
    game = nim((5, 6, 7))
    notation = notation_of(game)
    for position in game.positions_from_end():
        piles = notation.counters(position)
        bundles = notation.idea(position).pictured(notation.figure(position), piles).bundles
        assert sum(bundle.lit for bundle in bundles) == reduce(xor, piles).bit_count()


@pytest.mark.parametrize(
    "game",
    [
        Board(8, piece="knight"),
        Board(8, walls=["c3"]),
        Board(8, misere=True),
        Board(8, piece="queen", misere=True),
        Board.from_piles(5, 8, piece="queen", misere=True),
        Board.from_piles(200, take="1-30"),  # its period is too long
        Board.from_piles(21, take=lambda left: range(1, min(left, 3) + 1)),
        classic_game("kayles", (6,), misere=True),
        classic_game("nim", (3, 4, 5), (1, 2), misere=True),
        classic_game("chomp", (4, 4, 4)),
        Game(9, lambda left: [left - 1] if left else []),
    ],
    ids=repr,
)
def test_where_no_idea_holds_none_is_stated(game):
    game = playable(game)
    assert notation_of(game).idea(game.start) is None


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        (Board.from_piles(2026, take="1-5"), "multiples of 6."),
        (Board.from_piles(5, take="1-29"), "multiples of 30."),
        (Board.from_piles(30, take=[1, 3, 4]), "0 or 2 more than a multiple of 7."),
        (Board.from_piles(21, misere=True), "1 more than a multiple of 4."),
        (Board.from_race(100, add="1-10", start=40), "1 more than a multiple of 11."),
        (Board.from_piles(100, take=[2, 4, 7]), "0, 1, and from 4 on, multiples of 3."),
    ],
)
def test_the_rule_of_remainders_in_words(game, rule):
    assert str(notation_of(game).idea(game.start).rule) == f"Safe: {rule}"


def test_a_proved_period_holds_far_past_the_search_for_it():
    rng = Random(0)
    for _ in range(150):
        take, last_loses = tuple(sorted(set(numbers(rng, 1, 4, 20)))), misere(rng)
        wins = []
        for pile in range(3500):
            ahead = [wins[pile - amount] for amount in take if amount <= pile]
            wins.append(not all(ahead) if ahead else last_loses)
        values = take_outcomes(take, last_loses)
        start, period = values.repeat
        assert wins[start:-period] == wins[start + period :]
        assert not start or wins[start - 1] != wins[start - 1 + period]
        assert [values[pile] for pile in range(3400, 3500)] == wins[3400:]


def test_wythoffs_pairs_are_those_that_the_rule_lists_and_stay_exact():
    used = set()
    unused = (number for number in count() if number not in used)
    for gap, smaller in zip(range(2000), unused, strict=False):
        used.add(smaller + gap)
        assert pair(gap) == (smaller, smaller + gap)
        assert (partner(smaller), partner(smaller + gap)) == (smaller + gap, smaller)
    fibonacci = [1, 2]
    while fibonacci[-1] < 10**18:
        fibonacci.append(sum(fibonacci[-2:]))
    assert list(map(partner, fibonacci[:-1:2])) == fibonacci[1::2]


@pytest.mark.parametrize(
    ("game", "splits"),
    [
        ("kayles", lambda n: [(a, n - took - a) for took in (1, 2) for a in range(n - took + 1)]),
        ("grundy", lambda n: [(a, n - a) for a in range(1, n) if 2 * a != n]),
    ],
)
def test_a_worth_is_the_smallest_that_no_move_has(game, splits):
    @cache
    def worth(pile):
        moves = {worth(one) ^ worth(other) for one, other in splits(pile)}
        return next(each for each in count() if each not in moves)

    assert [split_worth(game, pile) for pile in range(400)] == list(map(worth, range(400)))
