"""The start screen's field, once it has the focus."""

import json
import sys
from pathlib import Path

import pygame
import pytest

from driver import Driver, key_event
from gelfand import Board, solve
from gelfand.coach.challenges import ladder
from gelfand.coach.sheets import Exercise
from gelfand.match.setup.codes import Code
from gelfand.match.setup.scatter import walled
from gelfand.screens.parts import sizing
from gelfand.support import catalogue

LINE = "6-15-1988601454 --piece rook --misere"
PROBLEM = walled(Board(6, piece="rook", misere=True), 15, 1988601454)
PLAIN = walled(Board(6), 15, 7)


@pytest.fixture
def paste(ui, monkeypatch):
    def paste(text, keys="ctrl+v"):
        monkeypatch.setattr(sizing, "copied_text", lambda: text)
        ui.keys(keys)

    return paste


def test_a_sheets_line_is_simply_typed_and_its_letters_switch_nothing(ui):
    ui.draw_only_when_asked()
    sound = ui.app.settings.sound
    ui.type(LINE)
    assert (ui.scene.game, ui.widget("field").words) == (PROBLEM, LINE)
    assert (ui.widget("pencil").selected, ui.app.settings.sound) == (False, sound)
    ui.keys("enter")
    assert (ui.match.game, ui.window.takes_text) == (PROBLEM, False)


def test_keys_that_come_before_text_input_is_on_are_not_lost(ui):
    names = " ".join("6-15-7_--misere").replace("-", "minus").replace("_", "space").split()
    ui.send(*map(key_event, names), key_event("e", pygame.KEYUP))
    assert ui.widget("field").words == "6-15-7 --misere"


def test_flags_may_follow_a_plain_size(ui):
    ui.type("8x5 --misere")
    assert ui.scene.game == Board(8, 5, misere=True)


@pytest.mark.parametrize(
    "copied",
    [
        f"Code: {LINE}\r\n",
        f"$ gelfand --size {LINE}",
        "gelfand 6\u221215\u20111988601454\xa0\u2013piece\n“rook” \u2014misere\u200b",
    ],
)
def test_a_line_is_pasted_as_a_document_gives_it(ui, paste, copied):
    paste(copied, "gui+v")
    ui.keys("enter")
    assert ui.match.game == PROBLEM


@pytest.mark.parametrize("language", ["en", "vi"])
def test_whatever_a_sheet_prints_opens_its_board(ui, paste, language):
    catalogue.speak(language)
    board = walled(Board(7, 5, piece="-1,2 1,0+ 0,1", start="b1", misere=True), 20, 99)
    paste(Exercise(board, code=Code((7, 5), 20, 99)).code_line)
    assert ui.scene.game == board


@pytest.mark.parametrize("line", ["7 --walls 20 --seed 3", "--race 20 --add 1,4", "--piles 4,6"])
def test_a_line_gives_the_game_that_the_command_line_does(ui, paste, run, line):
    paste(line)
    ui.keys("enter")
    answer = json.loads(run(f"solve {line} --json").out)
    game = ui.scene.game
    assert (answer["files"], answer["ranks"]) == (game.files, game.ranks)
    assert answer["remoteness"] == solve(game).remoteness(game.start)


def test_a_game_that_is_no_board_gets_its_own_page(ui, paste):
    paste('--piles 4,7 --piece "2,-1+ -1,2+"')
    ui.keys("enter")
    assert (ui.at, str(ui.scene.piece)) == ("GamePage", "(4, 7)")
    ui.keys("escape")
    assert (ui.at, ui.window.takes_text) == ("Shelf", False)


def test_a_challenge_and_a_file_can_be_named(ui, paste):
    paste("--challenge 12")
    ui.keys("enter")
    assert (ui.at, ui.scene.game) == ("Challenges", ladder()[11].game)
    ui.keys("escape")
    Path("my board.txt").write_text("...\n.#.\n...")
    paste('--board "my board.txt"')
    ui.keys("enter")
    assert ui.match.game == Board.from_text("...\n.#.\n...")


@pytest.mark.parametrize("earlier", ["--race 30 --add 2,5", LINE])
def test_a_bare_code_takes_no_rules_from_a_race_or_an_earlier_line(ui, paste, earlier):
    paste(earlier)
    ui.keys("enter escape")
    if ui.at == "Shelf":  # a race has a page
        ui.keys("escape")
    ui.type("6-15-7")
    ui.keys("enter")
    assert ui.match.game == PLAIN


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("1-10-1", "at least two squares"),
        ("6-15", "is not a size"),
        ("6-15-7 --piece", "--piece is not followed"),
        ("6-15-7 --help", '"--help" cannot be used here'),
        ("6-15-7 8", '"8" cannot be used here'),
        ('--piece "1,0', "never closed"),
        ("--board -", "not a board file"),
        ("--challenge 1 --endless 1", "cannot be used with --endless"),
    ],
)
def test_a_bad_line_gets_a_message_and_stays_to_be_mended(ui, paste, monkeypatch, line, message):
    monkeypatch.setattr(sys, "stdin", object())  # which cannot be read
    paste(line)
    ui.keys("enter")
    assert (ui.at, ui.widget("field").words, ui.scene.game) == ("Start", line, Board(8))
    assert message in ui.words


def test_a_paste_of_nothing_or_of_a_whole_page_says_so(ui, paste):
    paste("")
    assert "no text to paste" in ui.words
    paste("6" * 5000)
    assert "at most 1,000 characters" in ui.words


def test_a_code_of_one_square_is_refused_on_the_command_line(run):
    assert "at least two squares" in run("solve 1-10-1").err


def test_the_line_is_mended_at_the_caret_and_escape_drops_it(ui, paste):
    paste("96-5-77")
    ui.keys("backspace home delete right right 1")
    assert (ui.widget("field").words, ui.scene.game) == ("6-15-7", PLAIN)
    ui.keys("escape")
    assert (ui.scene.game, ui.window.takes_text) == (Board(8), False)


@pytest.mark.parametrize("by_tab", [True, False])
def test_a_code_that_lost_its_dashes_on_azerty_is_told_how_to_be_typed(ui, by_tab):
    ui.type("661567")
    assert "To type a code, click the box" in ui.words
    if by_tab:
        ui.keys(ui.tabs_to("field"))
    else:
        ui.click("field")
    for place, char in zip("661567", "6-15-7", strict=True):
        ui.send(key_event(place), pygame.event.Event(pygame.TEXTINPUT, text=char))
    assert ui.scene.game == PLAIN


def test_copying_does_not_close_the_window():
    ui = Driver()
    ui.keys("ctrl+c")
    assert ui.window.running
