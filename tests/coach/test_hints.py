from hypothesis import given

from brute import brutes
from gelfand import Board, Square
from gelfand.coach.hints import hint, refute
from gelfand.game.analysis import Analysis


@given(brutes())
def test_hints_are_exact_on_every_square_under_every_rule(brute):
    analysis = Analysis(brute.board)
    for square in filter(brute.moves, brute.squares):
        first, second, third = (hint(analysis, Square(*square), step) for step in (1, 2, 3))
        assert not any(brute.wins(star) for star in second.stars | third.stars)
        assert third.move == brute.best_move(square)
        assert str(third.move) in str(third.phrase)
        if brute.wins(square):
            assert "You can force a win" in str(first.phrase)
            assert (first.move, second.move, first.stars) == (None, None, set())
            assert second.stars
        else:
            assert str(first.phrase).startswith("No win can be forced")
            assert first.move == third.move


@given(brutes())
def test_every_unsafe_square_is_refuted_by_a_winning_move(brute):
    analysis = Analysis(brute.board)
    for square in filter(brute.wins, brute.squares):
        assert refute(analysis, Square(*square)).move in (brute.winning_moves(square) or [None])


def test_the_second_hint_shows_only_the_stars_near_the_goal():
    stars = hint(Analysis(Board(8)), Square(0, 0), 2).stars
    assert " ".join(sorted(map(str, stars))) == "b8 d6 d8 f4 f6 f8 h2 h4 h6 h8"
