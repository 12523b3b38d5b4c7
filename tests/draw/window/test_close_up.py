"""What is written on the large picture of a position."""

import pytest

from driver import Driver
from gelfand import Board
from gelfand.draw.window.pen import Pen
from gelfand.match.match import Match

TWO_PEOPLE = "man", "man"


@pytest.fixture
def written(monkeypatch):
    """The lines of text that have been drawn."""
    lines = []
    line = Pen.line

    def noting(pen, words, *how, **options):
        lines.append(words)
        return line(pen, words, *how, **options)

    monkeypatch.setattr(Pen, "line", noting)
    return lines


def test_a_pile_too_large_for_counters_shows_what_was_taken_with_a_minus(written):
    ui = Driver(Match(Board.from_piles(500, take=[3]), TWO_PEOPLE))
    ui.touch((497,))
    ui.wait(1)
    written.clear()
    ui.draw()
    signed = [words for words in written if words.startswith(("+", "−"))]
    assert signed == ["−3", "−3"]  # the last move, and the button for the next
