import re
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from brute import brutes
from gelfand.coach import review
from gelfand.game.state import Game


@given(brutes(), st.randoms())
def test_a_mistake_is_exactly_a_move_from_a_won_position_to_a_lost_one(brute, rng):
    game = Game(brute.board, ("man", "easy"))
    while not game.over:
        game.move(rng.choice(game.board.moves(game.square)))
    moves = enumerate(pairwise(game.path), 1)
    expected = [ply for ply, (before, after) in moves if brute.wins(before) and brute.wins(after)]
    assert review.mistakes(game) == expected
    assert review.holders(game)[-1] == game.winner
    assert [p for p in range(game.ply + 1) if "mistake" in str(review.comment(game, p))] == expected
    for ply in expected:
        [arrow] = review.scene(game, ply).arrows
        assert arrow.end in brute.winning_moves(game.path[ply - 1])
        assert f"by {arrow.end}." in review.comment(game, ply)
    for ply, square in enumerate(game.path):
        yours = brute.wins(square) == (ply % 2 == 0)
        assert bool(re.search("yours|You .* kept|start, you", review.comment(game, ply))) == yours
