import pytest

from gelfand import Board
from gelfand.notation import describe

ODD = ",".join(map(str, range(1, 52, 2)))


@pytest.mark.parametrize(
    ("flags", "heading"),
    [
        (f"--piles 100 --take {ODD}", "100 counters, take one of 26 amounts between 1 and 51"),
        (f"--race 100 --add {ODD}", "race to 100, add one of 26 amounts between 1 and 51"),
        (f"--piles 3,4,5 --take {ODD}", "Nim 3, 4, 5, take one of 26 amounts between 1 and 51"),
        ("--piles 3,4 --piece knight", "piles of 3 and 4, 4 kinds of move"),
        ("--piles 3,4 --piece pawn", "piles of 3 and 4, take 1 from one pile, or 1 from each pile"),
        (
            "--game wythoff",
            "piles of 9 and 12, take any number from one pile, or the same number from both",
        ),
    ],
)
def test_a_heading_of_counters_speaks_of_amounts(run, flags, heading):
    assert run(f"solve {flags}").out.splitlines()[0] == heading


def test_a_choice_of_amounts_from_both_piles_must_be_the_same_for_each():
    game = Board.from_piles(5, 6, piece="1,1 2,2")
    assert describe.turn(game).endswith("take the same number (1 or 2) from both.")


def test_a_rule_that_has_no_words_does_not_claim_to_be_shown():
    game = Board.from_piles(9, take=lambda left: [1] if left else [])
    assert describe.turn(game) == "Take turns, by this game’s own rule."
