from hypothesis import example, given
from hypothesis import strategies as st

from brute import Brute
from gelfand.scatter import scatter


@given(st.integers(2, 30), st.integers(2, 30), st.integers(0, 40), st.integers())
@example(100, 2, 40, 0)
@example(2, 2, 40, 0)
def test_scattered_walls_always_leave_a_way_to_the_goal(files, ranks, percent, seed):
    brute = Brute(files, ranks, scatter(files, ranks, percent, seed))
    reached = {(0, 0)}
    for square in sorted(brute.squares):
        if square in reached:
            reached.update(brute.moves(square))
    assert brute.board.goal in reached


def test_the_share_is_exact_and_the_seed_decides_the_rest():
    assert len(scatter(20, 10, 15, 1)) == 30
    assert scatter(20, 10, 15, 1) == scatter(20, 10, 15, 1) != scatter(20, 10, 15, 2)
    assert scatter(20, 10, 15, 1) < scatter(20, 10, 20, 1)
