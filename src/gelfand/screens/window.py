"""The window, which passes input to the top screen and draws it."""

from collections.abc import Iterator

import pygame

from gelfand.draw.window.display import Display
from gelfand.draw.window.inputs import Click, Drop, Input, InputReader, Key, RightClick
from gelfand.draw.window.layout import PANEL_WIDTH, Frame
from gelfand.draw.window.pen import Pen
from gelfand.draw.window.widgets import draw_notice
from gelfand.game import Rules
from gelfand.match.setup.next_game import NextGame
from gelfand.screens.keys import KeyList
from gelfand.screens.opening import Opening, open_first_screens
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Backdrop
from gelfand.screens.parts.router import Router
from gelfand.screens.parts.window_size import WindowSize
from gelfand.support.catalogue import Phrase

RESTING_RATE = 15  # frames a second
WAKEFUL_RATE = 30
ANIMATED_RATE = 60
WAKEFUL_SECONDS = 2  # after anything has changed
SMALLEST_SCALE = 0.05  # below this nothing could be made out, so nothing is drawn


class Window:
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
        self._start = open_first_screens(app, home, opening)
        self._router = Router(app)

    def inputs(self, events: list[pygame.event.Event], now: float) -> Iterator[Input]:
        """Begin a frame, and yield the inputs that the events amount to."""
        app = self.app
        app.now = now
        if any(event.type == pygame.WINDOWEXPOSED for event in events):
            app.needs_layout = True
        self._window_size.follow(events)
        self._reader.density = self._display.density
        for got in self._reader.read(events, now):
            self._arrange()  # input must meet the screen as the input before it left it
            yield got

    def finish_frame(self) -> int:
        """Draw what has changed, do a slice of slow work, and return the frame rate wanted next."""
        app = self.app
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
        return WAKEFUL_RATE if app.now - self._drawn_at < WAKEFUL_SECONDS else RESTING_RATE

    def close(self) -> None:
        self._window_size.remember()
        self.app.store_everything()

    def handle(self, got: Input) -> None:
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
                while any(isinstance(part, Backdrop) for part in app.screens.top.parts):
                    app.screens.back()
                if not app.screens.top.offer(lambda part: part.on_drop(path)):
                    self._start.open_dropped_file(path)
            case _:
                self._router.handle(got)

    def _switch_text_input(self) -> None:
        """Turn text input on only for the field, since an input method swallows letter keys."""
        field = self._router.field
        if field and not self.takes_text:
            pygame.key.set_text_input_rect(field.rect)  # which SDL wants first
            pygame.key.start_text_input()
        elif self.takes_text and not field:
            pygame.key.stop_text_input()
        self.takes_text = field is not None

    def update(self) -> None:
        """Let the top screen catch up with the clock and the game."""
        session = self.app.screens.top.session
        if session and session.animating:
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
