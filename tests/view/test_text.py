import pygame
import pytest

from gelfand.view.text import fit


@pytest.mark.parametrize("mark", ["★", "×", "?", "★."])
def test_a_closing_mark_is_never_alone_on_a_line(mark):
    pygame.font.init()
    words = f"So this square is safe: {mark}"
    blocks = [fit(words, 16, False, width, 400) for width in range(80, 240)]
    assert {len(block.lines) for block in blocks} >= {1, 2, 3}
    for block in blocks:
        assert block.lines[-1] != mark
        assert " ".join(block.lines) == words
