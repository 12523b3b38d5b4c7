"""The window's loop, and the turns that it gives to the computer and to the person.

Each frame hands the input to the screen on top, lets whoever is to move take their turn, and
redraws if anything changed. Nothing here waits, so the window always answers.
"""

import gc
import time
from contextlib import closing
from random import Random

import pygame

from gelfand.draw.window.display import open_window
from gelfand.draw.window.inputs import pending_events
from gelfand.game import Rules
from gelfand.match.session import Phase, Session
from gelfand.match.setup.next_game import NextGame
from gelfand.screens.opening import Opening
from gelfand.screens.parts.app import App
from gelfand.screens.window import Window

COM_PAUSE_SECONDS = 0.45  # so that its move can be followed


def play(session: Session, rng: Random) -> None:
    """Give the turn to whoever has it. This drives every screen that has a game."""
    session.tick()
    if session.phase is Phase.COMPUTER:
        play_computer(session, rng)
    elif session.phase is Phase.PERSON:
        play_player(session)


def play_computer(session: Session, rng: Random) -> None:
    match = session.match
    if match.computer_is_ready() and session.waited >= COM_PAUSE_SECONDS:
        session.move(match.computers_move(rng))


def play_player(session: Session) -> None:
    if session.chosen is not None:
        session.move(session.chosen)


def run_frame(window: Window, events: list[pygame.event.Event], now: float) -> int:
    """Run one frame, and return the frame rate that is wanted next, or 0 for no limit."""
    for got in window.inputs(events, now):
        window.handle(got)
        _take_turn(window)
    _take_turn(window)
    return window.finish_frame()


def _take_turn(window: Window) -> None:
    if session := window.app.screens.top.session:
        play(session, window.app.rng)
    window.update()


def run(app: App, home: NextGame | Rules, opening: Opening) -> None:
    """Show the start screen, or go straight into a game, until the window is closed.

    `home` is what the start screen shows: a game that is being set up, or one that is given.
    """
    size = app.settings.width, app.settings.height
    with closing(open_window(size)) as display, closing(app.speaker):
        window = Window(app, display, home, opening)
        gc.freeze()  # what is loaded by now stays, and scanning it for garbage would delay a frame
        clock = pygame.time.Clock()
        began = time.monotonic()
        try:
            while window.running:
                clock.tick(run_frame(window, pending_events(), time.monotonic() - began))
        finally:
            gc.unfreeze()
            window.close()
