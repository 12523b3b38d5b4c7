from hypothesis import given

from brute import brutes
from gelfand.coach.marking import Marking
from gelfand.coach.walkthrough import Walkthrough


@given(brutes())
def test_each_square_is_decided_by_squares_already_shown(brute):
    walk, stars, crosses = Walkthrough(brute.board), set(), set()
    for index in range(len(brute.squares)):
        step = walk.step(index)
        assert step.safe != brute.wins(step.square)
        assert set(step.deciders) <= (crosses if step.safe else stars)
        assert bool(step.deciders) == bool(brute.moves(step.square))
        assert ("not safe" not in str(step.reason)) == step.safe
        stars, crosses = walk.marks(index)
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
