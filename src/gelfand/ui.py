"""The window and its loop.

Each frame hands the input to the screen on top, lets whoever is to move take their turn, and
redraws if anything changed. Nothing here waits, so the window always answers.
"""

import time
from collections.abc import Iterable

import pygame

from gelfand.draft import Draft
from gelfand.game import Game
from gelfand.screens.app import App
from gelfand.screens.play import Play
from gelfand.screens.setup import Setup
from gelfand.screens.start import Start
from gelfand.screens.table import Phase, Table
from gelfand.view.display import open_window
from gelfand.view.inputs import Drop, Input, Key, Reader
from gelfand.view.layout import DEFAULT_SIZE, Frame
from gelfand.view.pen import Pen

COM_PAUSE_SECONDS = 0.45  # so that its move can be followed
IDLE_RATE, ANIMATED_RATE = 30, 60  # frames a second
SMALLEST_SCALE = 0.05  # below this nothing could be made out, so nothing is drawn


def play(table: Table) -> None:
    """Give the turn to whoever has it. This drives every screen that has a game."""
    if table.phase not in (Phase.COMPUTER, Phase.PERSON):
        return
    if table.game.computers_turn:
        play_computer(table)
    else:
        play_player(table)


def play_computer(table: Table) -> None:
    if table.game.analysis.ready and table.waited >= COM_PAUSE_SECONDS:
        table.move(table.game.computers_move(table.app.rng))


def play_player(table: Table) -> None:
    if table.chosen is not None:
        table.move(table.chosen)


class Window:
    def __init__(self, app: App, draft: Draft, game: Game | None = None) -> None:
        self.app = app
        self.pen: Pen | None = None  # what drew the last frame
        self._reader = Reader()
        self._size = 0, 0
        self._dirty = True  # arranged but not yet drawn
        self._title = ""
        self._start = Start(app, draft)
        app.open(self._start)
        if game:
            app.open(Play(app, game))

    def frame(self, events: Iterable[pygame.event.Event], now: float) -> int:
        """One turn of the loop. Returns how many a second are wanted next, or 0 for no limit."""
        app, events = self.app, list(events)
        app.now = now
        app.stale |= any(event.type == pygame.WINDOWEXPOSED for event in events)
        for got in self._reader.read(events, now):
            self._arrange()  # input must meet the screen as the input before it left it
            self._handle(got)
            self._play()
        app.screen.update()
        self._play()
        self._arrange()
        if self._dirty:
            self._draw()
        if (analysis := app.screen.analysis) and not analysis.ready:
            analysis.work()
            app.stale |= analysis.ready
            return 0
        return ANIMATED_RATE if app.screen.animating else IDLE_RATE

    def _handle(self, got: Input) -> None:
        screen = self.app.screen
        match got:
            case Key("quit"):
                self.app.running = False
            case Drop(path):
                (screen if isinstance(screen, Setup) else self._start).load(path)
            case _:
                screen.handle(got)

    def _play(self) -> None:
        if isinstance(self.app.screen, Table):
            play(self.app.screen)

    def _arrange(self) -> None:
        size = pygame.display.get_window_size()
        if self.app.stale or size != self._size:
            self.app.stale, self._size, self._dirty = False, size, True
            self.app.screen.arrange(Frame.of(size))

    def _draw(self) -> None:
        screen, surface = self.app.screen, pygame.display.get_surface()
        assert surface is not None
        self._dirty = False
        self.pen = Pen(surface, self.app.theme, screen.frame.scale)
        if screen.frame.scale >= SMALLEST_SCALE:
            screen.draw(self.pen)
        pygame.display.flip()
        if (title := screen.title()) != self._title:
            self._title = title
            pygame.display.set_caption(title)


def run(app: App, draft: Draft, game: Game | None = None) -> None:
    """Show the start screen, or go straight into a game, until the window is closed."""
    open_window(DEFAULT_SIZE)
    try:
        app.now = time.monotonic()
        window, clock = Window(app, draft, game), pygame.time.Clock()
        while app.running:
            clock.tick(window.frame(pygame.event.get(), time.monotonic()))
    finally:
        pygame.display.quit()
