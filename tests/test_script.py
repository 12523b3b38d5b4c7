"""`main`: the whole game, for a game that a script has made."""

import json
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from gelfand import Board, Game, main, solve
from gelfand.match.players import LEVELS

ROOT = Path(__file__).parents[1]
RULES = "Take a divisor of what is left."
WINNING_MOVES = {
    "hexapawn.py": ("winning_moves", []),
    "tic_tac_toe.py": ("outcome", "draw"),
    "divisors.py": ("winning_piles", [[59], [57], [55], [45]]),  # leave an odd number
    "less_than_the_total.py": ("winning_totals", [3]),  # 3, 6, 12, 25, 50, 100
    "euclid.py": ("winning_piles", [[10, 7]]),
    "tired_rook.py": ("winning_moves", ["c1"]),
    "nim.py": ("winning_moves", ["(1, 4, 5)"]),
    "fibonacci_nim.py": ("winning_moves", ["(18, 4)"]),  # 20 is 13 + 5 + 2, so take the 2
    "cram.py": ("winning_moves", []),
}


def divisors(left):
    return [d for d in range(1, left + 1) if left % d == 0]


BOARD = Board.from_piles(12, take=divisors, misere=True)


def nim(piles):
    for i, pile in enumerate(piles):
        for left in range(pile):
            yield (*piles[:i], left, *piles[i + 1 :])


NIM = Game((1, 2, 4), nim)


def refusal(capsys, game, flags):
    with pytest.raises(SystemExit) as end:
        main(game, flags.split())
    assert end.value.code == 2
    [line] = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize("script", sorted(ROOT.glob("examples/*.py")), ids=lambda path: path.name)
def test_each_example_solves_plays_and_prints(script, monkeypatch, capsys):
    def run(flags):
        monkeypatch.setattr("sys.argv", [script.name, *flags.split()])
        runpy.run_path(str(script))
        return capsys.readouterr().out

    key, moves = WINNING_MOVES[script.name]
    assert json.loads(run("solve --json"))[key] == moves
    result = "Draw" if moves == "draw" else "COM 1 wins" if moves else "COM 2 wins"
    assert run("--text --first com --second com").endswith(f"\n{result}\n")
    run("sheet --out mine.pdf")
    assert Path("mine-key.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("page", "key", "start"),
    [
        ("README.md", "position", "(3, 4, 5)"),
        ("README.vi.md", "position", "(3, 4, 5)"),
        ("docs/library.md", "position", "(3, 4, 5)"),
    ],
)
def test_the_five_lines_in_the_manual_run(page, key, start):
    text = (ROOT / page).read_text("utf-8")
    Path("mine.py").write_text(re.search(r"```python\n(.*?)```", text, re.S)[1], "utf-8")
    command = [sys.executable, "mine.py", "solve", "--json"]
    done = subprocess.run(command, capture_output=True, check=True, env=os.environ)
    assert json.loads(done.stdout)[key] == start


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


@pytest.mark.parametrize(
    "flags",
    ["--size 8", "--misere", "--race=9", "--lesson", "solve 8", "--from b1", "sheet 8 --out a.pdf"],
)
def test_a_flag_that_chooses_another_game_is_refused(flags, capsys):
    assert "script has chosen" in refusal(capsys, BOARD, flags)


def test_the_level_that_needs_the_classic_board_is_refused(capsys):
    line = refusal(capsys, NIM, "--level diagonal")
    assert "cannot play this game" in line
    assert "perfect" in line
    assert "pawn" not in line


@pytest.mark.parametrize("command", ["", "solve", "sheet"])
def test_help_explores_nothing_and_offers_only_what_works(command, capsys, monkeypatch):
    monkeypatch.setattr("sys.argv", ["mine.py", *command.split(), "--help"])
    main(Game(1, lambda _: pytest.fail("explored")))
    text = capsys.readouterr().out
    assert text.startswith(f"usage: mine.py {command}")
    assert not re.search("pawn|board|square|wall|diagonal|lesson|pile|misere|--next", text)
    assert ("--seed" in text) == (command == "")


@pytest.mark.parametrize(
    "moves",
    [lambda n: [[n]], lambda n: None, lambda n: n - 1, lambda n: [(n + 1) % 3]],
    ids=["a list", "no return", "a lone number", "a circle"],
)
def test_a_beginners_mistake_is_one_line_and_the_same_as_from_solve(moves, capsys):
    with pytest.raises(ValueError, match=r"\d") as mistake:
        solve(Game(2, moves))
    assert refusal(capsys, Game(2, moves), "") == f"gelfand: {mistake.value}"


@pytest.mark.parametrize("kind", [KeyError, BrokenPipeError, ValueError])
def test_an_exception_in_the_scripts_function_keeps_its_traceback(kind):
    def faulty(left):
        if left == 1:
            raise kind
        return [left - 1]

    with pytest.raises(kind) as caught:
        main(Game(3, faulty), ["solve"])
    assert caught.traceback[-1].name == "faulty"
    assert re.findall(r"\d", " ".join(caught.value.__notes__)) == ["1", "2"]


def test_two_positions_with_one_name_are_refused(capsys):
    game = Game(2, lambda position: [1, "1"] if position == 2 else [])
    assert "name" in refusal(capsys, game, "solve")


def test_solve_names_the_winning_moves_as_they_are_played(capsys):
    main(Game((3, 1, 3), nim, key=lambda piles: tuple(sorted(piles))), ["solve", "--json"])
    answer = json.loads(capsys.readouterr().out)
    assert answer["position"] == "(3, 1, 3)"
    assert answer["winning_moves"] == ["(2, 1, 3)", "(3, 0, 3)", "(3, 1, 2)"]


def test_it_returns_when_all_went_well_and_can_be_called_again(capsys):
    for flags in "solve", "--version", "solve --lang vi", "solve":
        assert main(BOARD, flags.split(), rules=RULES) is None
    assert capsys.readouterr().out.count("The first player wins") == 2


def test_a_notebooks_own_arguments_are_not_taken_for_flags(window, monkeypatch):
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    monkeypatch.setattr("sys.argv", ["kernel", "-f", "kernel.json"])
    assert main(BOARD) is None


@pytest.mark.parametrize("args", ["--first man", 5])
def test_flags_that_are_not_in_a_list_are_refused_with_an_example(args, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(NIM, args)
    assert 'args is a list of flags, such as ["--first", "man"]' in capsys.readouterr().err
