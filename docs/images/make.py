"""Take the manual's screenshots from the running game, and draw its icon.

python docs/images/make.py        (Linux; needs the test extra)
"""

import io
import os
import re
import sys
import tempfile
from pathlib import Path
from unittest import mock

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "tests"))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame  # noqa: E402

from driver import Driver, mouse_event  # noqa: E402
from gelfand import Board  # noqa: E402
from gelfand.coach.sheets import Exercise, make_sheets  # noqa: E402
from gelfand.draw.paper.layout import Style, key_pages, sheet_pages  # noqa: E402
from gelfand.draw.paper.png import as_png  # noqa: E402
from gelfand.draw.window import theme  # noqa: E402
from gelfand.draw.window.sprites import diamond, picture  # noqa: E402
from gelfand.match.slices import finish  # noqa: E402
from gelfand.support import catalogue  # noqa: E402

READMES = {"en": "README.md", "vi": "README.vi.md"}


def start(ui):
    """Stay on the start screen."""


def game(ui):
    """Play two moves of the classic game."""
    ui.keys("enter")
    ui.play("b3 c4")
    ui.hover("e5")


def shelf(ui):
    ui.click("shelf")


def counters(ui):
    """Play a move of Nim, and point at the counters that the next move would take."""
    ui.click("shelf", "nim", "first")
    ui.touch((1, 4, 5))
    ui.settle()
    ui.wait(1)
    first, second, _ = ui.scene.notation.counters(ui.match.position)
    ui.send(mouse_event(pygame.MOUSEMOTION, ui.touch_pixel((first, second, 2))))


def idea(ui):
    """Step through Nim's idea as far as a position that is not safe."""
    ui.click("shelf", "nim", "idea", "skip", "skip", "next")
    ui.wait(2)


def pencil(ui):
    """Mark the top of a board with one wrong star, and have the marks checked."""
    ui.keys("6")
    ui.click("you", "play", "pencil")
    ui.mark(stars="f6 d6 f4 e4", crosses="e6 f5 e5 d5")
    ui.click("check")


def review(ui):
    """Throw away a won game, and review it."""
    ui.click("you", "play")
    ui.play("b2 c3")
    ui.play_out()
    ui.click("review")


def watch(ui):
    """Step through the first squares of Watch it solve, in the light theme."""
    ui.click("settings", "light", "back", "learn", "watch")
    ui.keys("right " * 12)


def run_script(ui, script, language):
    flags = ["game.py", "--lang", language]
    with mock.patch("gelfand.ui.run", ui.open), mock.patch("sys.argv", flags):
        exec(script, {})
    ui.settle()
    ui.keys("s")


def cards(ui, language="en"):
    """Run the script in the README, and show the safe positions on its map."""
    page = HERE.parents[1] / READMES[language]
    run_script(ui, re.search(r"```python\n(.*?)```", page.read_text("utf-8"), re.S)[1], language)


def grid(ui):
    """Run tic-tac-toe, and show the mark of each move."""
    run_script(ui, (HERE.parents[1] / "examples" / "tic_tac_toe.py").read_text("utf-8"), "en")


def take(scene, file, language="en"):
    """Set the scene up in a new window with no saved data, and save a picture of it."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_DATA_HOME=home, XDG_CONFIG_HOME=home)
        ui = Driver(language=language)
        scene(ui)
        ui.wait(1)
        ui.screenshot(HERE / file)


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
for scene in start, game, shelf, counters, idea, cards, grid, pencil, review, watch:
    take(scene, f"{scene.__name__}.png")
take(game, "game-vi.png", "vi")
take(shelf, "shelf-vi.png", "vi")
take(idea, "idea-vi.png", "vi")
take(lambda ui: cards(ui, "vi"), "cards-vi.png", "vi")

catalogue.speak("en")
sheets = finish(make_sheets([Exercise(Board(n), percent=15) for n in (6, 7)], 6, seed=1))
both = pygame.Surface((1130, 792))
both.fill("#808080")
for left, pages in (0, sheet_pages), (570, key_pages):
    page = pygame.image.load(io.BytesIO(as_png(next(pages(sheets, Style())))))
    both.blit(pygame.transform.smoothscale(page, (560, 792)), (left, 0))
pygame.image.save(both, HERE / "sheet.png")
