"""Races, and rules that are functions, against a recursion that knows nothing of boards."""

from functools import cache
from itertools import count, product
from random import Random

import pytest

from gelfand import Board, solve


def recursion(after, misere):
    """Whether the player to move wins, and in how many moves the game ends."""

    @cache
    def value(position):
        replies = [value(each) for each in after(position)]
        if not replies:
            return misere, 0
        quick = [length for wins, length in replies if not wins]
        return (True, 1 + min(quick)) if quick else (False, 1 + max(n for _, n in replies))

    return value


def solved(board, square):
    return solve(board).is_winning(square), solve(board).remoteness(square)


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("seed", range(15))
def test_random_races_and_rules_for_one_pile(seed, misere):
    dice = Random(seed)
    size = dice.randint(2, 30)
    start = dice.randrange(size)
    fixed = dice.sample(range(1, 9), 3)
    table = [dice.sample(range(1, 12), dice.randint(0, 4)) for _ in range(size + 1)]
    for given, rule in (fixed, lambda _: fixed), (table.__getitem__, table.__getitem__):
        race = Board.from_race(size, add=given, start=start, misere=misere)
        up = recursion(lambda n, f=rule: [n + k for k in f(n) if n + k <= size], misere)
        for total in range(start, size + 1):
            assert solved(race, (total, 0)) == up(total)
        pile = Board.from_piles(size, take=given, misere=misere)
        down = recursion(lambda n, f=rule: [n - k for k in f(n) if k <= n], misere)
        for left in range(size + 1):
            assert solved(pile, pile.square_with(left)) == down(left)


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_random_rules_for_two_piles(seed, misere):
    dice = Random(seed)
    sizes = dice.randint(1, 6), dice.randint(1, 6)
    pairs = list(product(range(4), repeat=2))[1:]
    table = {at: dice.sample(pairs, 3) for at in product(*(range(n + 1) for n in sizes))}
    board = Board.from_piles(*sizes, take=lambda *at: table[at], misere=misere)

    def after(at):
        return [(at[0] - a, at[1] - b) for a, b in table[at] if a <= at[0] and b <= at[1]]

    value = recursion(after, misere)
    for at in table:
        assert solved(board, board.square_with(*at)) == value(at)


def test_a_rule_is_asked_once_a_position_and_not_at_the_end_nor_below_the_start():
    asked = []
    solve(Board.from_race(9, add=lambda total: asked.append(total) or [1], start=6))
    solve(Board.from_piles(2, take=lambda left: asked.append(left) or [1]))
    assert asked == [6, 7, 8, 2, 1]


def test_boards_are_equal_if_their_moves_are():
    one, other = (Board.from_piles(4, take=f) for f in (lambda n: [1, 2], lambda n: {2, 1, 9}))
    assert (one, hash(one), one.piece) == (other, hash(other), "own")
    assert one != Board.from_piles(4, take=lambda n: [1])
    race = Board.from_race(21)
    assert (race, race.in_counters) == (Board.from_piles(21), False)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (None, "returned None. Is a return missing"),
        (2, "the bare number 2"),
        (0, "the bare number 0"),
        (True, "returned True"),
        ([True], "answers yes or no"),
        ([0], "at least 1"),
        ([-1], "never negative"),
        ([1.5], "not a whole number"),
        ([2.0], "use //"),
        ("12", "the text"),
        (["1"], "the text"),
        ([(1, 0)], "only for two piles"),
        (count(1), "more than 250,000"),
    ],
    ids=repr,
)
def test_a_beginners_mistake_names_the_cause_and_the_position(answer, cause):
    def mine(left):
        return answer if left == 7 else [1]

    with pytest.raises(ValueError, match=rf"^mine\(7\).*{cause}"):
        Board.from_piles(9, take=mine)


@pytest.mark.parametrize("answer", [[1], (1, 0), [(0, 0)], [(1, -1)], [(1, 0, 0)]], ids=repr)
def test_with_two_piles_each_move_is_a_pair_that_takes_something(answer):
    with pytest.raises(ValueError, match=r"\(3, 2\) gave"):
        Board.from_piles(3, 2, take=lambda first, second: answer)


def test_a_function_that_makes_a_pile_grow_is_pointed_to_game():
    with pytest.raises(ValueError, match=r"take\(3, 2\) gave \(2, -1\).*grow.*Game"):
        Board.from_piles(3, 2, take=lambda first, second: [(1, 0), (2, -1)])


def test_an_exception_in_her_function_keeps_its_own_traceback():
    def mine(left):
        yield int("oops")

    with pytest.raises(ValueError, match="oops") as raised:
        Board.from_piles(9, take=mine)
    assert raised.traceback[-1].name == "mine"
