import re
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from brute import brutes
from gelfand.coach import review
from gelfand.coach.explanation import idea_to_show
from gelfand.match.match import Match


@given(brutes(), st.randoms())
def test_a_mistake_is_exactly_a_move_from_a_won_position_to_a_lost_one(brute, rng):
    match = Match(brute.game, ("man", "easy"))
    while not match.over:
        match.play(rng.choice(match.game.moves(match.position)))
    moves = enumerate(pairwise(match.path), 1)
    expected = [ply for ply, (before, after) in moves if brute.wins(before) and brute.wins(after)]
    assert review.mistakes(match) == expected
    assert review.winning_seats(match)[-1] == match.winner
    assert [
        p for p in range(match.ply + 1) if "mistake" in str(review.comment(match, p))
    ] == expected
    for ply in expected:
        [arrow] = review.scene(match, ply).arrows
        assert arrow.end in brute.winning_moves(match.path[ply - 1])
        assert f"by {arrow.end}." in review.comment(match, ply)
    for ply, square in enumerate(match.path):
        if ply in expected and idea_to_show(match.game, square):
            assert "Before that move: " in review.comment(match, ply)
            continue
        yours = brute.wins(square) == (ply % 2 == 0)
        assert bool(re.search("yours|You .* kept|start, you", review.comment(match, ply))) == yours
