"""`--game NAME`, and `--piles` with more than two piles."""

import json
from functools import reduce
from operator import xor
from pathlib import Path

import pytest

from gelfand.flags.choose import game_to_play
from gelfand.flags.line import parse_line
from gelfand.games.classics.table import SHELF, classic_game


def game_of(line):
    game, _ = game_to_play(parse_line(line))
    return game, getattr(game, "told_in", None)


@pytest.mark.parametrize("name", SHELF)
def test_a_name_alone_gives_the_usual_game_of_the_shelf(name):
    game, _ = game_of(f"--game {name.upper()}")
    assert game == SHELF[name].make(SHELF[name].usual)


@pytest.mark.parametrize(
    ("flags", "spelled_out"),
    [
        ("--game rook 7x4 --from b1 --misere", "7x4 --piece rook --from b1 --misere"),
        ("--game sticks", "--piles 21 --take 1-3"),
        ("--game sticks --piles 5,7", "--piles 5,7 --take 1-3"),
        ("--game sticks --take 1,4", "--piles 21 --take 1,4"),
        ("--game race --from 7", "--race 100 --add 1-10 --from 7"),
        ("--game race --race 21 --add 1-2 --misere", "--race 21 --add 1-2 --misere"),
        ("--game wythoff", "--piles 9,12 --piece queen"),
        ("--game nim --piles 7", "--piles 7 --take any"),
        ("--game nim --take 1-2", "--piles 3,4,5 --take 1-2"),
        ("--game marienbad", "--piles 1,3,5,7 --misere"),
        ("--game chomp 7x2", "--game chomp --piles 7,7"),
    ],
)
def test_a_game_sets_defaults_which_its_own_flags_override(flags, spelled_out):
    assert game_of(flags) == game_of(spelled_out)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--game nimm", "wythoff, nim, marienbad"),
        ("--game nim --game kayles", "--game is given twice"),
        ("--game nim --piece rook", "--game nim cannot be used with --piece"),
        ("--game kayles --take 1", "Its numbers are set by --piles."),
        ("--game queen --piles 3", "--size, --from, --walls"),
        ("--game rook --challenge 1", "cannot be used with --challenge"),
        ("--game chomp --walls 0", "cannot be used with --walls"),
        ("--game nim 8", 'cannot be used with "8"'),
        ("--game rook -", 'cannot be used with "-"'),
        ("--game chomp 4 --piles 2,1", "--piles sets the size"),
        ("--game chomp --misere", "no misère"),
        ("--game chomp --piles 2,4", "from the bottom up"),
        ("--game chomp 50", "too large"),
        ("--game wythoff --piles 3", "two piles"),
        ("--piles 1,2,3 --piece queen", "one pile or two, not 3"),
        ("--game kayles --piles 99,99,99 --misere", "too large"),
    ],
)
def test_a_refusal_names_its_cause(run, flags, cause):
    status, out, err = run(f"solve {flags}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_eight_piles_are_won_by_the_moves_that_make_their_nim_sum_nothing(run):
    answer = json.loads(run("solve --piles 1,1,2,2,3,3,4,6 --json").out)
    assert answer["winning_piles"]
    assert {reduce(xor, piles) for piles in answer["winning_piles"]} == {0}


def test_the_terminal_plays_a_classic_game_to_its_end(run):
    out = run("--game grundy --piles 4 --text --first man", "1\n").out
    lines = [line for line in out.splitlines() if line.startswith(("MAN:", "COM:", "COM wins"))]
    assert lines == ["MAN: (3, 1)", "COM: (2, 1, 1)", "COM wins"]


def test_a_sheet_has_each_game_with_each_of_its_numbers(run):
    games = "--game nim --next --game chomp 2x2 3x2 --next --game kayles --piles 4 --piles 2,3"
    status, out, err = run(f"sheet {games} --out set.pdf")
    titles = "1. Nim 3, 4, 5", "2. Chomp 2×2", "3. Chomp 3×2", "4. Kayles 4", "5. Kayles 2, 3"
    assert (status, tuple(out.splitlines()[:5]), err) == (0, titles, "")
    status, _, err = run("sheet --game nim --piles 1,2,3 --game nim --out other.pdf")
    assert (status, "--next" in err, Path("other.pdf").exists()) == (2, True, False)


def test_solve_draws_a_classic_game(run):
    assert run("solve 3x2 --game chomp --image bar.png").status == 0
    assert Path("bar.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(("flags", "screen"), [("", "Play"), ("--watch", "Watch")])
def test_the_window_opens_the_game_over_its_page(window, flags, screen):
    ui = window(None, f"--game kayles {flags}")
    assert (ui.at, ui.scene.game) == (screen, classic_game("kayles", (10,)))
    ui.app.screens.back()
    assert ui.at == "GamePage"


def test_a_board_of_the_shelf_gets_the_walls_that_its_piece_would(window):
    walls = "--size 7 --walls 20 --seed 3"
    ui = window(None, f"--game rook {walls}")
    game = ui.match.game
    assert "#" in game.to_text()
    assert game == window(None, f"--piece rook {walls}").match.game


def test_the_start_screen_reads_a_game_as_the_command_line_does(ui):
    ui.click("field")
    ui.type("--game chomp --size 5x2")
    ui.keys("enter")
    assert (ui.at, ui.scene.game) == ("GamePage", classic_game("chomp", (5, 5)))


def test_the_help_names_every_game_of_the_shelf(run):
    assert ", ".join(SHELF) in " ".join(run("--help").out.split())
