"""What is stored of a script's game, and of piles that grow."""

import json
import shutil
from pathlib import Path

import pytest

from driver import Driver
from gelfand import Board, Game
from gelfand.match.marks import Mark

GROWING = '--piles 4,7 --piece "2,-1+ -1,2+"'


def nim(piles):
    for i, pile in enumerate(piles):
        for left in range(pile):
            yield (*piles[:i], left, *piles[i + 1 :])


def halves(left):
    return range(1, left // 2 + 1)


def sorted_nim():
    return Game((1, 2, 2), nim, key=lambda piles: tuple(sorted(piles)))


def stored(home, pattern="*.json"):
    return {path.name: path.read_bytes() for path in home.glob(pattern)}


def leave_unfinished(ui):
    """Mark an ending, make the last move on offer, and close the window."""
    ending = next(ui.match.game.positions_from_end())
    ui.right_click(ending)
    ui.screen.session.choose(ui.match.moves[-1])
    ui.send()
    ui.settle()
    assert ui.match.ply
    left = ui.path, ui.marks
    ui.window.close()
    return left


@pytest.mark.parametrize(
    "make",
    [
        lambda: Game((2, 3, 4), nim),
        lambda: Game("...\n...", lambda grid: [grid.replace(".", "#", 1)] * ("." in grid)),
        lambda: Board.from_piles(30, take=halves),
        lambda: Board.from_piles(30),
    ],
    ids=["a game", "names of several lines", "a board's own moves", "a plain board"],
)
def test_a_scripts_game_and_marks_come_back_when_it_is_run_again(window, make):
    path, marks = leave_unfinished(window(make(), "--first man"))
    ui = window(make(), rules="New words.")
    assert (ui.at, ui.path, ui.marks, ui.match.seats) == ("Play", path, marks, ("man", "perfect"))
    assert marks[1]
    assert "left unfinished" in ui.notice
    ui.click("menu")
    assert "New words." in ui.words
    assert not ui.widget("games")  # it is one game still
    ui.click("continue")
    assert ui.path == path


def test_with_a_key_the_moves_come_back_as_they_were_played(window):
    ui = window(sorted_nim(), "--first man --second man")
    played = ui.match.moves[-1]
    assert played.value != ui.match.game.card(played).value
    ui.screen.pencil.put(Mark.STAR, [played])
    leave_unfinished(ui)
    ui = window(sorted_nim())
    assert ui.match.position.value == (1, 2, 1)
    assert ui.scene.noted_stars == {ui.match.position}


def test_the_order_of_the_moves_may_change(window):
    left = leave_unfinished(window(Game((2, 3, 4), nim), "--first man"))
    ui = window(Game((2, 3, 4), lambda piles: reversed(list(nim(piles)))))
    assert (ui.path, ui.marks) == left


@pytest.mark.parametrize(
    ("game", "other"),
    [
        (Game((2, 3, 4), nim), Game((2, 3, 4), nim, misere=True)),
        (Game((2, 3, 4), nim), Game((2, 3, 4), lambda piles: list(nim(piles))[:-1])),
        (Game(9, lambda n: [n - 1] * (n > 0)), Game(19, lambda n: [n - 1] * (n > 10))),
        (Board.from_piles(30, take=halves), Board.from_piles(30, take=lambda left: [1])),
    ],
    ids=["misère", "moves", "names", "a board's moves"],
)
def test_a_changed_script_begins_afresh_and_spares_the_old_game(window, game, other):
    left = leave_unfinished(window(game, "--first man"))
    ui = window(other, "--first man")
    assert (ui.match.ply, ui.marks, ui.notice) == (0, ["", ""], "")
    ui.window.close()
    ui = window(game, "--resume")
    assert (ui.path, ui.marks) == left


def test_other_seats_begin_a_new_game_and_both_are_listed(window):
    game = Game((2, 3, 4), nim)
    path, _ = leave_unfinished(window(game, "--first man"))
    ui = window(game, "--first man --second man")
    assert ui.match.ply == 0
    leave_unfinished(ui)
    ui = window(game)
    ui.click("menu")
    ui.open_unfinished("you first")
    assert ui.path == path


def test_a_script_and_plain_gelfand_leave_each_others_files_alone(window, home):
    plain = Driver()
    plain.keys("enter")
    plain.play("c3")
    plain_path = plain.path
    plain.window.close()
    before = stored(home)
    leave_unfinished(window(Game((2, 3, 4), nim), "--first man"))
    scripts = stored(home, "script-*")
    del before["recent.json"]
    assert len(scripts) == 2
    assert before.items() <= stored(home).items()
    ui = Driver()
    assert (ui.notice, ui.widget("games")) == ("", None)
    ui.click("continue")
    assert ui.path == plain_path
    ui.play_out()
    ui.window.close()
    assert stored(home, "script-*") == scripts


def test_a_reset_for_the_next_pupil_erases_what_scripts_have_stored(window, home):
    leave_unfinished(window(Game((2, 3, 4), nim), "--first man"))
    Driver().click("settings", "reset", "erase")
    assert stored(home, "script-*") == {}


@pytest.mark.parametrize(
    ("kind", "change"), [("game", {"moves": ["(9, 9, 9)"]}), ("marks", {"stars": ["a1"]})]
)
def test_a_name_that_the_game_lacks_is_damage(window, home, kind, change):
    leave_unfinished(window(Game((2, 3, 4), nim), "--first man"))
    [path] = home.glob(f"script-*-{kind}*.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    assert "damaged" in window(Game((2, 3, 4), nim)).notice
    assert len(stored(home, "*.damaged-1")) == 1


def test_growing_piles_are_continued_by_plain_gelfand(window):
    left = leave_unfinished(window(None, f"{GROWING} --first man"))
    ui = Driver()
    ui.click("continue")
    assert (ui.path, ui.marks, ui.notice) == (*left, "")
    assert ui.path.startswith("(4, 7)")
    ui.click("menu", "back", "rules", "open")  # their marks are no board's
    assert ui.at == "Editor"


def test_an_old_game_or_board_with_a_growing_step_opens_in_squares(home):
    rules = {"version": 4, "piece": "2,-1+ -1,2+ 1,0", "misere": False, "start": "a1"}
    rules["counters"] = True
    game = {"board": ["....."] * 8, "seats": ["man", "man"], "moves": ["b1"], "ply": 1}
    game |= {"challenge": "", "helped": False}
    edited = {"size": "5x8", "percent": 0, "seed": 0, "built": [], "removed": []}
    home.mkdir()
    (home / "game-1.json").write_text(json.dumps(rules | game))
    (home / "board-1.json").write_text(json.dumps(rules | edited))
    board = Board(5, 8, piece=rules["piece"])
    ui = Driver(resume=True)
    assert (ui.match.game, ui.notice) == (board, "")
    assert ui.title.endswith("from b1")
    ui.click("menu")
    ui.open_unfinished("editor")
    assert (ui.at, ui.scene.game, ui.scene.notation.has_figure) == ("Editor", board, False)


def test_the_files_of_format_5_still_open(window, home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "v5", home)
    ui = Driver(resume=True)
    assert (ui.path, ui.marks, ui.notice) == ("(4, 7) (7, 1)", ["", "(1, 1)"], "")
    ui = window(sorted_nim())
    assert (ui.path, ui.marks) == ("(1, 2, 2) (1, 2, 1)", ["", "(0, 0, 0)"])
    ui = window(Board.from_piles(30, take=halves))
    assert (ui.match.game.counters(ui.match.position), ui.marks) == ((15,), ["", "ae1"])
