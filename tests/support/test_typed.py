import io

import pytest

from gelfand import Game, main
from gelfand.support.catalogue import plain_ascii
from gelfand.support.typed import as_a_name, as_one_line, as_shown, drawable

FAMILY = "👩\u200d👧"
PERSIAN = "می\u200cرود"


@pytest.mark.parametrize("line_break", ["\r", "\r\n", "\n", "\v", "\x85", "\u2028"])
def test_every_line_break_parts_two_words(line_break):
    text = f"one{line_break}two"
    assert as_shown(text) == drawable(text) == "one\ntwo"
    assert as_one_line(text) == "one two"
    assert as_a_name(text) == "one / two"


@pytest.mark.parametrize("text", [FAMILY, PERSIAN, "10\xa0km", "一\u3000二", "\U000f0000"])
def test_a_terminal_gets_joiners_and_spaces_as_they_were_written(text):
    assert as_shown(text) == as_one_line(text) == as_a_name(text) == text


def test_a_terminal_gets_nothing_to_obey():
    assert as_shown("a\x1b[2J\u202eb\ud800\tc") == "a [2Jb  c"
    assert as_a_name("a\x1b[2J\u202eb\ud800\tc") == r"a\x1b[2J\u202eb\ud800 c"


def test_what_has_no_shape_is_not_drawn_and_parts_no_word():
    assert drawable("\ufeffcoun\xadte\u200dr\u200bs ★\ufe0f\u2003e\u0302\u0301") == "counters ★ ế"
    assert plain_ascii("coun\xadte\u200drs e\u0302\u0301") == "counters e"


def test_a_script_is_played_in_its_own_words(capsys, monkeypatch):
    last = f"the\xa0{FAMILY}"
    game = Game("a", lambda at: [last] if at == "a" else [], show=lambda at: f"{PERSIAN}\r{at}")
    monkeypatch.setattr("sys.stdin", io.StringIO("the 👩👧\n"))
    main(game, ["--text", "--first", "man"], rules=f"Take coun\xadters\rfor the {FAMILY}!")
    out = capsys.readouterr().out
    assert f"Take counters for the {FAMILY}! Whoever" in out
    assert f"\n{PERSIAN}\na\n" in out
    assert f"\nMAN: {last}\n" in out


def test_solve_gives_a_files_title_as_it_was_written(run, tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(f"Sun\xadday for the {FAMILY}\n...\n...\n", encoding="utf-8")
    assert f'Title: "Sunday for the {FAMILY}"' in run(f"solve {path}").out


def test_the_window_draws_no_mark_for_a_joiner(ui):
    from gelfand.draw.window import text

    assert text.fit("coun\xadte\u200drs\rleft", 16, False, 400, 100).lines == ("counters", "left")
    assert text.shortened("coun\xadte\u200drs") == "counters"
