from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brute import brutes
from gelfand import Board, find_loss


def copy(square, previous):
    return (
        "b2"
        if previous is None
        else (2 * square.file - previous.file, 2 * square.rank - previous.rank)
    )


@given(brutes(largest=5), st.booleans(), st.integers(0, 9), st.booleans())
def test_it_finds_a_shortest_loss_exactly_when_there_is_one(brute, first, salt, careful):
    def strategy(square, previous):
        moves = (careful and brute.winning_moves(square)) or brute.moves(square)
        return moves[(salt + 3 * sum(previous or (0, 0)) + square[0]) % len(moves)]

    def losses(square, previous, own_turn):
        if not (moves := brute.moves(square)):
            return [()] if own_turn != brute.misere else []
        tried = [strategy(square, previous)] if own_turn else moves
        return [(to, *rest) for to in tried for rest in losses(to, square, not own_turn)]

    every, found = losses(brute.start, None, first), find_loss(brute.game, strategy, first=first)
    assert found in (every or [None])
    assert all(len(found) <= len(game) for game in every)


def test_copying_wins_100x100_and_each_question_is_asked_once():
    asked = Counter()
    assert (
        find_loss(Board(100), lambda *question: asked.update([question]) or copy(*question)) is None
    )
    assert set(asked.values()) == {1}


@pytest.mark.parametrize("answer", [copy, lambda square, previous: None if previous else "b2"])
def test_an_illegal_move_gives_the_game_so_far(answer):
    with pytest.raises(ValueError, match=r"from b3\. The game so far: a1 b2 b3$"):
        find_loss(Board(4, walls=["b4"]), answer)
