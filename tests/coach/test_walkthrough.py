from hypothesis import given

from brute import brutes
from gelfand.coach.marking import Marking
from gelfand.coach.walkthrough import Walkthrough


@given(brutes())
def test_each_square_is_decided_by_squares_already_shown(brute):
    walk, stars, crosses = Walkthrough(brute.board), set(), set()
    for index in range(len(brute.squares)):
        asked, (reason, scene) = walk.question(index)[1], walk.verdict(index)
        square, ends = scene.cursor, {arrow.end for arrow in scene.arrows}
        assert (asked.stars, asked.crosses, list(asked.lit)) == (
            stars,
            crosses,
            brute.moves(square),
        )
        assert (square in scene.stars) != brute.wins(square) == ("not safe" in str(reason))
        assert ends <= (stars if brute.wins(square) else crosses)
        assert bool(ends) == bool(brute.moves(square))
        stars, crosses = scene.stars, scene.crosses
    conclusion = str(walk.verdict(len(walk.order))[0])
    assert ("second player wins" in conclusion) != brute.wins(brute.start)
    assert ("no move" in conclusion) == (not brute.moves(brute.start))
    assert stars | crosses == brute.squares


@given(brutes())
def test_marking_keeps_the_right_marks_and_refutes_the_rest(brute):
    marking = Marking(brute.board)
    for square in brute.board.squares_from_goal():
        marking.mark(square)
    assert marking.done
    assert (
        marking.refuted == set(filter(brute.wins, brute.squares)) == brute.squares - marking.found
    )
