from hypothesis import given

from brute import brutes
from gelfand import Board, Square
from gelfand.coach.explanation import explain, idea_to_show
from gelfand.coach.hints import hint
from odds import solved


@given(brutes())
def test_hints_are_exact_on_every_square_under_every_rule(brute):
    analysis = solved(brute.game)
    for square in filter(brute.moves, brute.squares):
        first, second, third = (hint(analysis.game, Square(*square), step) for step in (1, 2, 3))
        assert not any(brute.wins(star) for star in second.stars | third.stars)
        assert third.move == brute.best_move(square)
        assert str(third.move) in str(third.phrase)
        if idea := idea_to_show(analysis.game, Square(*square)):
            assert (second.shows_idea, second.move) == (True, None)
            assert str(idea.rule) in str(second.phrase)
            assert second.stars.isdisjoint(brute.moves(square))
            assert ("You can force a win" in str(first.phrase)) == brute.wins(square)
            continue
        assert second.stars | third.stars <= brute.ahead(square)
        if brute.wins(square):
            assert "You can force a win" in str(first.phrase)
            assert (first.move, second.move, first.stars) == (None, None, set())
            assert second.stars
            in_reach = not second.stars.isdisjoint(brute.moves(square))
            assert ("A ★ is in reach" in str(second.phrase)) == in_reach
            assert str(explain(analysis.game, third.move).words) in str(third.phrase)
        else:
            assert str(first.phrase).startswith("No win can be forced")
            assert first.move == third.move
            words, moves = str(second.phrase), brute.moves(square)
            assert ("★" in words) == bool(second.stars)
            assert ("only move" in words) == (len(moves) == 1)
            assert ("a mistake" in words) == (len(moves) > 1 and brute.com_chance(square) > 0)
            if "lasts longer" in words:
                assert brute.remoteness(third.move) == max(map(brute.remoteness, moves))


@given(brutes())
def test_every_unsafe_square_is_refuted_by_a_winning_move(brute):
    analysis = solved(brute.game)
    for square in filter(brute.wins, brute.squares):
        why = explain(analysis.game, Square(*square))
        assert why.star_in_reach in (brute.winning_moves(square) or [None])


def test_the_second_hint_shows_only_the_stars_near_the_goal():
    stars = hint(Board(8), Square(0, 0), 2).stars
    assert " ".join(sorted(map(str, stars))) == "b8 d6 d8 f4 f6 f8 h2 h4 h6 h8"


def test_a_move_that_loses_on_the_spot_is_not_said_to_leave_room_for_a_mistake():
    advice = hint(Board(2, misere=True), Square(0, 1), 2)
    assert str(advice.phrase) == "No win can be forced from here. Your only move is b2."


def test_no_star_is_shown_that_cannot_be_reached():
    analysis = solved(Board.from_text("...\n.#.", misere=True))
    assert hint(analysis.game, Square(0, 0), 2).stars == {(1, 1)}
