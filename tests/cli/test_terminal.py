import os
import re
import signal
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "gelfand", "--text"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def announced(out):
    return re.findall(r"^(?:COM|MAN)(?: [12])?(?:: \w+| wins)$", out, re.MULTILINE)


def test_a_whole_game_by_letters_and_squares(run):
    status, out, err = run("--text --size 6", "L\r\n C4 \nu\n")
    assert (status, err) == (0, "")
    moves = "COM: b2, MAN: b3, COM: b4, MAN: c4, COM: d4, MAN: e5, COM: f6, COM wins"
    assert ", ".join(announced(out)) == moves
    assert out.endswith("\nCOM wins\n")
    assert "Legal moves: l = b3; u = c3; r = c2" in out


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("", "not a move"),
        ("up!", '"up!" is not a move'),
        ("d4", "too far"),
        ("z9", "off the board"),
    ],
)
def test_a_bad_move_is_asked_again(run, line, why):
    out = run("--text --size 4", f"{line}\nu\n").out
    assert why in out
    assert announced(out) == ["COM: b2", "MAN: c3", "COM: d4", "COM wins"]


def test_the_board_is_drawn_on_its_corner(run):
    picture = "       F\n    o     o\n 2     @     b\n    1     a\n"
    assert picture in run("--text --size 2 --first man").out


def test_the_queen_slides_but_not_through_a_wall(run, tmp_path):
    (tmp_path / "b.txt").write_text("....\n..#.\n....\n....\n")
    out = run("--text --board b.txt --piece queen --first man", "d4\nb3\na4\n").out
    assert "A wall is in the way to d4" in out
    assert "b3 is not in line" in out
    assert announced(out) == ["MAN: a4", "COM: d4", "COM wins"]


@pytest.mark.parametrize("typed", ["", "u\n", "q\nu\nu\nu\n"])
def test_the_end_of_input_ends_the_game_quietly(run, typed):
    status, out, err = run("--text", typed)
    assert (status, err) == (0, "")
    assert not announced(out)[-1].endswith("wins")


def test_bytes_that_are_not_text_are_only_a_bad_move():
    done = subprocess.run([*COMMAND, "--size", "4"], input=b"\xff\xfe\nu\n", capture_output=True)
    assert (done.returncode, done.stderr, done.stdout.splitlines()[-1]) == (0, b"", b"COM wins")


def test_a_closed_pipe_ends_the_game_quietly():
    with subprocess.Popen(COMMAND, **PIPES) as match:
        match.stdout = match.stdout.close()
        _, err = match.communicate(b"u\nu\nu\n")
    assert (match.returncode, err) == (0, b"")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_each_question_arrives_through_a_pipe_and_ctrl_c_ends_the_game_quietly():
    with subprocess.Popen(COMMAND, **PIPES) as match:
        assert any(line.startswith(b"Legal moves") for line in match.stdout)
        match.send_signal(signal.SIGINT)
        assert (match.wait(), match.stderr.read()) == (0, b"")


def test_it_does_not_import_pygame():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:]], input=b"", capture_output=True
    )
    assert b"gelfand.cli.terminal" in done.stderr
    assert b"pygame" not in done.stderr


def test_in_vietnamese_the_move_and_result_lines_stay_the_same(run):
    english, vietnamese = (
        run(f"--text --size 4 --lang {code}", "u\n").out for code in ("en", "VI")
    )
    assert "Đến lượt MAN" in vietnamese
    assert announced(vietnamese) == announced(english) != []


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_console_that_cannot_show_a_letter_gets_the_nearest_one(encoding):
    env = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run([*COMMAND, "--lang", "vi"], input=b"", env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Den luot MAN di tu b2" in done.stdout


def test_any_piece_lists_its_moves_and_is_told_what_it_cannot_do(run):
    out = run("--text --piece knight --from c3 --first man", "u\nb5\n").out
    assert "Legal moves: b5; d5; e4; e2" in out
    assert "d4 is not a knight’s jump" in out
    assert announced(out)[0] == "MAN: b5"


def test_a_very_long_line_is_one_bad_move(run):
    out = run("--text --size 4", "x" * 200_000 + "\nu\n").out
    assert (out.count("is not a move"), announced(out)[-1]) == (1, "COM wins")


def test_a_line_that_never_ends_is_refused(run, monkeypatch):
    monkeypatch.setattr("gelfand.cli.terminal.MOST_SKIPPED", 100_000)
    status, _, err = run("--text", "\0" * 300_000)
    assert (status, "does not end" in err) == (2, True)
