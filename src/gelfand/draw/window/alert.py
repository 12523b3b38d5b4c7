"""An error in a window of its own, for someone who has no console."""

import pygame

from gelfand.draw.window.display import open_window
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.theme import DARK
from gelfand.support.catalogue import say


def alert(title: str, message: str) -> None:
    """Show the message until a key, a click or the close button dismisses it."""
    display = open_window((560, 280))
    clock = pygame.time.Clock()
    display.set_title(title)
    dismissals = pygame.QUIT, pygame.KEYDOWN, pygame.MOUSEBUTTONUP
    while not any(event.type in dismissals for event in pygame.event.get()):
        pen = Pen(display.surface, DARK, display.density)
        pen.surface.fill(DARK.panel)
        room = pen.inset(pen.surface.get_rect(), 24, 24)
        pen.text(f"{message}\n\n{say('error.dismiss')}", room, 17, DARK.text, align="left")
        display.show()
        clock.tick(10)
    display.close()
