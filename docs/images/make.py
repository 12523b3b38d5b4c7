"""Take the manual's screenshots from the running game, and draw its icon.

python docs/images/make.py        (Linux; needs the test extra)
"""

import os
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "tests"))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame  # noqa: E402

from driver import Driver  # noqa: E402
from gelfand.view import sprites, theme  # noqa: E402
from tour import tour  # noqa: E402

SHOTS = {
    ("en", "dark"): {"start": "start", "game": "game", "queen": "queen", "review": "review"},
    ("en", "light"): {"watch 12": "watch"},
    ("vi", "dark"): {"game": "game-vi"},
}

pygame.image.save(sprites.icon(theme.DARK), HERE.parents[1] / "assets" / "icon.png")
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
