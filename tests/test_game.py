"""A game made of a start and its moves, against a recursion that shares no code with it."""

from collections import Counter
from fractions import Fraction
from functools import cache, reduce
from itertools import count, islice, product
from operator import xor
from random import Random

import pytest

from gelfand import Game, find_loss, solve
from gelfand.games.graph import graph_of
from gelfand.notation.choose import notation_of
from gelfand.solver import backward_induction


def nim(piles):
    for i, pile in enumerate(piles):
        for left in range(pile):
            yield (*piles[:i], left, *piles[i + 1 :])


def in_order(piles):
    return tuple(sorted(piles))


def random_table(seed):
    """Positions that cannot be sorted, some of them false, with some moves given twice."""
    dice = Random(seed)
    positions = [0, (), "", frozenset(), *(dice.choice([n, (n,), f"p{n}"]) for n in range(1, 20))]
    dice.shuffle(positions)
    table = {positions[0]: []}
    for place, position in enumerate(positions[1:], 1):
        table[position] = dice.choices(positions[:place], k=dice.choice([0, 1, 2, 3, 4, 6]))
    table["start"] = positions[-6:]
    return table


class Recursion:
    def __init__(self, table, misere):
        self.table = {position: list(dict.fromkeys(moves)) for position, moves in table.items()}
        self.misere = misere
        for name in "wins", "left", "hold", "reach", "longest":
            setattr(self, name, cache(getattr(self, name)))

    def reach(self, position):
        return {position}.union(*map(self.reach, self.table[position]))

    def longest(self, position):
        return 1 + max(map(self.longest, self.table[position]), default=-1)

    def good(self, position):
        return [move for move in self.table[position] if not self.wins(move)]

    def wins(self, position):
        return bool(self.good(position)) if self.table[position] else self.misere

    def left(self, position):
        if self.good(position):
            return 1 + min(map(self.left, self.good(position)))
        return 1 + max(map(self.left, self.table[position]), default=-1)

    def hold(self, position):
        moves, good = self.table[position], self.good(position)
        if self.left(position) <= 1:
            return 1
        if not good:
            return min(map(self.hold, moves))
        chance = Fraction(1, 4 * len(moves)) + Fraction(3, 4 * len(good))
        return chance * sum(map(self.hold, good))

    def best(self, position):
        if self.good(position):
            return min(self.good(position), key=self.left)
        moves = self.table[position]
        return min(moves, key=lambda move: (self.hold(move), -self.left(move)), default=None)


@pytest.mark.parametrize("misere", [False, True])
def test_random_games_agree_with_a_recursion(misere):
    for seed in range(100):
        table = random_table(seed)
        game = Game("start", table.__getitem__, misere=misere)
        truth, solution, graph = Recursion(table, misere), solve(game), graph_of(game)
        values = dict(backward_induction(game))
        assert values == {p: (truth.wins(p), truth.left(p)) for p in truth.reach("start")}
        for position, (winning, left) in values.items():
            assert game.moves(position) == tuple(truth.table[position])
            assert (solution.is_winning(position), solution.remoteness(position)) == (winning, left)
            assert solution.winning_moves(position) == tuple(truth.good(position))
            assert solution.best_move(position) == truth.best(position)
            assert graph.height(graph.node(position)) == -truth.longest(position)


@pytest.mark.parametrize("misere", [False, True])
def test_perfect_play_loses_a_random_game_only_from_the_losing_seat(misere):
    for seed in range(40):
        table = random_table(seed)
        game, truth = Game("start", table.__getitem__, misere=misere), Recursion(table, misere)
        for first in True, False:
            lost = find_loss(game, lambda position, _, t=truth: t.best(position), first=first)
            assert (lost is None) == (truth.wins("start") == first)
            if lost is not None:
                assert all(b in table[a] for a, b in zip(("start", *lost), lost, strict=False))
                assert not table[lost[-1]]


@pytest.mark.parametrize("key", [None, in_order])
def test_nim_is_lost_where_the_xor_is_0_and_misere_differs_only_on_piles_of_one(key):
    plain = solve(Game((3, 4, 5), nim, key=key))
    misere = solve(Game((3, 4, 5), nim, key=key, misere=True))
    for piles in product(range(4), range(5), range(6)):
        total = reduce(xor, piles)
        assert plain.grundy(piles) == total
        assert plain.winning_moves(piles) == tuple(m for m in nim(piles) if not reduce(xor, m))
        assert misere.is_winning(piles) == (bool(total) != (max(piles) <= 1))
    assert (plain.best_move((3, 4, 5)), plain.remoteness((3, 4, 5))) == ((1, 4, 5), 11)


def test_fibonacci_nim_is_lost_on_the_fibonacci_numbers():
    def moves(position):
        left, most = position
        return [(left - taken, 2 * taken) for taken in range(1, min(most, left) + 1)]

    starts = [(pile, pile - 1) for pile in range(2, 36)]
    lost = [start[0] for start in starts if not solve(Game(start, moves)).is_winning(start)]
    assert lost == [2, 3, 5, 8, 13, 21, 34]


@pytest.mark.parametrize("key", [None, in_order])
def test_the_function_is_asked_once_and_only_about_what_can_be_reached(key):
    asked = Counter()

    def moves(piles):
        asked[piles] += 1
        return nim(piles)

    game = Game((2, 3), moves, key=key)
    assert not asked
    assert game.moves((1, 1)) == ((0, 1), (1, 0))
    best_move = solve(game).best_move
    assert find_loss(game, lambda piles, _: best_move(piles)) is None
    for piles in product(range(3), range(4)):
        assert game.moves(piles) == tuple(nim(piles))
    assert solve(game).board is game
    assert asked == Counter(product(range(3), range(4)))


def test_a_solution_prints_as_its_map_or_says_that_it_is_too_big():
    assert "(1, 1) ★" in repr(solve(Game((1, 2), nim)))
    assert repr(solve(Game(400, range))) == "<Solution for <Game from 400>, too big to draw>"


def test_a_key_joins_positions_on_the_map_but_not_in_play():
    assert graph_of(Game((3, 4, 5), nim)).size == 120
    graph = graph_of(Game((3, 4, 5), nim, key=in_order))
    assert (graph.size, graph.height(graph.start)) == (48, -12)
    node = graph.node((2, 0, 2))
    played = graph.played_moves(node)
    assert [move.value for move in played] == [(0, 0, 2), (1, 0, 2), (2, 0, 0), (2, 0, 1)]
    assert played[0] == played[2]
    assert set(played) == set(graph.moves(node))
    assert len(graph.moves(node)) == 2
    assert graph.card(played[0]) is graph.card(played[2])


def test_a_strategy_is_tried_on_every_position_that_shares_a_key():
    def copy_only_the_first_pile(piles, _):
        return (piles[0], piles[0]) if piles[0] < piles[1] else (0, piles[1])

    game = Game((2, 2), nim, key=in_order)
    assert find_loss(game, copy_only_the_first_pile, first=False) == ((2, 1), (0, 1), (0, 0))
    with pytest.raises(ValueError, match=r"\(1, 0\).*not a legal move from \(0, 2\).*\(2, 2\) "):
        find_loss(game, lambda piles, _: (1, 0), first=False)


def test_the_longest_game_allowed_needs_no_recursion():
    game = Game(10_000, lambda left: [left - 1] if left else [])
    assert solve(game).remoteness(10_000) == 10_000
    assert len(find_loss(game, lambda left, _: left - 1)) == 10_000


def test_numbers_do_not_depend_on_what_is_asked_first():
    whole = graph_of(Game((3, 4, 5), nim))
    whole.explore()
    sliced = graph_of(Game((3, 4, 5), nim))
    rest = sliced.positions_from_end()
    found = list(islice(rest, 5))
    sliced.moves(sliced.moves(sliced.start)[5])
    found += islice(rest, 5)
    sliced.height(sliced.moves(sliced.start)[-1])
    found += rest
    assert list(map(repr, found)) == list(map(repr, whole.positions_from_end()))


def test_asking_for_a_map_does_not_explore_a_large_game():
    asked = []
    graph = graph_of(Game(0, lambda total: asked.append(total) or [total + 1]))
    assert not graph.has_map
    assert len(asked) == 400
    assert graph_of(Game(399, range)).has_map


def test_exploring_goes_on_after_an_interruption():
    calls = count()

    def moves(piles):
        if next(calls) == 30:
            raise KeyboardInterrupt
        return nim(piles)

    game = Game((3, 4, 5), moves)
    with pytest.raises(KeyboardInterrupt):
        solve(game)
    assert list(backward_induction(game)) == list(backward_induction(Game((3, 4, 5), nim)))


def test_a_subclass_may_give_the_moves_itself_and_none_are_kept_for_it():
    class Nim(Game):
        def __init__(self, piles):
            super().__init__(piles, nim, key=in_order)

        def moves(self, position):
            return tuple(nim(position))

    game = Nim((3, 4, 5))
    assert solve(game).best_move((3, 4, 5)) == (1, 4, 5)
    assert not game.function.was_asked((3, 4, 5))


def test_a_name_is_one_printable_line():
    assert f"{graph_of(Game('a.' + chr(10) + '.b' + chr(27), list)).start}" == r"a. / .b\x1b"


def test_the_fingerprint_follows_the_moves_and_misere_but_not_their_order():
    def fingerprint(moves, **options):
        return notation_of(graph_of(Game((2, 3), moves, **options))).fingerprint()

    assert fingerprint(nim) == fingerprint(lambda piles: reversed([*nim(piles)]), show=repr)
    assert fingerprint(nim) != fingerprint(nim, misere=True)
    assert fingerprint(nim) != fingerprint(lambda p: [m for m in nim(p) if sum(p) - sum(m) < 3])
