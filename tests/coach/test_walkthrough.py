from hypothesis import given

from brute import brutes
from gelfand.coach.walkthrough import Walkthrough


@given(brutes())
def test_each_square_is_decided_by_squares_already_shown(brute):
    walk, stars, crosses = Walkthrough(brute.game), set(), set()
    for index in range(len(brute.squares)):
        asked, (reason, scene) = walk.question(index)[1], walk.answer(index)
        square, ends = scene.cursor, {arrow.end for arrow in scene.arrows}
        assert (asked.stars, asked.crosses, list(asked.lit)) == (
            stars,
            crosses,
            brute.moves(square),
        )
        assert (square in scene.stars) != brute.wins(square) == str(reason).endswith("is a ×.")
        assert ends <= (stars if brute.wins(square) else crosses)
        assert bool(ends) == bool(brute.moves(square))
        stars, crosses = scene.stars, scene.crosses
    conclusion = str(walk.answer(len(walk.order))[0])
    assert ("second player wins" in conclusion) != brute.wins(brute.start)
    assert ("no move" in conclusion) == (not brute.moves(brute.start))
    assert stars | crosses == brute.squares
