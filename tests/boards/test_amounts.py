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
    "1,3,5,7,9": ["1, 3, 5, ..., 9", "1-1, 3, 5, 7 or 9"],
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
