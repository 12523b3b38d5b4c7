from functools import cache
from random import Random
from zlib import crc32

import pytest

from brute import Brute
from gelfand import Board, Square
from gelfand.coach.challenges import find, fresh, groups, ladder
from gelfand.coach.luck import pattern_is_enough
from gelfand.games.board_facts import walls_of
from gelfand.match.players import LEVELS
from odds import solved


def can_be_won(challenge, seat, by_pattern=False):
    """Search every line open to the person, against the opponent that they will really meet."""
    board, analysis = challenge.game, solved(challenge.game)
    brute = Brute(board.files, board.ranks, walls_of(board), board.piece, board.misere)
    plain = Brute(board.files, board.ranks, (), board.piece, board.misere)

    level = challenge.level.replace("tricky", "perfect")  # neither ever gives up a win

    @cache
    def wins(square, persons_turn):
        moves = brute.moves(square)
        if not moves:
            return persons_turn == board.misere
        if not persons_turn:
            return wins(LEVELS[level](analysis, [Square(*square)], Random()), True)
        if by_pattern:
            moves = [move for move in moves if not plain.wins(move)] or moves
        return any(wins(move, False) for move in moves)

    return wins(board.start, seat == 0)


def check(challenge):
    seats = (0, 1) if challenge.seat is None else (challenge.seat,)
    assert sum(can_be_won(challenge, seat) for seat in seats) == 1
    if walls_of(challenge.game):
        assert not any(can_be_won(challenge, seat, by_pattern=True) for seat in seats)
    assert find(challenge.name) == challenge


@pytest.mark.parametrize("challenge", ladder(), ids=lambda challenge: challenge.name)
def test_each_challenge_can_be_won_but_not_by_the_pattern_if_it_has_walls(challenge):
    check(challenge)


def test_and_so_can_hundreds_of_fresh_boards():
    challenges = [fresh(number) for number in range(1, 301)]
    assert len({challenge.game for challenge in challenges}) == 300
    for challenge in challenges:
        assert walls_of(challenge.game)
        check(challenge)


def test_a_wall_out_of_the_way_leaves_the_pattern_enough():
    assert pattern_is_enough(Board(6, walls=[(0, 5)]))


def test_the_ladder_has_every_topic():
    topics = ["odd", "seat", "rectangle", "diagonal", "walls", "misere", "queen", "mixed"]
    topics += ["rook", "wythoff", "knight", "sticks"]
    assert list(dict.fromkeys(challenge.topic for challenge in ladder())) == topics
    assert len({challenge.name for challenge in ladder()}) >= 20


def test_a_number_gives_the_board_that_it_gave_in_the_first_release():
    challenges = [*ladder()[:24], *map(fresh, range(1, 101))]
    assert crc32("".join(c.name + c.game.to_text() for c in challenges).encode()) == 949331588


def test_the_groups_keep_the_numbers_in_order_and_only_the_diagonal_is_not_tricky():
    assert [index for group in groups().values() for index in group] == list(range(len(ladder())))
    assert [c.name for c in (*ladder(), fresh(1)) if c.level != "tricky"] == ["diagonal-8"]
