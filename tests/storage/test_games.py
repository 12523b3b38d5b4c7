"""An unfinished game goes only when it ends or a person deletes it."""

import json
import shutil
from pathlib import Path

import pytest

from driver import Driver
from gelfand import Board, Game
from gelfand.coach.challenges import ladder
from gelfand.games.classics.growing import growing_piles
from gelfand.games.explorer import Explorer
from gelfand.match.match import Match
from gelfand.storage import saves
from gelfand.storage.folder import Folder

SAMPLES = Path(__file__).parents[1] / "samples"
TWO_PEOPLE = "man", "man"


def add(ui, *amounts):
    for amount in amounts:
        ui.play([(ui.match.position.file + amount, 0)])


def race(goal, *amounts):
    ui = Driver(Match(Board.from_race(goal, add="1-3"), TWO_PEOPLE))
    add(ui, *amounts)
    return ui


def totals():
    """Where each stored race stands, for a new window."""
    return [each.open().position.file for each in Driver().app.pupil.games.all()]


def test_marks_that_were_rubbed_out_come_back_by_undo_after_menu_and_continue(ui):
    ui.keys("enter")
    ui.play("c3")
    ui.right_click("f6", "g7")
    ui.click("pencil", "rub", "menu", "continue")
    ui.keys("ctrl+z")
    assert (ui.marks[1], ui.path) == ("f6 g7", "a1 b2 c3 d4")
    ui.click("menu", "continue")
    ui.keys("ctrl+y")
    assert ui.marks[1] == ""
    ui.keys("ctrl+z ctrl+z ctrl+z ctrl+z")
    assert (ui.marks[1], ui.path) == ("", "a1 b2")


def test_a_games_undo_outlasts_and_spares_what_is_marked_elsewhere(ui):
    ui.keys("6 enter")
    ui.play("c3")
    ui.right_click("a5")
    ui.click("pencil", "rub", "menu")
    ui.right_click("b6")
    ui.click("continue")
    ui.keys("ctrl+z")
    assert (ui.marks[1], ui.path) == ("a5 b6", "a1 b2 c3 d4")


def test_the_start_screens_undo_outlasts_a_visit_to_another_screen(ui):
    ui.keys("6")
    ui.right_click("a5")
    ui.click("pencil", "rub", "settings", "back")
    ui.keys("ctrl+z")
    assert ui.marks[1] == "a5"


@pytest.mark.parametrize(
    "game", [Board.from_piles(21), Game(21, lambda left: range(max(0, left - 3), left))]
)
def test_a_scripts_game_is_offered_after_a_new_one_is_begun_and_left(window, game):
    ui = window(game, "--first man")
    for _ in range(2):
        ui.play([ui.match.moves[0]])
    path = ui.path
    ui.keys("escape enter escape")
    ui.click("continue")
    assert (ui.path, ui.match.ply) == (path, 4)


@pytest.mark.parametrize("is_resumed", [False, True])
def test_a_game_goes_on_from_memory_while_the_disk_is_full(full_disk, is_resumed):
    ui = race(30, 3)
    if is_resumed:
        ui = Driver(resume=True)
    with full_disk():
        add(ui, 3, 3, 3, 2)
        ui.click("menu")
        assert (ui.widget("continue").caption, ui.widget("games")) == (
            "Race to 30, now at 14",
            None,
        )
        ui.click("continue")
        assert (ui.match.position.file, totals()) == (14, [3])
    ui.wait(3)
    assert totals() == [14]


def test_a_window_that_finishes_its_game_spares_another_windows_equal_game():
    one, _ = race(9, 2), race(9, 2)
    add(one, 3, 3, 1)
    assert (one.match.over, totals()) == (True, [2])


def test_two_windows_that_go_on_with_one_game_keep_both_lines(full_disk):
    one = race(30, 1)
    other = Driver(resume=True)
    with full_disk():
        add(other, 3)
    add(one, 1)
    other.wait(3)
    assert sorted(totals()) == [2, 4]


def test_continue_takes_the_moves_that_another_window_has_added():
    one = race(30, 1)
    one.click("menu")
    add(Driver(resume=True), 3)
    one.click("continue")
    assert (one.match.position.file, totals()) == (4, [4])


@pytest.mark.parametrize("keys", ["", "escape", "h escape", "r escape"])
def test_a_game_that_another_window_has_ended_does_not_come_back(keys):
    one = race(9, 3, 3)
    add(Driver(resume=True), 3)
    one.keys(keys)
    one.wait(3)
    assert not one.widget("continue")
    one.window.close()
    assert totals() == []


def test_unless_it_is_played_on():
    one = race(9, 3, 3)
    add(Driver(resume=True), 3)
    add(one, 1)
    assert totals() == [7]


def test_a_game_whose_file_is_damaged_meanwhile_is_stored_again(home):
    ui = race(30, 3)
    next(home.glob("game-*")).write_text("{")
    ui.click("menu", "continue")
    assert (ui.match.position.file, totals()) == (3, [3])


def test_every_game_with_a_move_is_kept_even_if_it_was_restarted():
    ui = race(30)
    ui.draw_only_when_asked()
    for _ in range(21):
        add(ui, 2)
        ui.keys("r")
    assert totals() == [2] * 21


def test_a_script_does_not_open_on_a_game_that_was_restarted(window):
    ui = window(Board.from_piles(21), "--first man")
    ui.play([ui.match.moves[0]])
    ui.keys("r")
    ui = window(Board.from_piles(21), "--first man")
    assert ui.match.ply == 0
    ui.click("menu", "continue")
    assert ui.match.ply == 2


def test_a_challenges_page_offers_its_unfinished_game(ui):
    name = ladder()[11].name
    ui.click("challenges", name, "first")
    ui.play([ui.match.moves[0]])
    path, position = ui.path, ui.match.position
    ui.click("menu")
    assert (ui.blue, ui.scene.piece) == ("continue", position)
    ui.keys("enter")
    assert (ui.path, len(ui.app.pupil.games.all())) == (path, 1)
    again = Driver()
    again.click("challenges")
    assert not again.widget("continue")
    again.click(name, "continue")
    assert again.path == path
    again.play_out()
    again.click("menu", name)
    assert not again.widget("continue")


def test_help_in_an_unfinished_try_outlasts_a_win_in_another(ui):
    ui.click("challenges", "odd-5", "play")
    ui.settle()
    ui.right_click("a5")
    ui.keys("h")
    ui.click("menu", "play")
    ui.play_out()
    ui.click("menu", "continue")
    ui.play_out()
    assert ui.app.pupil.progress[1:3] == ({"odd-5"}, set())


def test_once_it_knows_their_order_a_window_opens_by_reading_one_game(home, monkeypatch):
    home.mkdir()
    for goal in range(10, 40):
        match = Match(Board.from_race(goal), TWO_PEOPLE)
        match.play(match.moves[0])
        document = saves.to_document(match) | {"order": goal, "version": 4}
        (home / f"game-{99 - goal}.json").write_text(json.dumps(document))
    Driver()
    read, read_file = [], Folder.read
    monkeypatch.setattr(Folder, "read", lambda *how: read.append(how[1]) or read_file(*how))
    assert "Race to 39" in Driver().widget("continue").caption
    assert [name for name in read if name.startswith("game-")] == ["game-60.json"]


def test_a_caption_explores_no_game(home, monkeypatch):
    shutil.copytree(SAMPLES / "v5", home)
    growing_piles.cache_clear()
    monkeypatch.setattr(Explorer, "step", lambda _: pytest.fail("explored"))
    assert Driver().widget("continue").caption == "piles of 4 and 7"


def test_an_old_games_marks_outlast_a_full_disk(home, full_disk):
    shutil.copytree(SAMPLES / "v2", home)
    with full_disk():
        Driver(resume=True).window.close()
    Driver()
    assert "stars" not in next(home.glob("game-*")).read_text()
    assert Driver(resume=True).marks == ["f4", "d3"]
