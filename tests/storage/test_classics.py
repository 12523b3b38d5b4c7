"""What is stored of Nim, Kayles, Grundy's game and Chomp."""

import json
import re
import shutil
from pathlib import Path

import pytest

from driver import Driver
from gelfand.games.classics.growing import growing_piles
from gelfand.games.classics.table import SHELF, classic_game
from gelfand.match.marks import Mark
from gelfand.match.match import Match
from gelfand.storage import saves

TWO_PEOPLE = "man", "man"


def played(game, *positions):
    match = Match(game, TWO_PEOPLE)
    for position in positions:
        match.play(next(move for move in match.moves if move.value == position))
    return match


def values(positions):
    return [tuple(position.value) for position in positions]


def leave(match):
    """Put a star on the present position and a cross on the start, and close the window."""
    ui = Driver(match)
    ui.screen.pencil.put(Mark.STAR, [match.position])
    ui.screen.pencil.put(Mark.CROSS, [match.game.start])
    ui.send()
    ui.window.close()


@pytest.mark.parametrize(
    ("recipe", "moves"),
    [
        (("nim", (3, 4, 5), (1, 3), True), [(3, 4, 2), (3, 1, 2)]),
        (("kayles", (10,)), [(9, 0), (3, 0, 4, 0)]),
        (("grundy", (8,)), [(3, 5), (3, 1, 4)]),
        (("chomp", (5, 4, 2)), [(5, 4, 0), (3, 3, 0)]),
    ],
)
def test_plain_gelfand_continues_a_classic_game_with_its_marks(recipe, moves):
    leave(played(classic_game(*recipe), *moves))
    ui = Driver()
    ui.click("continue")
    match = ui.match
    assert (match.game, values(match.path[1:]), ui.notice) == (classic_game(*recipe), moves, "")
    assert ui.screen.pencil.marks == ({match.position}, {match.game.start})


def test_a_pin_off_either_end_has_one_name_and_comes_back_at_its_own_end():
    game = classic_game("kayles", (10,))
    left, right = played(game, (0, 9)), played(game, (9, 0))
    assert str(left.position) == str(right.position)
    for match in left, right:
        document = saves.to_document(match)
        assert values(saves.from_document(document).path) == values(match.path)
        assert str(saves.summary_of(document).position) == "(9)"


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("game", {"name": "chess"}),
        ("game", {"piles": [99, 99, 99]}),
        ("game", {"piles": ["10"]}),
        ("game", {"piles": []}),
        ("game", {"take": [2]}),
        ("game", {"moves": ["(9)"]}),
        ("game", {"moves": ["a1"]}),
        ("marks", {"stars": ["(11)"]}),
        ("marks", {"stars": ["(0, 9)"]}),
        ("marks", {"piles": [9]}),
    ],
    ids=str,
)
def test_a_damaged_or_too_large_game_is_set_aside(home, kind, change):
    leave(played(classic_game("kayles", (10,)), (9, 0)))
    [path] = home.glob(f"{kind}-*.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    Driver(resume=True)
    assert [each.name for each in home.glob("*.damaged-1")] == [f"{path.name}.damaged-1"]


@pytest.mark.parametrize("flags", ["--game kayles --piles 32", "--piles 60,60 --piece 'knight'"])
def test_a_large_game_is_explored_behind_a_screen_that_can_be_left(window, flags, monkeypatch):
    monkeypatch.setattr("gelfand.screens.parts.waiting.SLICES_AT_ONCE", 1)
    ui = window(None, f"{flags} --first man --second man")
    assert ui.at == "Waiting"
    ui.finish_work()
    ui.keys("right enter")
    ui.settle()
    ui.right_click(ui.match.position)
    played = ui.match.position.value
    ui.window.close()

    monkeypatch.setattr("gelfand.games.classics.table._in_use", {})
    growing_piles.cache_clear()
    ui = Driver()
    ui.click("continue")
    game = ui.screen.analysis.game
    found = game.positions_found
    ui.send(after=1)
    assert ui.at == "Waiting"
    assert int(re.search(r"so far: ([\d,]+)", ui.words)[1].replace(",", "")) >= found
    ui.click("back")
    assert (ui.at, game.explore_a_little()) == ("Start", True)
    ui.click("continue")
    ui.finish_work()
    assert (ui.at, ui.match.position.value) == ("Play", played)
    assert ui.scene.noted_crosses == {ui.scene.piece}


@pytest.mark.parametrize("name", SHELF)
def test_the_usual_games_open_with_no_wait(window, name):
    assert window(None, f"--game {name}").at == "Play"


def test_the_sample_of_format_5_opens_with_its_gaps_and_its_marks(home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "v5", home)
    ui = Driver()
    ui.open_unfinished("Kayles")
    assert (values(ui.match.path), ui.notice) == ([(10,), (9, 0), (3, 0, 4, 0)], "")
    assert ui.screen.pencil.marks == ({ui.match.position}, {ui.match.game.start})
