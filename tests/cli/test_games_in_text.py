"""A `Game` in the terminal: played with --text, and solved."""

import io
import json
import re

import pytest

from gelfand import Game, main

TWO_PEOPLE = "--text --first man --second man"


def nim(piles):
    for index, pile in enumerate(piles):
        for left in range(pile):
            yield (*piles[:index], left, *piles[index + 1 :])


def one_move_to(*names):
    return Game("start", lambda position: names if position == "start" else ())


@pytest.fixture
def script(capsys, monkeypatch):
    def script(game, flags, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        main(game, flags.split())
        return capsys.readouterr().out

    return script


def moves_made(out):
    return re.findall(r"^(?:COM|MAN)(?: \d)?: (.*)$", out, re.MULTILINE)


def listed(out):
    return dict(re.findall(r"(#*\d+) = (.+?)(?=  |$)", out, re.MULTILINE))


def test_the_json_names_positions(script):
    assert script(Game((3, 4, 5), nim), "solve --json") == (
        '{"misere": false, "position": "(3, 4, 5)", "winning": true, '
        '"winning_moves": ["(1, 4, 5)"], "remoteness": 11, "best_move": "(1, 4, 5)"}\n'
    )


def test_a_false_value_is_a_move_like_any_other(script):
    assert json.loads(script(Game(1, range), "solve --json"))["best_move"] == "0"
    assert "The only winning move is 0." in script(Game(1, range), "solve")
    assert moves_made(script(Game(1, range), TWO_PEOPLE, "0\n")) == ["0"]


def test_the_chart_stars_the_piles_that_cancel_and_puts_every_move_higher(script):
    chart = script(Game((1, 2, 3), nim), "solve").split("\n\n", 1)[1]
    lines, marks = {}, {}
    for number, line in enumerate(chart.splitlines()):
        for *piles, mark in re.findall(r"\((\d), (\d), (\d)\)]? ([★×])", line):
            position = tuple(map(int, piles))
            lines[position], marks[position] = number, mark
    assert len(marks) == 2 * 3 * 4
    for (a, b, c), mark in marks.items():
        assert (mark == "★") == (a ^ b ^ c == 0)
        assert all(lines[move] < lines[a, b, c] for move in nim((a, b, c)))


def test_a_game_with_no_map_is_answered_without_a_chart(script):
    out = script(Game((7, 7, 7), nim), "solve")
    assert "Winning moves: (0, 7, 7); (7, 0, 7); (7, 7, 0)." in out
    assert "★" not in out


def test_a_move_is_typed_by_its_name_or_its_label(script):
    out = script(Game((1, 2), nim), TWO_PEOPLE, "(1, 1)\n(0,1)\n1\n")
    assert moves_made(out) == ["(1, 1)", "(0, 1)", "(0, 0)"]
    assert out.endswith("MAN 1 wins\n")


@pytest.mark.parametrize("names", [(3, 2, 1), ("2", "#1", "##3"), ("a", " 1")])
def test_a_label_is_no_positions_name(script, names):
    labels = listed(script(one_move_to(*names), TWO_PEOPLE))
    assert len(labels) == len(names)
    for label, name in zip(labels, map(str, names), strict=True):
        assert label not in [str(each).strip() for each in names]
        for typed in label, name:
            assert moves_made(script(one_move_to(*names), TWO_PEOPLE, typed + "\n")) == [name]


def test_a_position_that_is_no_move_is_refused_and_not_taken_for_a_label(script):
    out = script(Game(5, lambda left: [left - 1] * (left > 0)), TWO_PEOPLE, "1\n4\n")
    assert '"1" is not a move from 5' in out
    assert moves_made(out) == ["4"]


def test_a_move_named_like_a_command_is_played(script):
    assert moves_made(script(one_move_to("q", "?"), TWO_PEOPLE, "q\n")) == ["q"]
    assert moves_made(script(one_move_to("q", "?"), TWO_PEOPLE, "?\n")) == ["?"]
    assert moves_made(script(one_move_to("q", "?"), TWO_PEOPLE, "quit\nq\n")) == []


def test_a_long_list_of_moves_is_cut_short_until_it_is_asked_for(script):
    game = one_move_to(*(f"n{number}" for number in range(500)))
    assert len(script(game, TWO_PEOPLE).splitlines()) < 20
    out = script(game, TWO_PEOPLE, "?\n500\n")
    assert len(listed(out)) == 500
    assert moves_made(out) == ["n499"]


def test_the_piles_are_played_as_they_stand_whatever_the_key(script):
    game = Game((2, 2), nim, key=lambda piles: tuple(sorted(piles)))
    assert moves_made(script(game, TWO_PEOPLE, "(2, 0)\n(1, 0)\n")) == ["(2, 0)", "(1, 0)"]


def test_show_is_the_picture(script):
    game = Game((1, 3), nim, show=lambda piles: "\n".join("|" * pile for pile in piles))
    assert "\n|\n|||\n" in script(game, TWO_PEOPLE)


@pytest.mark.parametrize("name", ["{position} {0} {", "\x1b[2J\x07", "long " * 200 + "end"])
def test_a_persons_text_stays_text(script, name):
    shown = name.encode("unicode_escape").decode()
    game = Game(name, lambda position: [name + "!"] if position == name else [])
    played = script(game, TWO_PEOPLE, shown + "!\n")
    assert moves_made(played) == [shown + "!"]
    solved = script(game, "solve")
    assert f"The only winning move is {shown}!." in solved
    assert (played + solved).replace("\n", "").isprintable()
