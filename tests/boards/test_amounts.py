"""What may be taken or added, as people write it."""

import pytest

from gelfand import Board

WRITTEN = {
    "1,3,4": [
        "{1,3,4}",
        "{ 1, 3, 4 }.",
        "1, 3 or 4",
        "1, 3, and 4",
        "1, 3 hoặc 4",
        "1, 3 hoac 4",
        "1, 3 hoa\u0323\u0306c 4",
        "{1; 3; 4}",
        "[1, 3, 4]",
        "4 3 1",
        "$\\{1,3,4\\}$",
        "1,\xa03,\u200b4\n",
        "\uff11\uff0c\uff13\uff0c\uff14",
    ],
    "1-3": ["1..3", "1\u20133", "1 \u2212 3", "1 to 3", "từ 1 đến 3", "up to 3", "1 ≤ k ≤ 3"],
    "1-10": ["{1, 2, ..., 10}", "1, …, 10", "1,2,\\ldots,10", "between 1 and 10", "1…10"],
    "1,3,5,7,9": ["1, 3, 5, ..., 9", "1-1, 3, 5, 7 or 9", "1,3,5...9", "1,3,5…9", "1,3,5..9"],
    "2,4,6,8,10,12": [
        "2,4,6...12",
        "{2, 4, 6 ... 12}",
        "2 4 6\\dots 12",
        "2,4...12",
        "2,4,6...,12",
    ],
    "5-9": ["5..9", "5...9", "5 ... 9", "5,6..9"],
    "1-3,7-9": ["1..3,7..9", "1-3, 7...9", "1...3,7,8,9"],
    "any": ["ANY", "any number", "tùy ý"],
}


@pytest.mark.parametrize(
    ("plain", "written"), [(plain, each) for plain, forms in WRITTEN.items() for each in forms]
)
def test_a_set_as_a_book_writes_it_means_the_plain_form(plain, written):
    assert Board.from_piles(30, take=written) == Board.from_piles(30, take=plain)
    assert Board.from_race(30, add=written) == Board.from_race(30, add=plain)


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("take", ["1,3,4", "1-10", "2", "1-5,9", "1-4,7-12"])
def test_what_the_game_prints_can_be_typed_back(run, take, language):
    summary = run(f"solve --race 30 --add {take} --lang {language}").out.splitlines()[0]
    _, _, printed = summary.partition(", ")[2].partition(" ")
    assert Board.from_race(30, add=printed) == Board.from_race(30, add=take)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("[1, 3]", "two numbers or a range"),
        ("1,000", "mark thousands"),
        ("1, 2, 4, ..., 16", "what the dots"),
        ("2, 4, ..., 16", "what the dots"),
        ("1,2,4...16", "what the dots"),
        ("2,4…16", "what the dots"),
        ("1,3,5...10", "what the dots"),
        ("1,3,5...9,12", "what the dots"),
        ("1,5..9", "what the dots"),
        ("1 000", "mark thousands"),
        ("1-1,500", "mark thousands"),
        ("up to 2,500", "mark thousands"),
        ("1, 4, 9, ...", "what the dots"),
        ("1, 2²", "not a set of numbers"),
        ("1.5", "not a set of numbers"),
        ("{}", "not a set of numbers"),
        ("3..1", "Write 1-3"),
        ("1..999999999", "1 to 3,000"),
    ],
)
def test_what_is_ambiguous_is_refused_with_the_cause(written, cause):
    with pytest.raises(ValueError, match=cause):
        Board.from_piles(30, take=written)


@pytest.mark.parametrize(
    "flags",
    [
        "--piles 2,026",
        "--piles 2,026,5",
        "--race 2,026",
        "--race 2026 --from 1,000",
        "--race 2026 --add 1,000",
        "--piles 2026 --piece 1,000",
    ],
)
def test_thousands_are_never_taken_for_two_numbers(run, flags):
    assert "mark thousands" in run(f"solve {flags}").err


def test_a_list_with_hundreds_in_it_is_still_a_list():
    for take in [1, 100], [1, 2, 100], [1, 10, 100]:
        written = ",".join(map(str, take))
        assert Board.from_piles(200, take=written) == Board.from_piles(200, take=take)
