"""Opening the window, and staying clear of SDL's traps while doing it."""

import locale
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pygame

from gelfand.text.assets import ASSETS
from gelfand.text.catalogue import plain_ascii
from gelfand.text.errors import Problem
from gelfand.view.layout import DEFAULT_SIZE

SMALLEST_REOPENED = 200  # pixels
_window: Any = None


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
    """At that size, unless it is too small to use or too big for the desktop."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs it
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # the click that focuses counts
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
            size = size if min(size) >= SMALLEST_REOPENED else DEFAULT_SIZE
            # pygame-ce warns when the window manager has other ideas, which is no news to a player.
            with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
                pygame.display.set_mode(_on_desktop(size), pygame.RESIZABLE)
            pygame.key.stop_text_input()  # or an input method swallows the letter keys
    except pygame.error as error:
        raise Problem("no_window", reason=error) from None
    pygame.font.init()


def set_fullscreen(on: bool, maximised: bool) -> None:
    """Through the window itself: `set_mode` would forget its place."""
    from pygame._sdl2.video import Window

    global _window
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        window = _window = _window or Window.from_display_module()  # SDL keeps a pointer to it
    if on:
        window.set_fullscreen(desktop=True)
    else:
        window.set_windowed()
        if maximised:  # which SDL forgets meanwhile
            window.maximize()


def set_title(title: str) -> None:
    if pygame.display.get_driver() == "x11" and locale.getencoding().upper() != "UTF-8":
        title = plain_ascii(title)  # or SDL would leave the old title up
    if pygame.display.get_caption()[:1] != (title,):
        pygame.display.set_caption(title)


def _on_desktop(size: tuple[int, int]) -> tuple[int, int]:
    """The size, shrunk if need be to leave room for the task bar and the title bar."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return min(size[0], width), min(size[1], height * 9 // 10)
