"""This module opens the window and runs its loop.

Each frame hands the input to the screen on top, lets whoever is to move take their turn, and
redraws if anything changed. Nothing here waits, so the window always answers.
"""

import gc
import time
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from random import Random
from typing import NamedTuple

import pygame

from gelfand.coach.lesson import first_step_of
from gelfand.draw.window.display import Display, open_window
from gelfand.draw.window.inputs import (
    Click,
    Drop,
    Input,
    InputReader,
    Key,
    RightClick,
    pending_events,
)
from gelfand.draw.window.layout import PANEL_WIDTH, Frame
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.widgets import draw_notice
from gelfand.game import Rules
from gelfand.match.match import CLASSIC_SEATS, Match
from gelfand.match.session import Phase, Session
from gelfand.match.setup.next_game import NextGame
from gelfand.screens.challenges import Challenges
from gelfand.screens.game_page import GamePage, page_for
from gelfand.screens.keys import KeyList
from gelfand.screens.lesson import Lesson
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop
from gelfand.screens.parts.navigation import Menus
from gelfand.screens.parts.router import Router
from gelfand.screens.parts.window_size import WindowSize
from gelfand.screens.play import Play
from gelfand.screens.shelf import Shelf
from gelfand.screens.start import Start
from gelfand.screens.waiting import open_once_solved
from gelfand.screens.watch import Watch
from gelfand.support.catalogue import Phrase

COM_PAUSE_SECONDS = 0.45  # so that its move can be followed
RESTING_RATE = 15  # frames a second
WAKEFUL_RATE = 30
ANIMATED_RATE = 60
WAKEFUL_SECONDS = 2  # after anything has changed
SMALLEST_SCALE = 0.05  # below this nothing could be made out, so nothing is drawn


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


class Opening(NamedTuple):
    """An opening says what to open over the start screen, if anything."""

    match: Match | None = None
    resume: bool = False
    lesson: int | None = None  # a chapter, or 0 for where it was left
    watch: bool = False
    page: bool = False  # whether the page of the match's game goes under it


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
                clock.tick(window.frame(pending_events(), time.monotonic() - began))
        finally:
            gc.unfreeze()
            window.close()


class Window:
    """The window passes input to the top screen and draws it, one frame at a time."""

    def __init__(
        self, app: App, display: Display, home: NextGame | Rules, opening: Opening
    ) -> None:
        self.app = app
        self.running = True
        self.pen: Pen | None = None  # what drew the last frame
        self.takes_text = False  # whether SDL's text input is on
        self._reader = InputReader()
        self._display = display
        self._window_size = WindowSize(app, display)
        self._undrawn = True  # whether anything has been arranged since the last frame
        self._whole = True  # whether more than the stage has to be drawn again
        self._stage_moved = False  # whether anything on the stage moved since it was arranged
        self._drawn_at = 0.0
        self._start: Start | GamePage
        if isinstance(home, NextGame):
            self._start = Start(app, home)
            menus = Menus(
                partial(Challenges, app), partial(Shelf, app, home), partial(page_for, app)
            )
            app.screens.begin(self._start, menus)
        else:
            seats = opening.match.seats if opening.match else CLASSIC_SEATS
            self._start = GamePage(app, home, seats)
            app.screens.begin(self._start)
        if opening.page and opening.match:
            app.screens.to_page(opening.match.game, opening.match.seats)
        if opening.watch:
            game = opening.match.game if opening.match else self._start.scene().game
            open_once_solved(app, Watch, game)
        elif opening.page and opening.match:
            app.screens.open(Play(app, opening.match, from_a_page=True))
        elif opening.match:
            self._start.open_game(opening.match)
        elif opening.resume:
            self._start.resume()
        elif opening.lesson is not None:
            app.screens.open(Lesson(app, first_step_of(opening.lesson) if opening.lesson else None))
        self._router = Router(app)

    def frame(self, events: Iterable[pygame.event.Event], now: float) -> int:
        """Run one frame, and return the frame rate that is wanted next, or 0 for no limit."""
        app = self.app
        events = list(events)
        app.now = now
        if any(event.type == pygame.WINDOWEXPOSED for event in events):
            app.needs_layout = True
        self._window_size.follow(events)
        self._reader.density = self._display.density
        for got in self._reader.read(events, now):
            self._arrange()  # input must meet the screen as the input before it left it
            self._handle(got)
            self._advance()
        self._advance()
        app.store_what_is_due()
        self._arrange()
        self._switch_text_input()
        if self._undrawn:
            self._draw()
        if app.settings.sound:
            app.speaker.open()
        for part in app.screens.top.parts:
            if part.next_slice():
                if part.analysis and not part.analysis.busy:
                    app.redraw()
                return 0
        if app.screens.top.session and app.screens.top.session.animating:
            return ANIMATED_RATE
        return WAKEFUL_RATE if now - self._drawn_at < WAKEFUL_SECONDS else RESTING_RATE

    def close(self) -> None:
        self.app.screens.close_all()
        self._window_size.remember()
        self.app.store_everything()

    def _handle(self, got: Input) -> None:
        """Handle the few inputs that mean the same on every screen, and route the others."""
        app = self.app
        screen = self.app.screens.top
        match got:
            case Key("quit"):
                self.running = False
            case Key() | Click() | RightClick() if app.follow_a_reset():
                pass  # it was meant for a screen that has now gone
            case Key() if got.text and self._router.field:  # so no letter is a shortcut
                if not self.takes_text:  # or else its text follows, as an input of its own
                    self._router.handle(got)
            case Key("help", again=False) if isinstance(screen, KeyList):
                app.screens.back()
            case Key("help", again=False):
                app.screens.open(KeyList(app))
            case Key("fullscreen", again=False):
                app.toggle_fullscreen()
            case Key("windowed", again=False):
                app.profile.change(fullscreen=False)
            case Key("mute", again=False):
                app.toggle_sound()
                state = Phrase("settings.on" if app.settings.sound else "settings.off")
                app.notices.tell(Phrase("settings.sound", state=state))
            case Drop(""):
                app.notices.tell(Phrase("error.drop_name"))
            case Drop(path):
                while isinstance(app.screens.top.parts[0], Backdrop):
                    app.screens.back()
                if not app.screens.top.offer(lambda part: part.on_drop(path)):
                    self._start.open_dropped_file(path)
            case _:
                self._router.handle(got)

    def _switch_text_input(self) -> None:
        """Turn text input on only for the field, since an input method swallows letter keys."""
        field = self._router.field
        if field and not self.takes_text:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect(field.rect)
        elif self.takes_text and not field:
            pygame.key.stop_text_input()
        self.takes_text = field is not None

    def _advance(self) -> None:
        if session := self.app.screens.top.session:
            play(session, self.app.rng)
            if session.animating:
                self._stage_moved = True
        for part in self.app.screens.top.parts:
            part.update()
        if self._router.screen is not self.app.screens.top:
            self._router.let_go()
            self._router = Router(self.app)

    def _arrange(self) -> None:
        app = self.app
        screen = self.app.screens.top
        if app.needs_layout:
            self._whole = True
            screen.arrange(Frame.of(self._window_size.pixels))
        elif self._stage_moved:
            screen.view.arrange(screen.scene(), screen.frame.stage, screen.frame.scale)
        if app.needs_layout or self._stage_moved:
            self._undrawn = True
        app.needs_layout = False
        self._stage_moved = False
        self._reader.scale = screen.frame.scale

    def _draw(self) -> None:
        screen = self.app.screens.top
        surface = self._display.surface
        part = None if self._whole else screen.view.damage(screen.frame.scale)
        self._undrawn = False
        self._whole = False
        self._drawn_at = self.app.now
        self.pen = Pen(surface, self.app.theme, screen.frame.scale)
        if screen.frame.scale >= SMALLEST_SCALE:
            surface.set_clip(part)
            screen.draw(self.pen)
            if notices := str(self.app.notices):
                column = screen.frame.panel.copy()
                column.width = self.pen.px(PANEL_WIDTH)
                draw_notice(self.pen, notices, column, screen.focused)
            surface.set_clip(None)
        self._display.set_title(screen.title())
        self._display.show(part)
