import json
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from gelfand import Board, __version__
from gelfand import ui as window
from xserver import environment


@pytest.fixture
def opened(run, monkeypatch):
    """The game that some flags open the window on, or None for the start screen."""

    def opened(flags):
        calls = []
        monkeypatch.setattr(window, "run", lambda *arguments: calls.append(arguments))
        assert run(flags) == (0, "", "")
        return calls[0][2]

    return opened


def test_help_and_version(run):
    assert run("--version") == (0, f"gelfand {__version__}\n", "")
    assert "--size" in run("--help").out
    assert "--json" in run("solve --help").out


def test_with_no_game_flag_the_start_screen_opens(opened):
    assert opened("") is opened("--seed 4") is None


@pytest.mark.parametrize(
    ("flags", "board"),
    [
        ("--size 8X5", Board(8, 5)),
        ("--first MAN", Board(8)),
        ("--walls 0", Board(8)),
        ("--piece Queen", Board(12, 9, piece="queen")),
        ("--misere --size 3", Board(3, misere=True)),
    ],
)
def test_a_game_flag_goes_straight_into_that_game(opened, flags, board):
    assert opened(flags).board == board


def test_the_same_seed_gives_the_same_walls(opened):
    one, same, other = (opened(f"--walls 20% --seed {seed}").board for seed in (0, 0, 1))
    assert one == same != other


def test_a_board_file_is_played_under_the_other_flags(opened):
    Path("b.txt").write_text("...\n.#.\n")
    assert opened("--board b.txt --misere").board == Board(3, 2, walls=[(1, 0)], misere=True)


def test_solve_as_json(run):
    assert run("solve 8 --json").out == (
        '{"files": 8, "ranks": 8, "piece": "pawn", "misere": false, "square": "a1", '
        '"winning": true, "winning_moves": ["b2"], "remoteness": 13, "best_move": "b2"}\n'
    )
    big = json.loads(run("solve 101x3 --json --from B1").out)
    assert (big["winning_moves"], big["remoteness"], big["best_move"]) == (["c1"], None, None)
    over = json.loads(run("solve 1 --json --misere").out)
    assert (over["winning"], over["remoteness"], over["best_move"]) == (True, 0, None)


def test_solve_in_words_from_standard_input(run):
    status, out, _ = run("solve -", ".#..\n...#\n....\n")
    assert status == 0
    assert "The first player wins.\nThe only winning move is b2." in out
    assert "3  * # . *\n2  . * . #\n1 [.]. . *\n   a b c d\n" in out


def test_solve_draws_only_what_fits_the_terminal(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    assert "* ." in run("solve 18").out
    assert "too big to draw" in run("solve 19").out
    assert "second player wins" in run("solve 2001").out


def test_the_handout_is_light_and_blank_leaves_the_answers_off(run):
    def stars(flags):
        assert run(f"solve 8 --image out.png {flags}").status == 0
        page = pygame.image.load("out.png")
        assert min(pygame.transform.average_color(page)[:3]) > 220
        return pygame.mask.from_threshold(page, pygame.Color("#14604a"), (4, 4, 4)).count()

    assert stars("") > 0 == stars("--blank")


def test_the_handout_needs_no_display():
    command = [sys.executable, "-m", "gelfand", "solve", "100", "--json", "--image", "big.PNG"]
    done = subprocess.run(command, env=environment(), capture_output=True, check=True)
    assert (json.loads(done.stdout)["files"], done.stderr) == (100, b"")
    assert Path("big.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--size 101", "2 to 100"),
        ("--size -4", "2 to 100"),
        ("--size eight", '"eight" is not a size'),
        ("--walls 41", "0 to 40"),
        ("--walls nan", '"nan"'),
        ("--piece rook", "rook"),
        ("--level diagonal --misere", "classic rules only"),
        ("--resume --size 4", "not allowed with"),
        ("--resume --misere", "--resume cannot be used with --misere"),
        ("--resume --text", "--resume cannot be used with --text"),
        ("--lang xx", "--lang"),
        ("--lang vi --size 1", "từ 2 đến 100"),
        ("--seed x", "--seed"),
        ("--frobnicate", "--frobnicate"),
        ("--board gone.txt", "gone.txt: There is no such file"),
        ("--board wide.txt", "limit of 100 squares"),
        ("--board thin.txt", "2 to 100"),
        ("--board wall.txt --size 3", "not allowed with"),
        ("--board wall.txt --walls 5", "cannot be used with"),
        ("solve 20001", "1 to 20,000"),
        ("solve gone.txt", "no such file"),
        ("solve -", "empty"),
        ("solve 8 --from i9", "i9 is off the board"),
        ("solve 8 --from 22", '"22" is not a square'),
        ("solve wall.txt --from b1", "b1 is a wall"),
        ("solve 8 --blank", "needs --image"),
        ("solve 8 --image wall.txt", "must end in .png"),
        ("solve 101 --image x.png", "at most 100"),
    ],
)
def test_bad_input_gets_a_line_or_two_and_status_2(run, flags, cause):
    for name, text in {"wide": "." * 101, "thin": "...", "wall": "..\n.#"}.items():
        Path(f"{name}.txt").write_text(text)
    status, out, err = run(flags)
    assert (status, out) == (2, "")
    assert cause in err
    assert len(err.splitlines()) <= 2


def test_an_image_that_cannot_be_written_gets_status_1(run):
    status, _, err = run("solve 8 --image nowhere/out.png")
    assert status == 1
    assert "Cannot write to nowhere" in err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_that_cannot_be_written_gets_status_1():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "gelfand", "solve", "8"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr == "gelfand: Stopped by a system error: No space left on device.\n"


@pytest.mark.parametrize(
    ("flags", "seats"),
    [
        ("--level EASY", ("easy", "man")),
        ("--second com", ("man", "perfect")),
        ("--second man", ("perfect", "man")),
        ("--first man --second man", ("man", "man")),
        ("--first com --second com --level hard", ("hard", "hard")),
    ],
)
def test_com_starts_unless_told_and_the_seat_left_out_is_the_other_kind(opened, flags, seats):
    assert opened(flags).seats == seats


def test_the_same_seed_repeats_a_game(run):
    flags = "--text --size 20 --first com --second com --level easy --seed"
    one, same, other = (run(f"{flags} {seed}").out for seed in (1, 1, 2))
    assert one == same != other
    assert one.endswith(("COM 1 wins\n", "COM 2 wins\n"))


def test_a_blank_handout_gives_nothing_away_in_the_terminal_either(run):
    assert run("solve 6 --image sheet.png --blank").out == "Saved as sheet.png\n"
