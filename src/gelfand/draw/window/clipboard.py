"""The system's clipboard."""

import pygame
import pygame.scrap

from gelfand.support.platforms import WINDOWS


def copied_text() -> str:
    """Return the text that was last copied, or "" if it was no text."""
    try:
        if hasattr(pygame.scrap, "get_text"):  # pygame-ce, which warns against the way below
            return str(vars(pygame.scrap)["get_text"]())
        pygame.scrap.init()
        data = pygame.scrap.get("text/plain;charset=utf-8") or b""
    except (pygame.error, UnicodeDecodeError):
        return ""
    # Windows answers in its own encoding, whichever is asked for, and ends with a zero.
    return data.decode("utf-16-le" if WINDOWS else "utf-8", "replace").partition("\0")[0]
