"""Several games on one sheet, and flags that are given twice."""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from gelfand import Board, main
from gelfand.coach.sheets import Exercise, make_sheets
from gelfand.match.slices import finish


def listed(run, flags):
    status, out, err = run(f"sheet {flags} --out set.pdf")
    assert (status, err) == (0, "")
    return re.findall(r"^\d+\. (.*)", out, re.M)


def test_each_pile_and_each_race_is_one_more_board_in_the_order_typed(run):
    assert listed(run, "--piles 11 4x4 --piles=17 --race 9 --take 1,3 --piles 11 --add 2") == [
        "11 counters, take 1 or 3",
        "4×4, pawn",
        "17 counters, take 1 or 3",
        "race to 9, add 2",
        "11 counters, take 1 or 3",
    ]


def test_next_begins_a_game_with_flags_of_its_own(run):
    flags = "--piles 12 --misere --take 1,4 --next --piles 9 --next 5 --piece rook --next 6"
    assert listed(run, flags) == [
        "12 counters, take 1 or 4, last move loses",
        "9 counters, take 1, 2 or 3",
        "5×5, rook",
        "6×6, pawn",
    ]


def test_the_sheets_own_flags_count_wherever_they_stand(run, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    own = "--copies 2 --paper letter --title T --task Go --seed 3 --lang vi --out {}"
    run(f"sheet {own.format('a.pdf')} --race 9 --next 6 --walls 15")
    run(f"sheet --race 9 --next 6 --walls 15 {own.format('b.pdf')}")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    assert Path("a.pdf").read_bytes().count(b"/MediaBox [ 0 0 612 792 ]") == 2


def test_only_the_game_with_walls_differs_from_copy_to_copy():
    exercises = [Exercise(Board.from_piles(9)), Exercise(Board(6), percent=15)]
    sheets = finish(make_sheets(exercises, 3, 1))
    assert [len({sheet.exercises[n].game for sheet in sheets}) for n in (0, 1)] == [1, 3]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("5 --next", "each needs a board"),
        ("--next 5", "each needs a board"),
        ("5 --next --piece rook --next 6", "each needs a board"),
        ("--piles 5 --next 5 --take 2", "needs --piles"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(run, flags, cause):
    status, _, err = run(f"sheet {flags} --out a.pdf")
    assert (status, cause in err, list(Path().iterdir())) == (2, True, [])


def test_a_script_refuses_next(capsys):
    with pytest.raises(SystemExit):
        main(Board(4), ["sheet", "--out", "a.pdf", "--next"])
    assert "--next cannot be used" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["sheet 5 --out a.pdf", "solve 5", "--text --size 5"])
def test_a_repeated_rule_means_its_last_value_and_names_what_was_dropped(run, command):
    status, out, err = run(f"{command} --piece rook --piece queen")
    assert (status, "5×5, queen" in out, '"rook" is dropped' in err) == (0, True, True)
    assert run(f"{command} --piece rook --piece rook").err == ""


def test_solve_names_the_pile_that_it_drops(run):
    _, out, err = run("solve --piles 11 --piles 17")
    assert (out.startswith("17 counters"), '"11" is dropped' in err) == (True, True)


def test_the_window_and_the_command_give_the_same_warning(run, ui):
    warning = run("sheet 4 --walls 15 --copies 30 --out a.pdf").err.removeprefix("gelfand: ")
    ui.keys("4")
    ui.click("shelf", "rules", "shuffle", "print")
    ui.keys("3 0 enter")
    ui.finish_work()
    saved, weak = ui.notice.splitlines()
    assert (saved.startswith("Saved as"), ui.window.pen.cut) == (True, [])
    assert re.sub(r"\d+", "N", weak) == re.sub(r"\d+", "N", warning.strip())


def date_and_id(name):
    found = re.search(rb"/CreationDate \(D:(\d+).*/ID\s*\[<(\w+)>", Path(name).read_bytes(), re.S)
    return datetime.strptime(f"{found[1].decode()}Z", "%Y%m%d%H%M%S%z"), found[2]


def test_a_pdf_has_its_true_date_and_an_id_that_follows_from_its_contents(run, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    before = datetime.now(UTC).replace(microsecond=0)
    run("sheet 4 --out a.pdf")
    date, its_id = date_and_id("a.pdf")
    assert before <= date <= datetime.now(UTC)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    run("sheet 4 --out same.pdf")
    run("sheet 5 --out other.pdf")
    assert date_and_id("same.pdf") == (datetime(1970, 1, 2, tzinfo=UTC), its_id)
    assert len({date_and_id(name)[1] for name in ("a.pdf", "a-key.pdf", "other.pdf")}) == 3
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "today")
    status, _, err = run("sheet 4 --out a.pdf")
    assert (status, "SOURCE_DATE_EPOCH" in err) == (2, True)


@pytest.mark.parametrize(
    ("flags", "ways"),
    [
        ("--piles 3 4 5", ['--piles "3, 4, 5"', "--piles 3 --next 4 5"]),
        ("--piles 21 --take 1 3 4", ['--take "1, 3, 4"', "--take 1 --next 3 4"]),
        ("--race 21 --add=2 3", ['--add "2, 3"', "--add 2 --next 3"]),
    ],
)
def test_a_bare_number_with_more_after_it_is_ambiguous(run, flags, ways):
    status, _, said = run(f"sheet {flags} --out a.pdf")
    assert status == 2 and all(way in said for way in ways)
    assert not Path("a.pdf").exists()


def test_boards_may_follow_a_range_and_be_given_by_size(run):
    assert listed(run, "--piles 9 --take 1-3 5 --size 8 6") == [
        "9 counters, take 1, 2 or 3",
        "5×5, pawn",
        "8×8, pawn",
        "6×6, pawn",
    ]
    assert run("solve --size 7x4 --game chomp") == run("solve 7x4 --game chomp")
    assert run("solve --size 8 7").status == 2
