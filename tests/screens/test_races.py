"""A race is told in totals everywhere."""

import json
import re
from pathlib import Path

import pytest

from driver import Driver
from gelfand import Board
from gelfand.match.match import Match

NOT_OF_A_RACE = r"\b[a-z]\d+\b|(?i:square|counter|pile|\btak[ei]|\bleav[ei]|\bô\b|\bque\b|bốc)"


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("add", [[2, 3], "1-6"])
def test_no_sentence_speaks_of_counters_or_squares(add, misere, language):
    board = Board.from_race(14, add=add, start=3, misere=misere)
    said = []
    for seats in ("man", "perfect"), ("perfect", "man"):
        ui = Driver(Match(board, seats), language=language)
        ui.draw_only_when_asked()
        ui.settle()
        ui.right_click(board.start, board.goal)
        for act in "check", "hint", "hint", "hint", "safe", board.goal:
            ui.click(act)
            said += ui.words, ui.title
        solution = ui.match.analysis.solution
        ui.play_out(lambda at, solution=solution: max(board.moves(at), key=solution.is_winning))
        for _ in range(5):
            said.append(ui.words)
            ui.keys("right" if ui.at != "Play" else "enter")
    ui = Driver(Match(board), watch=True, language=language)
    for _ in range(14):
        said.append(ui.words)
        ui.keys("right")
    assert re.findall(NOT_OF_A_RACE, "\n".join(said)) == []


def test_the_track_counts_up_from_the_start_and_the_buttons_add():
    ui = Driver(Match(Board.from_race(20, start=6), ("man", "man")))
    assert ui.title.endswith("race to 20 - MAN 1 to move from 6")
    assert "Add 1\nAdd 2\nAdd 3" in ui.words
    ui.keys("s 2")
    ui.settle()
    assert ui.scene.notation.close_up(ui.screen.view.close_up.subject) == "Total: 8 · Goal: 20"
    assert list(ui.scene.notation.map.numbers) == list(range(6, 21))
    assert ui.pixel((7, 0))[0] < ui.pixel((8, 0))[0]


def test_a_race_shares_its_marks_with_the_pile_and_is_resumed_as_a_race():
    ui = Driver(Match(Board.from_race(21), ("man", "man")))
    ui.right_click((20, 0))
    ui.keys("3")
    assert Driver(resume=True).title.endswith("race to 21 - MAN 2 to move from 3")
    assert Driver(Match(Board.from_piles(21))).scene.noted_crosses == {(20, 0)}


def test_solve_and_the_terminal_speak_of_totals(run):
    answer = json.loads(run("solve --race 100 --add 1-10 --json").out)
    assert (answer["total"], answer["winning_totals"], "piles" in answer) == (0, [1], False)
    out = run("solve --race 12 --from 6").out
    assert "Add 2, making 8" in out
    assert re.findall(r"(\d+)\*", out) == ["8", "12"]
    out = run("--text --race 5 --first man", "4\n1\n9\n3\n").out
    for line in "Adding 4 to 0 is not allowed", "MAN: b1", "may not pass 5", "MAN wins":
        assert line in out
    assert json.loads(run("solve --piles 2026 --json").out)["winning_piles"] == [[2024]]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--race 3001", "1 to 3,000"),
        ("--race 9 --from 9", "0 to 8"),
        ("--race 9 --from b1", "not a total"),
        ("--race 9 --take 2", "cannot be used with --take"),
        ("--add 2", "needs --race"),
        ("solve both.txt", "only one of them"),
    ],
)
def test_a_refusal_names_its_cause(run, flags, cause):
    Path("both.txt").write_text("....\ncounters: yes\nrace: yes\n")
    status, _, err = run(flags)
    assert (status, cause in err) == (2, True)
