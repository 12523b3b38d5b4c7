"""`main`: the whole game, for a board that a script has made."""

import json
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from driver import Driver
from gelfand import Board, main
from gelfand.match.players import LEVELS

ROOT = Path(__file__).parents[1]
RULES = "Take a divisor of what is left."
WINNING_MOVES = {
    "divisors.py": ("winning_piles", [[59], [57], [55], [45]]),  # leave an odd number
    "less_than_the_total.py": ("winning_totals", [3]),  # 3, 6, 12, 25, 50, 100
    "euclid.py": ("winning_piles", [[10, 7]]),
    "tired_rook.py": ("winning_moves", ["c1"]),
}


def divisors(left):
    return [d for d in range(1, left + 1) if left % d == 0]


BOARD = Board.from_piles(12, take=divisors, misere=True)


@pytest.fixture
def window(monkeypatch):
    """Calls `main`, and returns a person at the window that it has opened."""
    opened = []

    def run_window(app, next_game, opening):
        opened.append(Driver(opening.match, watch=opening.watch, next_game=next_game))

    monkeypatch.setattr("gelfand.ui.run", run_window)

    def window(board, flags="", **options):
        main(board, flags.split(), **options)
        return opened.pop()

    return window


@pytest.mark.parametrize("script", sorted(ROOT.glob("examples/*.py")), ids=lambda path: path.name)
def test_each_example_solves_plays_and_prints(script, monkeypatch, capsys):
    def run(flags):
        monkeypatch.setattr("sys.argv", [script.name, *flags.split()])
        runpy.run_path(str(script))
        return capsys.readouterr().out

    key, moves = WINNING_MOVES[script.name]
    assert json.loads(run("solve --json"))[key] == moves
    assert run("--text --first com --second com").endswith("COM 1 wins\n")
    run("sheet --out mine.pdf")
    assert Path("mine-key.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("page", ["README.md", "README.vi.md", "docs/library.md"])
def test_the_five_lines_in_the_manual_run(page):
    text = (ROOT / page).read_text("utf-8")
    Path("mine.py").write_text(re.search(r"```python\n(.*?)```", text, re.S)[1], "utf-8")
    command = [sys.executable, "mine.py", "solve", "--json"]
    done = subprocess.run(command, capture_output=True, check=True, env=os.environ)
    assert json.loads(done.stdout)["piles"] == [60]


def test_the_window_opens_on_that_game_with_com_first_and_states_its_rules(window):
    ui = window(BOARD, rules=RULES)
    assert (ui.at, ui.match.game, ui.match.seats) == ("Play", BOARD, ("perfect", "man"))
    assert RULES in ui.words
    ui.play_out()
    assert ui.match.winner == 0
    ui.click("menu")
    assert RULES in ui.words
    assert "1, 2 or 3" not in window(BOARD).words


@pytest.mark.parametrize("level", sorted(set(LEVELS) - {"diagonal"}))
def test_every_level_plays_it(window, level):
    ui = window(BOARD, f"--first man --level {level}")
    ui.play_out()
    assert ui.match.winner == 0


def test_undo_the_hint_the_pencil_and_the_verdict_work_on_it(window):
    ui = window(BOARD, "--first man")
    ui.keys("h h h")
    assert re.search("take 1, leaving 11|take 3, leaving 9", ui.words)
    ui.click("pencil")
    ui.mark(stars=[BOARD.square_with(10)])
    ui.click("pencil")
    ui.play(str(BOARD.square_with(10)))
    ui.keys("ctrl+z")
    assert ui.match.position == BOARD.start
    ui.play(str(BOARD.square_with(10)))
    ui.play_out()
    ui.click("review")
    assert "★ on 10" in ui.words


def test_nothing_of_it_is_stored_and_the_window_says_so_once(window, home):
    other = Driver()
    other.keys("enter")
    other.play("c3")
    other.window.close()

    def stored():
        return {path.name: path.read_bytes() for path in home.glob("*.json")}

    before = stored()
    ui = window(BOARD, "--first man")
    assert "cannot be stored" in ui.notice
    ui.wait(6)
    ui.right_click(BOARD.goal)
    ui.play(str(BOARD.square_with(11)))
    assert ui.notice == ""
    path = ui.path
    ui.click("menu", "continue")
    assert (ui.path, ui.scene.noted_crosses, ui.notice) == (path, {BOARD.goal}, "")
    ui.window.close()
    assert stored() == before


@pytest.mark.parametrize(
    "flags", ["--size 8", "--misere", "--race 9", "--resume", "--lesson", "solve 8", "--from b1"]
)
def test_a_flag_that_chooses_another_game_is_refused(flags, capsys):
    with pytest.raises(SystemExit) as end:
        main(BOARD, flags.split())
    assert (end.value.code, "script has chosen" in capsys.readouterr().err) == (2, True)


def test_it_returns_when_all_went_well_and_can_be_called_again(capsys):
    for flags in "solve", "--version", "solve --lang vi", "solve":
        assert main(BOARD, flags.split(), rules=RULES) is None
    assert capsys.readouterr().out.count("The first player wins") == 2


def test_a_notebooks_own_arguments_are_not_taken_for_flags(window, monkeypatch):
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    monkeypatch.setattr("sys.argv", ["kernel", "-f", "kernel.json"])
    assert main(BOARD) is None
