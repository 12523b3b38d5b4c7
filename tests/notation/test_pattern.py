"""The sentence that states a pattern is read back, and compared with a search of its own."""

import re
from random import Random

import pytest

from gelfand import Board, Game, solve
from gelfand.games.prepare import playable
from gelfand.notation.choose import notation_of
from gelfand.support.catalogue import speak


def pattern(game):
    game = playable(game)
    return notation_of(game).pattern(solve(game).is_winning)


def safe_by_distance(farthest, amounts, misere):
    """Whether it is safe to leave 0, 1, 2 and so on still to go."""
    safe = []
    for left in range(farthest + 1):
        ahead = [safe[left - amount] for amount in amounts if amount <= left]
        safe.append(not any(ahead) if ahead else not misere)
    return safe


def read_back(sentence):
    """Return the period and the remainders that an English or a Vietnamese sentence gives."""
    if found := re.fullmatch(r"(?:Safe: multiples of|An toàn: các bội số của) (\d+)\.", sentence):
        return int(found[1]), {0}
    english = re.fullmatch(r"Safe: (?P<list>.+) more than a multiple of (?P<by>\d+)\.", sentence)
    found = english or re.fullmatch(r"An toàn: .* cho (?P<by>\d+) dư (?P<list>.+)\.", sentence)
    remainders = set()
    for part in re.split(", | or | hoặc ", found["list"]):
        ends = re.split(" to | đến ", part)
        remainders.update(range(int(ends[0]), int(ends[-1]) + 1))
    return int(found["by"]), remainders


def shortest_period(safe):
    """The fewest remainders that sort the numbers into safe and unsafe, each met twice."""
    for period in range(1, 31):
        kinds = {(number % period, is_safe) for number, is_safe in safe.items()}
        if len(kinds) == period and len(safe) >= 2 * period:
            return period
    return None


@pytest.mark.parametrize("language", ["en", "vi"])
def test_a_pattern_is_stated_just_when_there_is_one_and_holds_for_every_number(language):
    speak(language)
    rng = Random(language)
    stated = 0
    for _ in range(300):
        size, misere = rng.randint(1, 90), rng.random() < 0.5
        amounts = rng.sample(range(1, rng.choice([6, 12, 20])), rng.randint(1, 4))
        by_distance = safe_by_distance(size, amounts, misere)
        if rng.random() < 0.5:
            game = Board.from_piles(size, take=amounts, misere=misere)
            safe = dict(enumerate(by_distance))
        else:
            start = rng.choice([0, rng.randint(1, 50)])
            game = Board.from_race(start + size, add=amounts, start=start, misere=misere)
            safe = {start + size - left: is_safe for left, is_safe in enumerate(by_distance)}
        sentence = pattern(game)
        if shortest_period(safe) in (None, 1):
            assert sentence == ""
            continue
        period, remainders = read_back(sentence)
        assert period == shortest_period(safe)
        assert safe == {number: number % period in remainders for number in safe}
        stated += 1
    assert 100 < stated < 280


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (Board.from_piles(2026, take="1-5"), "Safe: multiples of 6."),
        (Board.from_piles(30, take=[1, 3, 4]), "Safe: 0 or 2 more than a multiple of 7."),
        (Board.from_piles(21, misere=True), "Safe: 1 more than a multiple of 4."),
        (Board.from_race(100, add="1-10", start=40), "Safe: 1 more than a multiple of 11."),
        (Board.from_piles(59, take="1-29"), "Safe: multiples of 30."),
        (Board.from_piles(58, take="1-29"), ""),  # it has not come round twice
        (Board.from_piles(200, take="1-30"), ""),  # it is too long
        (Board.from_piles(100, take=[2, 4, 7]), ""),  # it is not true of the smallest piles
        (Board.from_piles(3, take=[5]), ""),
        (Board.from_piles(21, take=lambda left: range(1, min(left, 3) + 1)), ""),
        (Board.from_piles(9, 12), ""),
        (Board(20, 1), ""),
        (Game(9, lambda left: [left - 1] if left else []), ""),
    ],
)
def test_only_a_pile_or_a_race_with_fixed_amounts_has_a_pattern(game, sentence):
    assert pattern(game) == sentence


def test_solve_states_the_pattern_in_words_alone(run):
    assert "Safe: multiples of 6." in run("solve --piles 2026 --take 1-5").out.splitlines()
    assert "Safe" not in run("solve --piles 2026 --take 1-5 --json").out
    assert "Safe" not in run("solve --piles 100 --take 2,4,7").out
