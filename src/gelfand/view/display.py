"""Opening the window, and staying clear of SDL's traps while doing it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from gelfand.assets import ASSETS
from gelfand.errors import Problem


@contextmanager
def hushed() -> Iterator[None]:
    """Hide what C libraries write to standard error while SDL tries one driver after another."""
    if sys.stderr is None:  # started with no console
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


def open_window(size: tuple[int, int]) -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs it
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        with hushed():
            pygame.display.init()
            driver = pygame.display.get_driver()
            # With no display SDL falls back to a window that nobody can see.
            if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
                raise Problem("no_display")
            if driver == "x11":  # loading OpenGL doubles the start and adds 90 MB
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            pygame.display.set_icon(pygame.image.load(ASSETS / "icon.png"))
            pygame.display.set_caption("")
            pygame.display.set_mode(_on_desktop(size), pygame.RESIZABLE)
    except pygame.error as error:
        raise Problem("no_window", reason=error) from None
    pygame.font.init()
    pygame.key.stop_text_input()  # or an input method swallows the letter keys


def _on_desktop(size: tuple[int, int]) -> tuple[int, int]:
    """The size, shrunk if need be to leave room for the task bar and the title bar."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return min(size[0], width), min(size[1], height * 9 // 10)
