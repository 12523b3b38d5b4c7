import json
from pathlib import Path

import pytest


def test_solve_speaks_in_counters(run):
    out = run("solve --piles 21 --take 1-3").out
    assert "Take 1, leaving 20" in out
    assert [word for word in out.split() if word[0].isdigit() and "*" in word] == [
        f"{left}*" for left in range(0, 21, 4)
    ]
    answer = json.loads(run("solve --piles 7,4 --piece queen --misere --json").out)
    assert (answer["piles"], answer["winning_piles"]) == ([7, 4], [])
    assert json.loads(run("solve --piles 21 --json").out)["winning_piles"] == [[20]]


@pytest.mark.parametrize(
    ("flags", "typed", "lines"),
    [
        (
            "--piles 5",
            "4\nx\n9\n1\nf1\n",
            ["Taking 4 is not allowed with 5 left", "too many", "MAN: b1", "MAN wins"],
        ),
        ("--piles 1,2", "2\n0,1\n", ["such as 0,2", "MAN: a2", "takes 1 from the second pile"]),
    ],
)
def test_the_terminal_takes_a_number_and_still_a_square(run, flags, typed, lines):
    out = run(f"--text --first man {flags}", typed).out
    assert [line for line in lines if line not in out] == []


@pytest.mark.parametrize(
    ("flags", "answer", "warning"),
    [
        (
            "21 --piece 1",
            "second player wins",
            "never leaves rank 1. For a pile of counters, use --piles",
        ),
        ("11x1 --piece 1,3", "has lost", "can never move"),
        ("1x22 --piece 1", "has lost", "can never move"),
        ("cells.csv", "steps 1,2", "Line 4 was read as the steps"),
        ("quoted.csv", "steps 1,2", ""),
    ],
)
def test_input_that_may_mean_something_else_gets_its_answer_and_a_warning(
    run, flags, answer, warning
):
    Path("cells.csv").write_text(".,.,.\n" * 3 + "piece:,1,2\n")
    Path("quoted.csv").write_text(".,.,.\n" * 3 + 'piece:,"1,2",\n')
    status, out, err = run(f"solve {flags}")
    assert (status, answer in out, warning in err, bool(err)) == (0, True, True, bool(warning))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--piles 9 --take 0", "from 1 to 3,000"),
        ("--piles 9 --take 3-1", "Write 1-3"),
        ("--piles 9 --take x", '"x" is not a set of numbers'),
        ("--piles 1,2,3,4,5,6,7,8,9", "1 to 8 piles"),
        ("--piles x", "not a number of counters"),
        ("--piles 9 --size 4", "cannot be used with --size"),
        ("--piles 9 --walls 5", "cannot be used with --walls"),
        ("--piles 9 --from b1", "cannot be used with --from"),
        ("--take 2", "needs --piles"),
        ("--watch --text", "--watch cannot be used with --text"),
        ("--watch --no-hints", "--watch cannot be used with --no-hints"),
        ("solve 200 --piece knight", "too big for that piece"),
    ],
)
def test_a_refusal_names_its_cause(run, flags, cause):
    status, _, err = run(flags)
    assert (status, cause in err) == (2, True)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("--piles 0,2,2", "--piles 2,2"),
        ("--piles (1,4,5)", "--piles 1,4,5"),
        ("--piles 0,5", "--piles 5 --take any"),
        ("--piles 3,0,4,5 --take 1,2", "--piles 3,4,5 --take 1,2"),
        ("--game marienbad --piles 0,3,5,7", "--game marienbad --piles 3,5,7"),
        ("--game chomp --piles (4,2,0)", "--game chomp --piles 4,2"),
    ],
)
def test_piles_are_read_as_the_program_prints_them(run, typed, meant):
    assert run(f"solve {typed}") == run(f"solve {meant}")
    assert run(f"--text --first com --second com {typed}").out.endswith("wins\n")


def test_a_piece_tells_the_piles_apart_so_an_empty_one_stays(run):
    assert json.loads(run("solve --game wythoff --piles 0,5 --json").out)["piles"] == [0, 5]
    assert "The second player wins" in run("solve --piles 0,2 --piece 0,1").out
    assert json.loads(run("solve --piles 0,4 --piece=-1,2 --json").out)["remoteness"] == 2


@pytest.mark.parametrize("flags", ["--piles 0", "--piles 0,0,0", "--game chomp --piles 0,2"])
def test_no_counters_at_all_and_a_bar_with_no_bottom_row_are_refused(run, flags):
    assert run(f"solve {flags}").status == 2
