"""Following the window's size, and remembering the one that the person has dragged it to."""

import pygame

from gelfand.screens.app import App
from gelfand.view.display import Display

RESIZE_SECONDS = 0.5  # a size is remembered once the dragging has stopped for this long


class WindowSize:
    def __init__(self, app: App, display: Display) -> None:
        self._app, self._display = app, display
        self._size, self._density = display.size, display.density
        self._resized_at: float | None = None  # while the new size is not yet remembered
        self._fullscreen = self._maximised = False

    @property
    def pixels(self) -> tuple[int, int]:
        return round(self._size[0] * self._density), round(self._size[1] * self._density)

    def follow(self, events: list[pygame.event.Event]) -> None:
        app, display = self._app, self._display
        for event in [] if self._fullscreen else events:
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
        if (display.size, display.density) != (self._size, self._density):
            self._size, self._density = display.size, display.density
            self._resized_at = app.now
            app.redraw()
        if app.fullscreen != self._fullscreen:
            self.remember()
            self._fullscreen = app.fullscreen
            app.redraw()
            display.set_fullscreen(app.fullscreen, self._maximised)
        if self._resized_at is not None and app.now - self._resized_at > RESIZE_SECONDS:
            self.remember()

    def remember(self) -> None:
        if self._resized_at is not None and not (self._fullscreen or self._maximised):
            self._app.profile.change(width=self._size[0], height=self._size[1])
        self._resized_at = None
