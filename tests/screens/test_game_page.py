"""The start screen of a script's game."""

import re
from pathlib import Path

import pytest

from gelfand import Game

RULES = "Take one or two."
STICKS = Game(7, lambda left: range(max(0, left - 2), left))


@pytest.fixture
def page(window):
    ui = window(STICKS, "--first man", rules=RULES)
    ui.click("menu")
    return ui


def test_it_states_the_rules_and_has_only_controls_that_work(page):
    names = [widget.name for widget in page.screen.widgets if widget.name]
    assert " ".join(names) == "opponent first second watch mark print language settings keys"
    assert RULES in page.words
    assert not re.search("pawn|board|square|flag", page.words)


def test_either_seat_can_be_taken_against_every_level_but_diagonal(page):
    seats = set()
    for _ in range(6):
        page.click("opponent")
        page.click("second" if page.widget("second") else "play")
        seats.add(page.match.seats)
        page.click("menu")
    opponents = "easy medium hard perfect tricky man"
    assert seats == {(opponent, "man") for opponent in opponents.split()}
    page.click("first")
    assert page.match.seats == ("man", "perfect")


def test_it_leads_to_marking_watching_and_printing(page):
    for button, screen in ("mark", "Marking"), ("watch", "Watch"), ("print", "Printing"):
        page.click(button)
        assert (page.at, page.scene.game) == (screen, page.app.screens._stack[0].game)
        page.keys("escape")
    page.click("print", "make")
    page.finish_work()
    assert Path("Documents/Gelfand/sheet-1-key.pdf").read_bytes().startswith(b"%PDF")


def test_with_no_hints_it_leads_to_no_answers(window):
    ui = window(STICKS, "--no-hints")
    ui.click("menu")
    assert not {"mark", "watch", "print"} & set(ui.buttons)


def test_a_win_offers_no_challenges(page):
    page.click("first")
    page.play_out()
    assert page.match.beat_com
    assert "challenges" not in page.buttons


def test_a_dropped_board_file_changes_nothing(page):
    Path("board.txt").write_text("...\n...\n")
    page.drop("board.txt")
    assert (page.at, RULES in page.words) == ("GamePage", True)
    assert "one game" in page.notice
