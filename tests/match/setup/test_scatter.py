from zlib import crc32

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from brute import Brute, brute_of, brutes
from gelfand import Board
from gelfand.games.board_facts import without_walls
from gelfand.match.setup.scatter import scatter, walled


@given(st.integers(2, 30), st.integers(2, 30), st.integers(0, 40), st.integers())
@example(100, 2, 40, 0)
@example(2, 2, 40, 0)
def test_scattered_walls_always_leave_a_way_to_the_goal(files, ranks, percent, seed):
    brute = Brute(files, ranks, scatter(Board(files, ranks), percent, seed))
    reached = {(0, 0)}
    for square in sorted(brute.squares):
        if square in reached:
            reached.update(brute.moves(square))
    assert brute.game.goal in reached


def test_the_share_is_exact_and_the_seed_decides_the_rest():
    board = Board(20, 10)
    assert len(scatter(board, 15, 1)) == 30
    assert scatter(board, 15, 1) == scatter(board, 15, 1) != scatter(board, 15, 2)
    assert scatter(board, 15, 1) < scatter(board, 20, 1)


@pytest.mark.parametrize("piece", ["pawn", "queen"])
def test_a_seed_gives_the_walls_that_it_gave_in_the_first_release(piece):
    texts = []
    for seed in range(100):
        sides = 5 + seed % 8, 4 + seed % 7
        walls = scatter(Board(*sides, piece=piece), 10 + seed % 30, seed)
        texts.append(Board(*sides, walls=walls).to_text())
    assert crc32("".join(texts).encode()) == 1967632914


@given(brutes(largest=10), st.integers(1, 40), st.integers())
@settings(max_examples=300)
def test_any_piece_keeps_its_start_and_a_way_wherever_the_open_board_has_one(brute, percent, seed):
    plain = without_walls(brute.game)
    before, after = brute_of(plain), brute_of(walled(plain, percent, seed))
    assert (plain.goal in after.ahead(plain.start)) == (plain.goal in before.ahead(plain.start))
