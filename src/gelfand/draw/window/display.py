"""Opening and closing the window, and ways round the faults of SDL."""

import locale
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pygame

from gelfand.draw.window.canvas import CANVAS
from gelfand.draw.window.layout import DEFAULT_SIZE
from gelfand.draw.window.picture_cache import forget_pictures
from gelfand.draw.window.text import font
from gelfand.support.assets import ASSETS
from gelfand.support.catalogue import plain_ascii
from gelfand.support.errors import Problem
from gelfand.support.platforms import (
    DRIVERS_THAT_FADE,
    DRIVERS_WITH_POINTS,
    SDL_HINTS,
    desktop_scale,
)

SMALLEST_REOPENED = 200  # pixels
FADE_FRAMES = 30  # half a second


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """Hide what C libraries write to standard error while SDL tries one driver after another."""
    if sys.stderr is None:  # started with no console
        yield
        return
    kept = os.dup(2)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


class Display:
    """The window that `pygame.display.set_mode` opens."""

    _window: Any = None  # once made it must be kept, since SDL holds a pointer to it

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def size(self) -> tuple[int, int]:
        """The window's size in the system's points, in which the pointer is reported."""
        return pygame.display.get_window_size()

    @property
    def density(self) -> float:
        """The number of the surface's pixels to one of the system's points."""
        return 1

    def show(self, part: pygame.Rect | None = None) -> None:
        if part is None:
            pygame.display.flip()
        else:
            pygame.display.update(part)

    def set_title(self, title: str) -> None:
        if pygame.display.get_driver() == "x11" and locale.getencoding().upper() != "UTF-8":
            title = plain_ascii(title)  # or SDL would leave the old title up
        if pygame.display.get_caption()[:1] != (title,):
            pygame.display.set_caption(title)

    def set_fullscreen(self, on: bool, maximised: bool) -> None:
        """Switch full screen on or off without `set_mode`, which forgets the window's place."""
        if self._window is None:
            from pygame._sdl2.video import Window

            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                self._window = Window.from_display_module()
        if on:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            if maximised:  # which SDL forgets meanwhile
                self._window.maximize()

    def close(self) -> None:
        """Close the window and let go of what was drawn in it, since a script may run on."""
        fades = pygame.display.get_driver() in DRIVERS_THAT_FADE
        pygame.display.quit()
        self._window = None  # now, or it might later be taken for the next window
        font.cache_clear()  # a font crashes the program if it is used after `pygame.quit()`
        forget_pictures()
        CANVAS.clear()
        if fades:
            _wait_for_the_fade()


class SharpDisplay(Display):
    """Pygame-ce's own window, the only one that uses every pixel of a Retina screen."""

    def __init__(self, size: tuple[int, int], icon: pygame.Surface) -> None:
        self._window = vars(pygame)["Window"]("", size, resizable=True, allow_high_dpi=True)
        self._window.set_icon(icon)

    @property
    def surface(self) -> pygame.Surface:
        surface: pygame.Surface = self._window.get_surface()
        return surface

    @property
    def size(self) -> tuple[int, int]:
        width, height = self._window.size
        return width, height

    @property
    def density(self) -> float:
        return self.surface.get_width() / max(1, self.size[0])

    def show(self, part: pygame.Rect | None = None) -> None:
        self._window.flip()

    def set_title(self, title: str) -> None:
        if self._window.title != title:
            self._window.title = title

    def close(self) -> None:
        self._window.destroy()
        super().close()


def _wait_for_the_fade() -> None:
    """Take events for a moment with no window, or a notebook would be left with a frozen one."""
    pygame.display.init()
    clock = pygame.time.Clock()
    for _ in range(FADE_FRAMES):
        pygame.event.pump()
        clock.tick(60)
    pygame.display.quit()


def open_window(size: tuple[int, int]) -> Display:
    """Open a window of that size, unless it is too small to use or too big for the desktop."""
    for name, value in SDL_HINTS.items():
        os.environ.setdefault(name, value)
    try:
        # pygame-ce warns when the window manager has other ideas, which is no news to a player.
        with quiet_stderr(), warnings.catch_warnings(action="ignore", category=RuntimeWarning):
            display = _open(size)
    except pygame.error as error:
        raise Problem("no_window", reason=error) from None
    pygame.key.stop_text_input()  # or an input method swallows the letter keys
    pygame.font.init()
    return display


def _open(size: tuple[int, int]) -> Display:
    if pygame.display.get_init():  # a script has left its own window, and its choice of events
        pygame.event.set_allowed(None)
        pygame.event.clear()
        pygame.display.quit()
    pygame.display.init()
    driver = pygame.display.get_driver()
    icon = pygame.image.load(ASSETS / "icon.png")
    # With no display SDL falls back to a window that nobody can see.
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise Problem("no_display")
    if driver == "x11":  # loading OpenGL doubles the start and adds 90 MB
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    if min(size) < SMALLEST_REOPENED:
        scale = desktop_scale()
        size = round(DEFAULT_SIZE[0] * scale), round(DEFAULT_SIZE[1] * scale)
    if driver in DRIVERS_WITH_POINTS and hasattr(pygame, "Window"):
        return SharpDisplay(_within(size, pygame.display.get_desktop_sizes()[0]), icon)
    size = _within(size, _desktop_with_the_pointer())
    pygame.display.set_icon(icon)
    pygame.display.set_caption("")
    pygame.display.set_mode(size, pygame.RESIZABLE)
    return Display()


def _desktop_with_the_pointer() -> tuple[int, int]:
    """Return the size of the desktop that has the pointer, where `set_mode` opens windows.

    SDL tells which desktop that is only by opening a window that fills it.
    """
    desktops = pygame.display.get_desktop_sizes()
    if len(set(desktops)) == 1:
        return desktops[0]
    size = pygame.display.set_mode((0, 0), pygame.HIDDEN | pygame.NOFRAME).get_size()
    pygame.display.quit()
    pygame.display.init()
    return size


def _within(size: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    """Shrink a size to fit the desktop, leaving room for the task bar and the title bar."""
    return min(size[0], desktop[0]), min(size[1], desktop[1] * 9 // 10)
