"""The window's size, and the one that it was last dragged to."""

from math import prod

import pygame

from gelfand.draw.window.display import Display
from gelfand.screens.parts.app import App

RESIZE_SECONDS = 0.5  # a size is remembered once the dragging has stopped for this long


class WindowSize:
    def __init__(self, app: App, display: Display) -> None:
        self._app = app
        self._display = display
        self._size = display.size
        self._density = display.density
        self._resized_at: float | None = None  # while the new size is not yet remembered
        self._fullscreen = False
        self._maximised = False
        self._restored = False  # since it was last maximised
        self._shrunk = False

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = self._size
        return round(width * self._density), round(height * self._density)

    def follow(self, events: list[pygame.event.Event]) -> None:
        app = self._app
        display = self._display
        if not self._fullscreen:
            self._follow_maximising(events)
        if display.size != self._size or display.density != self._density:
            self._size = display.size
            self._density = display.density
            self._resized_at = app.now
            app.redraw()
        if app.fullscreen != self._fullscreen:
            self.remember()
            self._fullscreen = app.fullscreen
            self._restored = self._shrunk = False
            app.redraw()
            display.set_fullscreen(app.fullscreen, self._maximised)
        if self._resized_at is not None and app.now - self._resized_at > RESIZE_SECONDS:
            self.remember()

    def _follow_maximising(self, events: list[pygame.event.Event]) -> None:
        """Count a window as maximised until it has both been restored and shrunk.

        SDL sends Restored for coming back from the task bar too, and then none for the shrinking.
        """
        for event in events:
            if event.type == pygame.WINDOWMAXIMIZED:
                self._maximised = True
                self._restored = self._shrunk = False
            elif event.type == pygame.WINDOWRESTORED:
                self._restored = True
        if prod(self._display.size) < prod(self._size):
            self._shrunk = True
        if self._restored and self._shrunk:
            self._maximised = False

    def remember(self) -> None:
        if self._resized_at is not None and not (self._fullscreen or self._maximised):
            width, height = self._size
            self._app.profile.change(width=width, height=height)
        self._resized_at = None
