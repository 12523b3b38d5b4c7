"""A script's game comes back, whatever order its sets have in the next process."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gelfand import Game
from gelfand.games.graph import graph_of
from gelfand.notation.choose import notation_of

# It opens the window, says what it finds, and then marks the position and makes a move.
SCRIPT = """
from dataclasses import dataclass
import platformdirs, pathlib, gelfand.ui
from gelfand import Game, main
from driver import Driver

@dataclass(frozen=True)
class Hand:
    cards: frozenset

def run(app, home, opening):
    ui = Driver()
    ui.open(app, home, opening)
    print(ui.match.ply, [ui.match.game.height(each) for each in ui.scene.noted_crosses])
    ui.keys("right enter")
    ui.settle()
    ui.right_click(ui.match.position)
    ui.window.close()

platformdirs.user_data_path = lambda *_, **__: pathlib.Path("data")
gelfand.ui.run = run
main(%s, ["--first", "man", "--second", "man"])
"""
GAMES = {
    "set": 'Game(frozenset("abcde"), lambda s: [s - {x} for x in s])',
    "dataclass": 'Game(Hand(frozenset("abcde")), lambda h: [Hand(h.cards - {x}) for x in h.cards])',
    "key": 'Game("abcde", lambda s: {s.replace(x, "") for x in s}, key=len)',
}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_and_its_marks_come_back_under_any_hash_seed(game):
    said = []
    for seed in "1", "2", "3":
        env = os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": str(Path(__file__).parents[1])}
        done = subprocess.check_output([sys.executable, "-c", SCRIPT % game], env=env, text=True)
        ply, heights = done.split(" ", 1)
        said.append((int(ply), sorted(json.loads(heights))))
    assert said == [(0, []), (1, [-4]), (2, [-4, -3])]
    assert len(list(Path("data").glob("script-*"))) == 2


def test_files_under_the_names_of_format_5_are_found_and_renamed(window, home):
    game = Game(frozenset([1, 2, 3]), lambda left: [left - {each} for each in left])
    former, _ = notation_of(graph_of(game)).former_names()
    match = {"seats": ["man", "man"], "moves": ["frozenset({2, 3})"], "ply": 1}
    match |= {"challenge": "", "helped": False, "version": 5}
    marks = {"stars": ["frozenset()"], "crosses": [], "checked": False, "version": 5}
    home.mkdir()
    (home / f"script-{former[:16]}-game-1.json").write_text(json.dumps(match))
    (home / f"script-{former[:16]}-marks.json").write_text(json.dumps(marks))
    for _ in range(2):
        ui = window(game)
        assert ui.match.position.value == {2, 3}
        assert [each.value for each in ui.scene.noted_stars] == [frozenset()]
    assert not list(home.glob(f"script-{former[:16]}*"))


def test_positions_that_print_as_an_address_are_played_with_a_warning(window, home, capsys):
    class Pile:
        def __init__(self, left):
            self.moves = [Pile(left - 1)] if left else []

    ui = window(Game(Pile(3), lambda pile: pile.moves), "--first man --second man")
    assert "dataclass" in capsys.readouterr().err and "cannot be saved" in ui.notice
    ui.keys("right enter")
    ui.click("menu", "continue")
    assert (ui.match.ply, list(home.glob("script-*"))) == (1, [])
