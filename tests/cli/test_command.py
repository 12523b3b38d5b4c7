import json
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from gelfand import Board, __version__, solve
from gelfand import ui as window
from gelfand.cli import main
from xserver import environment


@pytest.fixture
def opened(run, monkeypatch):
    """The game that some flags open the window on, or None for the start screen."""

    def opened(flags):
        calls = []
        monkeypatch.setattr(window, "run", lambda *arguments: calls.append(arguments))
        assert run(flags) == (0, "", "")
        [(_, _, opening)] = calls
        return opening and opening.match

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
        ("--piece -1,2 --from c1 --size 22x3", Board(22, 3, piece="-1,2", start="c1")),
        ("--challenge 26", Board(8, piece="queen", start="c1")),
        ("--misere --size 3", Board(3, misere=True)),
    ],
)
def test_a_game_flag_goes_straight_into_that_game(opened, flags, board):
    assert opened(flags).game == board


def test_the_same_seed_gives_the_same_walls(opened):
    one, same, other = (opened(f"--walls 20% --seed {seed}").game for seed in (0, 0, 1))
    assert one == same != other


def test_a_board_file_is_played_under_the_other_flags(opened):
    Path("b.txt").write_text("...\n.#.\n")
    assert opened("--board b.txt --misere").game == Board(3, 2, walls=[(1, 0)], misere=True)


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


def test_solve_draws_only_what_fits_a_terminal_but_anything_to_a_file(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    assert "too big" not in run("solve 100").out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "* ." in run("solve 18").out
    assert "too big to draw" in run("solve 19").out
    assert "second player wins" in run("solve 2001").out


def test_the_image_is_light_and_blank_leaves_the_answers_off(run):
    def ink(flags):
        assert run(f"solve 8 --image out.png {flags}").status == 0
        page = pygame.image.load("out.png")
        assert min(pygame.transform.average_color(page)[:3]) > 220
        board = page.subsurface(0, 900, page.get_width(), 2000)
        return pygame.mask.from_threshold(board, pygame.Color("black"), (4, 4, 4)).count()

    assert ink("") > ink("--blank") + 16 * 1000


def test_the_handout_needs_no_display():
    command = [sys.executable, "-m", "gelfand", "solve", "100", "--json", "--image", "big.PNG"]
    done = subprocess.run(command, env=environment(), capture_output=True, check=True)
    assert (json.loads(done.stdout)["files"], done.stderr) == (100, b"")
    assert Path("big.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--size 101", "1 to 100"),
        ("--size -4", "1 to 100"),
        ("--size eight", '"eight" is not a size'),
        ("--walls 41", "0 to 40"),
        ("--walls nan", '"nan"'),
        ("--piece bishop", "bishop"),
        ("--piece -2,1", '"-2,1" does not climb'),
        ("--size 1", "at least two squares"),
        ("--from z9", "off the board"),
        ("--challenge 29", "1 to 28"),
        ("--endless 0", "--endless takes a number"),
        ("--challenge 1 --size 4", "cannot be used with"),
        ("solve 101 --piece rook", "Past 100"),
        ("solve 101 --walls 5", "at most 100"),
        ("sheet 4", "--out"),
        ("sheet 4 --out wall.txt", "must end in .pdf"),
        ("sheet 101 --out x.pdf", "1 to 100"),
        ("sheet 4 --out x.pdf --copies 0", "1 to 200"),
        ("--level diagonal --misere", "classic rules only"),
        ("--resume --size 4", "not allowed with"),
        ("--resume --misere", "--resume cannot be used with --misere"),
        ("--resume --text", "--resume cannot be used with --text"),
        ("--lesson --no-hints", "--lesson cannot be used with --no-hints"),
        ("--lesson 2 --text", "--lesson cannot be used with --text"),
        ("--lesson 9", "invalid choice"),
        ("--lang xx", "--lang"),
        ("--lang vi --size 0", "từ 1 đến 100"),
        ("--seed x", "--seed"),
        ("--frobnicate", "--frobnicate"),
        ("--board gone.txt", "gone.txt: There is no such file"),
        ("--board wide.txt", "limit of 100 squares"),
        ("--board thin.txt", "at least two"),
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
    for name, text in {"wide": "." * 101, "thin": ".", "wall": "..\n.#"}.items():
        Path(f"{name}.txt").write_text(text)
    status, out, err = run(flags)
    assert (status, out) == (2, "")
    assert cause in err
    assert len(err.splitlines()) <= 2


def test_an_image_that_cannot_be_written_gets_status_1(run):
    status, _, err = run("solve 8 --image nowhere/out.png")
    assert status == 1
    assert "Cannot write to nowhere" in err


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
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


def test_playing_and_solve_share_their_board_flags(run, opened):
    for flags in "--walls 20 --seed 7", "--walls 20 --seed 7 --piece knight --from c1 --misere":
        assert f"\n{solve(opened(f'--size 9 {flags}').game)}\n" in run(f"solve 9 {flags}").out
    assert f"\n{solve(opened('--endless 3').game)}\n" in run("solve --endless 3").out
    assert run("--lang vi solve 8") == run("solve 8 --lang vi")


def test_a_challenge_from_the_command_line_has_its_seat_and_counts_unless_it_is_changed(opened):
    match = opened("--challenge 7")
    assert (match.seats, match.challenge) == (("man", "tricky"), "rectangle-4x3")
    assert (
        opened("--challenge 7 --misere").challenge
        == opened("--challenge 7 --level easy").challenge
        == ""
    )


def test_the_fastest_win_is_named_only_among_several(run):
    assert "fastest" not in run("solve 8").out
    assert "fastest" in run("solve --challenge 26").out


def test_solve_shows_the_title_and_warns_of_a_doubt_on_standard_error(run):
    text = "3 4\n.#..\n....\n..#.\n"
    status, out, err = run("solve -", text)
    assert (status, out.splitlines()[0]) == (0, 'Title: "3 4"')
    assert "--top-left" in err
    assert run("solve - --top-left --json", text).err == ""


def test_solve_tells_the_seed_of_walls_that_it_drew_itself(run):
    _, out, err = run("solve 9 --walls 20")
    assert run(f"solve 9 --walls 20 --seed {err.split()[-1]}") == (0, out, "")


def test_a_command_may_follow_any_flag_and_a_file_may_be_named_like_one(run, opened):
    Path("solve").write_text("...\n...\n...")
    assert opened("--board solve").game == Board(3)
    expected = run("solve solve --json --misere --piece=-1,2")
    assert run("--json --piece -1,2 --misere solve solve") == expected
    assert json.loads(expected.out)["piece"] == "-1,2"


def test_piles_that_grow_are_solved_played_and_printed(capsys):
    def run(*flags):
        assert main([*flags, "--piles", "4,7", "--piece", "2,-1+ -1,2+"]) == 0
        return capsys.readouterr().out

    # Whoever leaves two equal piles can answer each move with its mirror image.
    assert json.loads(run("solve", "--json"))["winning_moves"] == ["(5, 5)"]
    played = run("--text", "--first", "com", "--second", "com")
    assert ("COM 1: (5, 5)" in played, played.endswith("COM 1 wins\n")) == (True, True)
    run("sheet", "--out", "piles.pdf")
    assert Path("piles-key.pdf").read_bytes().startswith(b"%PDF")
