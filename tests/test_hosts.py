"""`main` where students run it: after `input`, in a notebook, and beside their own pygame."""

import io
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from gelfand import Game, main

STICKS = Game(5, lambda left: range(max(0, left - 3), left))
IN_TEXT = ["--text", "--first", "man", "--second", "man"]
OPENING = f"""
from gelfand import Game, main
STICKS = Game(5, lambda left: range(max(0, left - 3), left))
IN_TEXT = {IN_TEXT}
"""
# The window closes itself after each first frame.
WINDOWS = """
import pygame
from gelfand import Board
from gelfand.draw.window import display, picture_cache, text
display.Display.show = lambda *_: pygame.event.post(pygame.event.Event(pygame.QUIT))
for game in STICKS, Board(4), STICKS:
    main(game, [])
    print(text.font.cache_info().currsize, len(picture_cache._pictures), pygame.mixer.get_init())
    pygame.quit()
pygame.init()
pygame.display.set_mode((50, 50))
pygame.event.set_blocked(pygame.QUIT)
display.DRIVERS_THAT_FADE = ["dummy"]
main(Board(5), [])
print(pygame.display.get_init(), bool(pygame.mixer.get_init()))
"""


def run_script(code, typed=b""):
    command = [sys.executable, "-c", OPENING + code]
    env = os.environ | {"PYTHONIOENCODING": "utf-8:strict", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    return subprocess.run(command, input=typed, env=env, capture_output=True, timeout=30)


def pipe(monkeypatch, data):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))


def test_no_piped_line_is_lost_before_between_or_after_games():
    code = "for _ in 1, 2:\n    print('Hello', input())\n    main(STICKS, IN_TEXT)\nprint(input())"
    done = run_script(code, b"An\n2\n0\nBinh\n4\n3\n0\nBye\n")
    lines = done.stdout.decode().splitlines()
    told = [line for line in lines if line.startswith(("Hello", "Bye")) or line.endswith("wins")]
    assert (done.returncode, done.stderr) == (0, b"")
    assert told == ["Hello An", "MAN 2 wins", "Hello Binh", "MAN 1 wins", "Bye"]


def test_bytes_that_are_not_text_are_refused_after_the_script_has_read(monkeypatch, capsys):
    pipe(monkeypatch, b"An\n" + b" " * 20_000 + b"\xff\n")
    input()
    with pytest.raises(SystemExit, match="2"):
        main(STICKS, IN_TEXT)
    assert "not utf-8 text" in capsys.readouterr().err


def test_input_that_the_script_has_closed_has_ended(monkeypatch, capsys):
    pipe(monkeypatch, b"2\n0\n")
    sys.stdin.close()
    main(STICKS, IN_TEXT)
    assert "MAN 1: " not in capsys.readouterr().out


def test_a_notebook_is_asked_through_its_own_input(monkeypatch, capsys):
    answers = iter(["what", " 2 ", "0"])
    pipe(monkeypatch, b"")
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    main(STICKS, IN_TEXT)
    assert capsys.readouterr().out.endswith("MAN 2 wins\n")


def test_a_notebook_that_no_one_is_at_says_so(monkeypatch, capsys):
    def refuse(prompt):
        raise NotImplementedError

    monkeypatch.setattr("builtins.input", refuse)
    with pytest.raises(SystemExit, match="1"):
        main(STICKS, IN_TEXT)
    assert "no one to type" in capsys.readouterr().err


def test_a_file_that_a_notebook_runs_gets_its_flags(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    monkeypatch.setitem(sys.modules, "__main__", SimpleNamespace(__file__="/games/mine.py"))
    monkeypatch.setattr("sys.argv", ["mine.py", "solve"])
    monkeypatch.setattr("gelfand.ui.run", lambda *_: pytest.fail("the window opened"))
    main(STICKS)
    assert "The first player wins" in capsys.readouterr().out


def test_a_script_can_still_print_after_a_failure_of_the_system(monkeypatch, capfd):
    monkeypatch.setattr("gelfand.cli.terminal.play", lambda *_: Path("missing").read_text())
    with pytest.raises(SystemExit, match="1"):
        main(STICKS, IN_TEXT)
    print("Still here")
    assert capfd.readouterr().out == "Still here\n"


def test_the_window_opens_again_whatever_the_script_does_with_pygame():
    done = run_script(WINDOWS)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.decode().splitlines() == ["0 0 None"] * 3 + ["False True"]


def test_a_picture_can_be_drawn_again_after_pygame_has_quit():
    code = """if True:
        import pygame
        from gelfand import Board, main
        for size in 4, 5:
            main(Board(size), ["solve", "--image", "a.png"])
            pygame.quit()
    """
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
