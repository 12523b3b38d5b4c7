"""The terminal tells the first pile from the second."""

import re


def test_the_chart_has_its_stars_on_wythoffs_pairs(run):
    out = run("solve --piles 7,5 --piece queen").out
    [foot] = re.findall(r"^ +(\d(?: \d)+)$", out, re.MULTILINE)
    pairs = {
        first + second
        for second, row in re.findall(r"^(\d) ([ .*\[\]]+)$", out, re.MULTILINE)
        for first, mark in zip(foot.split(), re.findall(r"[.*]", row), strict=True)
        if mark == "*"
    }
    assert pairs == {"00", "12", "21", "35", "53", "74"}


def test_a_move_that_takes_from_both_piles_says_how_many_from_each(run):
    out = run("solve --piles 3,2 --piece knight").out
    assert "take 2 from the first pile and 1 from the second, leaving (1, 1)" in out
    assert "take 2 from the second pile and put 1 back on the first, leaving (4, 0)" in out
