"""`solve` and `sheet` give the reason, and answer from it past the limits of a table."""

import json
import re
from random import Random

import pytest

from gelfand.support.errors import BadInput
from odds import words

LARGEST = 10**18


def plain(text):
    return " ".join(text.split())


def too_large(*_):
    raise BadInput("classic", why="too large")


def piles(rng, fewest, most, largest):
    return ",".join(str(rng.randint(1, largest)) for _ in range(rng.randint(fewest, most)))


@pytest.mark.parametrize(
    "flags",
    [
        lambda rng: f"--game nim --piles {piles(rng, 2, 4, 7)}",
        lambda rng: f"--game marienbad --piles {piles(rng, 2, 5, 3)}",
        lambda rng: f"--game wythoff --piles {piles(rng, 2, 2, 20)}",
        lambda rng: f"--game kayles --piles {piles(rng, 1, 2, 8)}",
        lambda rng: f"--game grundy --piles {piles(rng, 1, 2, 10)}",
        lambda rng: f"--piles {piles(rng, 2, 3, 9)} --take {piles(rng, 1, 3, 5)}",
        lambda rng: f"--piles {piles(rng, 1, 1, 60)} --take {piles(rng, 1, 3, 9)}",
        lambda rng: f"--piles {piles(rng, 1, 1, 60)} --take {piles(rng, 1, 3, 9)} --misere",
        lambda rng: f"--race {rng.randint(9, 60)} --from 3 --add {piles(rng, 1, 3, 9)}",
    ],
)
def test_the_idea_finds_the_moves_that_the_table_finds(run, monkeypatch, flags):
    rng = Random(0)
    for line in (f"solve {flags(rng)} --json" for _ in range(25)):
        by_table = json.loads(run(line).out)
        with monkeypatch.context() as patch:
            patch.setattr("gelfand.flags.choose.game_from_flags", too_large)
            by_idea = json.loads(run(line).out)
        assert (by_idea.pop("remoteness"), by_idea.pop("best_move")) == (None, None)
        for key in by_idea.keys() - {"position", "winning_moves"}:
            assert by_idea[key] == by_table[key], line


def test_four_large_piles_in_json(run):
    assert json.loads(run("solve --piles 25,48,100,17 --json").out) == {
        "misere": False,
        "position": "(25, 48, 100, 17)",
        "winning": True,
        "winning_moves": ["(25, 48, 56, 17)"],
        "remoteness": None,
        "best_move": None,
        "piles": [25, 48, 100, 17],
        "winning_piles": [[25, 48, 56, 17]],
    }


@pytest.mark.parametrize(
    ("flags", "wins"),
    [
        ("--piles 100000 --take 1", []),
        (f"--piles {LARGEST} --take 1-6", [f"({LARGEST - 1})"]),
        (f"--piles {LARGEST} --take 2,4,7", [f"({LARGEST - 4})", f"({LARGEST - 7})"]),
        ("--race 1000000 --add 1-9", []),
        ("--race 1000001 --add 1-9", ["1"]),
        (f"--game wythoff --piles 1,{LARGEST}", ["(1, 2)"]),
        (f"--game marienbad --piles 1,1,{LARGEST}", ["(1, 1, 1)"]),
        ("--piles " + ",".join([str(LARGEST)] * 100), []),
        ("--game grundy --piles 1222", []),  # the largest pile that is known to be safe
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_answers_past_the_limits(run, flags, wins):
    answer = json.loads(run(f"solve {flags} --json").out)
    assert (answer["winning"], answer["winning_moves"]) == (bool(wins), wins)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (f"--piles 3,4,{LARGEST + 1}", f"{LARGEST:,}"),
        ("--piles " + ",".join(["1000"] * 101), "100"),
        ("--game kayles --piles 3001", "3,?000"),
        ("--game kayles --piles 2026 --misere", "99"),
        ("--game chomp 50", "too large"),
        ("--piles 1,500", r"1500.*\(1, 500\)"),
        ("--race 1000000 --from 1000000", "999"),
    ],
    ids=lambda value: value[:40],
)
def test_what_even_an_idea_cannot_answer_is_refused(run, flags, cause):
    status, out, err = run(f"solve {flags}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert re.search(cause, err)


@pytest.mark.parametrize(
    "flags", ["--piles 100,200,300", "--race 1000000", "--game kayles --piles 2026"]
)
def test_play_keeps_its_limits_and_says_that_solve_can_answer(run, flags):
    status, _, err = run(f"--text {flags}")
    assert (status, "gelfand solve" in err) == (2, True)


def test_solve_gives_the_reason_after_its_verdict_and_in_words_alone(run):
    said = plain(run("solve --piles 3,4,5").out)
    parts = [
        "first player wins",
        "groups of 1, 2, 4",
        "3 = 2+1, 4 = 4, 5 = 4+1. With no partner: 2.",
    ]
    assert sorted(parts, key=said.index) == parts
    assert "no short rule" in run("solve 6 --piece knight").out
    assert "far corner" in run("solve --game chomp 4x3").out
    assert "groups" not in run("solve --piles 3,4,5 --json").out


def test_a_sentence_names_a_few_moves_and_counts_the_rest(run):
    wins = json.loads(run("solve --game kayles --piles 2026 --json").out)["winning_moves"]
    verdict = run("solve --game kayles --piles 2026").out.splitlines()[2]
    assert len(wins) > 100
    assert verdict.count("leaving") == 5 and " more" in verdict


def test_a_slow_game_with_an_idea_is_not_solved_for_words(run, monkeypatch):
    monkeypatch.setattr("gelfand.cli.solve.solve", pytest.fail)
    said = run("solve --game kayles --piles 48").out
    assert "first player wins" in said and "fastest" not in said


@pytest.mark.parametrize("piles", ["3,4,5", "25,48,100,17"])
def test_the_key_answers_why_and_the_sheet_does_not(run, piles):
    run(f"sheet --piles {piles} --out nim.pdf")
    assert "With no partner" in plain(" ".join(words("nim-key.pdf")))
    assert "partner" not in " ".join(words("nim.pdf"))
    assert run(f"solve --piles {piles} --blank --image blank.png").out == "Saved as blank.png\n"


@pytest.mark.parametrize("flags", ["--text", "--no-hints", "--watch", "--lesson", "--resume"])
def test_the_idea_goes_with_no_other_way_to_open(run, flags):
    status, _, err = run(f"--idea {flags}")
    assert (status, "--idea" in err) == (2, True)


def test_a_game_with_no_idea_and_no_place_on_the_shelf_has_none_to_open(run):
    status, _, err = run("--idea --size 8 --walls 15")
    assert (status, "no short rule" in err) == (2, True)
