"""A board whose moves are its own goes through all of the inner code."""

import pytest

from driver import Driver
from gelfand import Board, Square
from gelfand.coach.explanation import explain
from gelfand.match.match import Match
from gelfand.playable.survey import endings, has_a_way
from gelfand.playable.table import playable
from gelfand.words import describe


class TakeAtMostHalf(Board):
    def moves(self, square):
        left = self.goal.file - square.file
        return [(square.file + taken, 0) for taken in range(1, left // 2 + 1)]


STRIP = TakeAtMostHalf(17, 1)
PILE = TakeAtMostHalf.from_piles(16)


@pytest.mark.parametrize("board", [STRIP, PILE])
def test_com_against_com_stops_where_its_moves_end(board):
    ui = Driver(Match(board, ("perfect", "easy")))
    ui.settle()
    assert (ui.match.position, ui.match.winner) == ((15, 0), 0)
    assert ui.scene.endings == endings(playable(board)) == {(15, 0), (16, 0)}
    assert not has_a_way(playable(board))


def test_the_buttons_offer_all_eight_moves_and_no_other():
    ui = Driver(Match(PILE, ("man", "man")))
    labels = []
    for _ in range(9):
        ui.click("more")
        labels.append(ui.widget("go").label)
    assert labels == [f"Take {amount}" for amount in (1, 2, 3, 4, 5, 6, 7, 8, 8)]


def test_a_hint_stars_only_what_can_be_reached():
    ui = Driver(Match(TakeAtMostHalf.from_piles(16, misere=True), ("man", "man")))
    ui.keys("h h h")
    assert {ui.match.game.counters(star) for star in ui.scene.stars} <= {(2,), (5,), (11,)}
    assert "take 5, leaving 11" in ui.words


def test_neither_the_rules_nor_a_refusal_speaks_of_another_game():
    for board in STRIP, PILE:
        words = describe.rules(playable(board)) + describe.summary(playable(board))
        assert "pawn" not in words and "1, 2 or 3" not in words
    assert str(Match(STRIP).refusal(Square(9, 0))) == "There is no move from here to j1."
    assert str(Match(PILE).refusal(Square(9, 0))).endswith("You may take 1 to 8.")


def test_a_subclass_that_changes_both_ray_and_moves_builds_on_its_own_ray():
    class ShortRook(Board):
        def ray(self, square, direction):
            return super().ray(square, direction)[:2]

        def moves(self, square):
            return super().moves(square)[1:]

    assert ShortRook(8, piece="rook").moves("a1") == ((0, 2), (1, 0), (2, 0))


def test_hint_why_watch_and_the_pencil_explain_a_square_in_the_same_words_and_arrows():
    why = explain(Board(4), Square(1, 1))
    arrows = set(why.over(Match(Board(4)).scene(0)).arrows)

    def is_shown(ui):
        return str(why.words) in ui.words and arrows <= set(ui.scene.arrows)

    ui = Driver(Match(Board(4), ("man", "perfect")))
    ui.keys("h h h")
    assert is_shown(ui)
    ui = Driver(Match(Board(4)), watch=True)
    ui.click("b2")
    assert is_shown(ui)
    ui = Driver(Match(Board(4)))
    ui.play("c3")
    ui.click("why", "next", "next", "next")
    assert is_shown(ui)
    ui = Driver(Match(Board(4), ("man", "perfect")))
    ui.click("pencil")
    ui.mark(crosses="b2")
    ui.click("check")
    assert is_shown(ui)
