"""What a person finds on losing: nothing moves under the pointer, and all that is said is drawn."""

import pytest

from driver import Driver
from gelfand import Board
from gelfand.match.match import Match


def lost(board, seats, first_move=""):
    ui = Driver(Match(board, seats))
    ui.play(first_move)
    ui.play_out()
    assert ui.match.lost_to_com
    return ui


@pytest.mark.parametrize(
    ("seats", "move", "explanation", "next_step"),
    [(("perfect", "man"), "", "why", "first"), (("man", "perfect"), "c1", "review", "again")],
)
def test_the_buttons_keep_their_places_when_the_blue_moves_on(seats, move, explanation, next_step):
    ui = lost(Board.from_piles(21), seats, move)
    places = {name: ui.widget(name).rect for name in ui.buttons}
    assert ui.blue == explanation
    ui.click(explanation, "back")
    assert {name: ui.widget(name).rect for name in ui.buttons} == places
    assert ui.blue == next_step


@pytest.mark.parametrize(
    ("size", "seats", "sign", "drawn"),
    [(8, ("perfect", "man"), "×", "crosses"), (7, ("man", "perfect"), "★", "stars")],
)
def test_the_mark_that_the_start_is_said_to_have_is_drawn_on_it(size, seats, sign, drawn):
    ui = lost(Board(size), seats)
    ui.click("why")
    assert f"the start is a {sign}" in ui.words
    assert (0, 0) in getattr(ui.scene, drawn)


def test_why_says_what_a_star_and_a_cross_mean():
    ui = lost(Board(4), ("perfect", "man"))
    ui.click("why")
    star, cross = (line for line in ui.words.splitlines() if line.startswith(("★", "×")))
    assert star.startswith("★ Safe") and star.endswith("you can force a win.")
    assert cross.startswith("× Not safe") and cross.endswith("your opponent can.")


def test_the_verdict_on_a_race_with_no_idea_says_why_the_move_lost_and_draws_its_marks():
    ui = lost(Board.from_race(10, add=lambda total: (1, 2, 3)), ("man", "perfect"), "b1")
    ui.click("review")
    assert "by making 2. If you make 1, your opponent can make 2, which is a ★" in ui.words
    assert (ui.scene.stars, ui.scene.crosses) == ({(2, 0)}, {(1, 0)})
