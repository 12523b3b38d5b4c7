from hypothesis import given, settings
from hypothesis import strategies as st

from brute import brutes
from gelfand import Board, Square
from gelfand.coach.slips import check, topmost_slip
from gelfand.match.analysis import Analysis
from gelfand.match.marks import NO_MARKS, Mark
from gelfand.match.slices import finish


def worked_back(board, slips):
    """The marks of someone who applies the rules to their own marks, but for those squares."""
    marks = NO_MARKS
    for square in board.squares_from_goal():
        moves = board.moves(square)
        star = marks.stars.isdisjoint(moves) if moves else not board.misere
        marks = marks.with_mark(Mark.STAR if star != (square in slips) else Mark.CROSS, [square])
    return marks


@given(brutes(), st.randoms(), st.integers(0, 3))
@settings(max_examples=200)
def test_the_highest_slip_is_found_and_only_what_follows_from_it_fades(brute, rng, count):
    order = list(brute.game.squares_from_goal())
    slips = set(rng.choices(order, k=count))
    marks = worked_back(brute.game, slips)
    slip = finish(topmost_slip(Analysis(brute.game), marks, ()))
    assert (slip and slip.position) == next((each for each in order if each in slips), None)
    wrong = {each for each in order if (each in marks.stars) == brute.wins(each)}
    if slip:
        assert slip.consequences <= wrong - slips
        assert len(slips) > 1 or slip.consequences == wrong - slips
        assert ("is a ★" in str(slip.why(brute.game))) == (not brute.wins(slip.position))


@given(brutes(), st.randoms())
def test_a_star_that_is_left_out_is_a_slip(brute, rng):
    analysis, marks = Analysis(brute.game), worked_back(brute.game, ())
    for square in rng.sample(sorted(marks.stars), min(1, len(marks.stars))):
        marks = marks.with_mark(None, [square])
        slip = finish(check(analysis, brute.game, marks))
        assert f"missing on {square}" in str(slip.why(brute.game))


def test_marks_made_in_another_order_are_no_slip():
    marks = NO_MARKS
    marks = marks.with_mark(Mark.STAR, map(Square.parse, ["e5", "c5"]))
    marks = marks.with_mark(Mark.CROSS, map(Square.parse, ["b4", "c4"]))
    assert finish(topmost_slip(Analysis(Board(5)), marks, ())) is None
