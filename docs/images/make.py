"""Take the manual's screenshots from the running game, and draw its icon.

python docs/images/make.py        (Linux; needs the test extra)
"""

import io
import os
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "tests"))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame  # noqa: E402

from driver import Driver  # noqa: E402
from gelfand import Board  # noqa: E402
from gelfand.coach.sheets import Exercise, make_sheets  # noqa: E402
from gelfand.match.slices import finish  # noqa: E402
from gelfand.paper.layout import Style, key_pages, sheet_pages  # noqa: E402
from gelfand.paper.png import as_png  # noqa: E402
from gelfand.text import catalogue  # noqa: E402
from gelfand.view import theme  # noqa: E402
from gelfand.view.sprites import diamond, picture  # noqa: E402
from tour import tour  # noqa: E402

SHOTS = {
    ("en", "dark"): {
        "start": "start",
        "game": "game",
        "queen": "queen",
        "one pile": "pile",
        "review": "review",
        "lesson alone slipped": "pencil",
    },
    ("en", "light"): {"watch 12": "watch"},
    ("vi", "dark"): {"game": "game-vi"},
}


def icon(theme, side=128):
    """A 2×2 board with its pawn."""
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    half, middle = side // 4 - 1, side // 2
    for sprite, x, y in (
        (diamond(middle - 1, theme.rim), 0, 0),
        (diamond(2 * half - 4, theme.light), 0, 0),
        (diamond(half - 2, theme.goal), 0, 2 - half),
        (diamond(half - 2, theme.dark), 0, half - 2),
        (picture("pawn", middle - 8, theme.ink), 0, side // 16),
    ):
        surface.blit(sprite, sprite.get_rect(center=(middle + x, middle + y)))
    return surface


pygame.image.save(icon(theme.DARK), HERE.parents[1] / "assets" / "icon.png")
for (language, look), files in SHOTS.items():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_DATA_HOME=home, XDG_CONFIG_HOME=home)
        os.chdir(home)
        ui = Driver(language=language)
        ui.click("settings", look, "back")
        ui.click_at((0, 0))
        for stop in tour(ui):
            if stop in files:
                ui.screenshot(HERE / f"{files[stop]}.png")
        os.chdir(HERE)

catalogue.speak("en")
sheets = finish(make_sheets([Exercise(Board(n), percent=15) for n in (6, 7)], 6, seed=1))
both = pygame.Surface((1130, 792))
both.fill("#808080")
for left, pages in (0, sheet_pages), (570, key_pages):
    page = pygame.image.load(io.BytesIO(as_png(next(pages(sheets, Style())))))
    both.blit(pygame.transform.smoothscale(page, (560, 792)), (left, 0))
pygame.image.save(both, HERE / "sheet.png")
