import pygame
import pytest

from gelfand.draw.window.pen import Pen
from gelfand.draw.window.text import fit
from gelfand.draw.window.theme import DARK


@pytest.mark.parametrize("mark", ["★", "×", "?", "★."])
def test_a_closing_mark_is_never_alone_on_a_line(mark):
    pygame.font.init()
    words = f"So this square is safe: {mark}"
    blocks = [fit(words, 16, False, width, 400) for width in range(80, 240)]
    assert {len(block.lines) for block in blocks} >= {1, 2, 3}
    for block in blocks:
        assert block.lines[-1] != mark
        assert " ".join(block.lines) == words


@pytest.mark.parametrize("bold", [False, True])
def test_no_tail_or_accent_moves_a_line_up_or_down(bold):
    def first_letter(words, size):
        pen = Pen(pygame.Surface((200, 100), pygame.SRCALPHA), DARK, 1)
        pen.text(words, pen.surface.get_rect(), size, DARK.text, bold=bold, align="left")
        return pen.surface.subsurface(0, 0, size // 2, 100).get_bounding_rect()

    pygame.font.init()
    for size in range(9, 49):
        plain, *others = (first_letter(words, size) for words in ("H", "Hg", "HẪ", "HẪgặ|"))
        assert plain.height and others == [plain] * 3, size
