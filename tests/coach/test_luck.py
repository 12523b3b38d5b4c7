from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import islice
from random import Random

import pytest

from brute import brute_of
from gelfand import Board
from gelfand.coach.lesson import FINAL, STEPS
from gelfand.coach.luck import LUCK_PROOF_NUMBERS, chance, guessing, pattern_is_enough, pattern_wins
from gelfand.games.classics.table import SHELF
from gelfand.match.analysis import Analysis
from gelfand.match.setup.choice import ShelfChoice


def luck(brute, square=(0, 0), used=(), coms_turn=None, copies=False):
    """A random seat and random moves against `tricky`, by walking every game from its rules.

    One who `copies` repeats COM's last step where that is legal, and opens straight up.
    """
    if coms_turn is None:
        return sum(luck(brute, coms_turn=first, copies=copies) for first in (True, False)) / 2
    moves = brute.moves(square)
    if coms_turn and (brute.wins(square) or not moves):
        return Fraction(not brute.wins(square))
    if not coms_turn:
        across, up = used[-1] if used else (1, 1)
        if copies and (square[0] + across, square[1] + up) in moves:
            moves = [(square[0] + across, square[1] + up)]
        return sum(luck(brute, move, used, True, copies) for move in moves) / max(1, len(moves))
    going_on = [m for m in moves if brute.moves(m)]
    moves = [m for m in going_on if all(map(brute.moves, brute.moves(m)))] or going_on or moves
    ways = {move: (move[0] - square[0], move[1] - square[1]) for move in moves}
    moves = [m for m in moves if used.count(ways[m]) == min(map(used.count, ways.values()))]
    return sum(luck(brute, move, (*used, ways[move]), False, copies) for move in moves) / len(moves)


def test_the_final_boards_are_new_hard_to_fluke_and_won_from_either_seat():
    boards = [FINAL.game(Random(seed)) for seed in range(60)]
    assert len(set(boards)) == 60
    assert {(board.files, board.ranks) for board in boards} == {(6, 6)}
    assert min(Counter(brute_of(board).wins((0, 0)) for board in boards).values()) >= 20
    for board in boards:
        assert (exact := luck(brute_of(board))) <= Fraction(2, 100)
        assert chance(Analysis(board), guessing) / 2 == pytest.approx(float(exact))


def test_neither_copying_nor_the_plain_pattern_wins_a_final_board():
    for seed in range(150):
        board = FINAL.game(Random(seed))
        from_the_winning_seat = 2 * luck(brute_of(board), copies=True)
        assert from_the_winning_seat <= Fraction(5, 100)
        assert not pattern_is_enough(board)


@pytest.mark.parametrize("board", [Board(70), Board(24, 30, piece="queen")], ids=repr)
def test_the_search_ends_on_a_board_whose_best_try_takes_many_slices(board):
    analysis = Analysis(board)
    most = 100_000
    assert len(list(islice(pattern_wins(analysis, analysis), most))) < most


def test_on_the_board_with_one_wall_no_first_move_can_be_copied():
    [step] = [step for step in STEPS if step.name == "wall"]
    brute = brute_of(step.game)
    assert not brute.wins((0, 0))
    for file, rank in brute.moves((0, 0)):
        copy = 2 * file, 2 * rank
        assert copy not in brute.squares or brute.wins(copy)


def moves_in(name, piles):
    """Where each different click leads, from the rules as a book states them."""
    for index, pile in enumerate(piles):
        before, after = piles[:index], piles[index + 1 :]
        for left in range(pile):
            if name == "nim":
                yield (*before, left, *after)
            elif name == "kayles":
                for down in range(1, min(2, pile - left) + 1):
                    yield (*before, left, pile - left - down, *after)
            elif index or left:
                yield (*before, *(min(row, left) for row in piles[index:]))


def luck_from_the_right_seat(name, start, on_cards):
    """Go first and guess, among the clicks on the counters or among the cards, against `tricky`."""

    def clicks(piles):
        moves = moves_in(name, piles)
        return [move if name == "chomp" else tuple(sorted(filter(None, move))) for move in moves]

    @cache
    def wins(piles):
        return not all(map(wins, clicks(piles)))

    @cache
    def at_own_turn(piles):
        moves = set(clicks(piles)) if on_cards else clicks(piles)
        return sum(map(at_coms_turn, moves)) / len(moves)

    def at_coms_turn(piles):
        moves = set(clicks(piles))
        if wins(piles) or not moves:
            return Fraction(not moves)
        testing = [move for move in moves if all(map(clicks, clicks(move)))] or moves
        return sum(map(at_own_turn, testing)) / len(testing)

    assert wins(start)
    return at_own_turn(start)


def test_luck_wins_every_game_that_ends_the_fourth_chapter_at_most_1_time_in_20():
    drawn = {ShelfChoice.of(STEPS[-1].game(Random(seed))) for seed in range(150)}
    listed = [(name, each) for name, numbers in LUCK_PROOF_NUMBERS.items() for each in numbers]
    assert {(each.shelved.name, each.numbers) for each in drawn} == set(listed)
    for name, numbers in listed:
        by_touch = luck_from_the_right_seat(name, numbers, on_cards=False)
        on_cards = luck_from_the_right_seat(name, numbers, on_cards=True)
        assert 0 < max(by_touch, on_cards) <= Fraction(1, 20)
        analysis = Analysis(SHELF[name].make(numbers))
        assert chance(analysis, guessing) == pytest.approx(float(by_touch))
