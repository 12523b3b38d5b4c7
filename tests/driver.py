"""Uses the window as a person would, through pygame's own events, on a clock that never sleeps."""

from contextlib import contextmanager
from random import Random

import pygame

from gelfand import Square
from gelfand.draw.tokens import LAYERS
from gelfand.draw.window.display import Display, open_window
from gelfand.draw.window.inputs import pending_events
from gelfand.draw.window.layout import DEFAULT_SIZE
from gelfand.draw.window.widgets import Button, Card, Field, Label, PlayerCard, Stepper
from gelfand.games.graph import Graph
from gelfand.match.session import Phase
from gelfand.match.setup.next_game import NextGame
from gelfand.screens.opening import OpenLesson, PlayGame, ResumeGame, WatchGame
from gelfand.screens.parts.app import App
from gelfand.screens.window import Window
from gelfand.storage.folder import usual_path
from gelfand.ui import run_frame

_, COUNTER = LAYERS["counter"][1]  # the colour by which a counter is found on the screen
_KEYS = {"enter": "RETURN", "left": "LEFT", "up": "UP", "right": "RIGHT", "down": "DOWN"}
_KEY_OF = {"-": "minus", " ": "space"}


def key_event(name, kind=pygame.KEYDOWN):
    """From a name such as "up", "7", "kp7", "h", "ctrl+z" or "shift+tab"."""
    *held, name = name.split("+")
    mod = sum(getattr(pygame, f"KMOD_L{each.upper()}") for each in held)
    name = _KEYS.get(name, name if len(name) == 1 else name.upper())
    scancode = getattr(pygame, f"KSCAN_{name.upper()}", 0)
    return pygame.event.Event(kind, key=getattr(pygame, f"K_{name}"), scancode=scancode, mod=mod)


def mouse_event(kind, pixel, down=False):
    return pygame.event.Event(kind, pos=pixel, button=1, buttons=(down, 0, 0))


class Driver:
    display = Display()  # one for all, like the window
    surface = object()  # of the window that `display` belongs to

    def __init__(
        self,
        match=None,
        size=DEFAULT_SIZE,
        seed=0,
        resume=False,
        lesson=None,
        watch=False,
        next_game=None,
        **options,
    ):
        if not pygame.display.get_init() or pygame.display.get_surface() is not Driver.surface:
            Driver.display = open_window(size)
        Driver.surface = pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.event.clear()
        self.now = 0.0
        self._draws = True
        app = App(Random(seed), usual_path(), **options)
        next_game = next_game or NextGame()
        opening = match and PlayGame(match)
        if watch:
            opening = WatchGame(match or next_game.match())
        elif resume:
            opening = ResumeGame()
        elif lesson is not None:
            opening = OpenLesson(lesson)
        self.open(app, next_game, opening)

    def open(self, app, home, opening):
        """Start the program, as `gelfand.ui.run` does."""
        self.app = app
        self.window = Window(app, self.display, home, opening)
        self.window._draw = self._draw_unless_skipped
        self.send()

    @property
    def screen(self):
        return self.app.screens.top

    @property
    def at(self):
        return type(self.screen).__name__

    @property
    def match(self):
        return self.screen.session.match

    @property
    def path(self):
        return " ".join(map(str, self.match.path[: self.match.ply + 1]))

    @property
    def scene(self):
        return self.screen.view.scene

    @property
    def title(self):
        return pygame.display.get_caption()[0]

    @property
    def words(self):
        """All that the panel says."""
        fields = {
            Label: "words",
            Card: "words",
            Field: "words",
            Button: "label",
            PlayerCard: "title",
            Stepper: "label",
        }
        return "\n".join(
            getattr(widget, field)
            for widget in self.screen.widgets
            for kind, field in fields.items()
            if isinstance(widget, kind)
        )

    @property
    def notice(self):
        return str(self.app.notices)

    def widget(self, name):
        return next((widget for widget in self.screen.widgets if widget.name == name), None)

    def send(self, *events, after=0.0):
        self.now += after
        for event in events:
            pygame.event.post(event)
        return self.run_frame(pending_events())

    def run_frame(self, events):
        return run_frame(self.window, events, self.now)

    @contextmanager
    def _drawing_only_the_end(self):
        """Skip the frames on the way, which nobody looks at, and which take half of the time."""
        drew = self._draws
        self._draws = False
        yield
        self._draws = drew
        if self.window._undrawn:
            self._draw_unless_skipped()

    def _draw_unless_skipped(self):
        if self._draws:
            self.draw()

    def wait(self, seconds):
        with self._drawing_only_the_end():
            for _ in range(round(seconds / 0.1)):
                self.send(after=0.1)

    def finish_work(self):
        """Let the window do all that it does between frames."""
        while self.send() == 0:
            pass

    def settle(self):
        """Wait until the game needs a person, or is over."""
        with self._drawing_only_the_end():
            for _ in range(5000):
                if getattr(self.screen.session, "phase", None) not in (
                    Phase.MOVING,
                    Phase.COMPUTER,
                ):
                    return
                self.send(after=0.5)
        raise AssertionError("the game never came back")

    def keys(self, names):
        with self._drawing_only_the_end():
            for name in names.split():
                self._strike(name, {"minus": "-", "space": " "}.get(name, name))

    def type(self, text):
        with self._drawing_only_the_end():
            for char in text:
                self._strike(_KEY_OF.get(char, char.lower() if char.isalnum() else "slash"), char)

    def _strike(self, name, char):
        """As SDL does, send the character too, but only while text input is on."""
        is_text = self.window.takes_text and len(char) == 1
        text = [pygame.event.Event(pygame.TEXTINPUT, text=char)] if is_text else []
        self.send(key_event(name), *text, key_event(name, pygame.KEYUP), after=0.01)

    def pixel(self, target):
        """The middle of a widget or a position, by name. For a position the map is unfolded."""
        if isinstance(target, str) and (widget := self.widget(target)):
            return widget.rect.center
        if self.scene.folded and self.widget("unfold"):
            self.click("unfold")
        return self.screen.view.map.centre(self.position(target))

    def position(self, name):
        if not isinstance(name, str):
            return name
        game = self.scene.game
        return game.by_name[name] if isinstance(game, Graph) else Square.parse(name)

    def click_at(self, pixel, after=0.41):
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        self.send(*(mouse_event(kind, pixel) for kind in kinds), after=after)

    def click(self, *targets, after=0.41):
        with self._drawing_only_the_end():
            for target in targets:
                self.click_at(self.pixel(target), after)

    def touch_pixel(self, leaves):
        """Where to click on the counters so as to leave those piles."""
        touches = self.screen.view.close_up.touches()
        return next(rect.center for rect, it in touches if it.leaves == leaves and not it.only_aims)

    def touch(self, leaves):
        self.settle()
        self.click_at(self.touch_pixel(leaves))

    def right_click(self, *targets):
        for pixel in map(self.pixel, targets):
            kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
            self.send(*(pygame.event.Event(kind, pos=pixel, button=3) for kind in kinds), after=0.1)

    def mark(self, stars="", crosses=""):
        """With the pencil in hand, by left clicks."""
        for button, squares in ("put_star", stars), ("put_cross", crosses):
            if squares:
                self.click(button, *(squares.split() if isinstance(squares, str) else squares))

    @property
    def marks(self):
        """The pencilled stars, and the crosses."""
        marks = self.scene.noted_stars, self.scene.noted_crosses
        return [" ".join(map(str, sorted(squares))) for squares in marks]

    def tabs_to(self, name):
        names = ["", *(widget.name for widget in self.screen.widgets if widget.enabled)]
        return "tab " * ((names.index(name) - names.index(self.screen.focus)) % len(names))

    @property
    def blue(self):
        [name] = [widget.name for widget in self.screen.widgets if widget.primary]
        return name

    @property
    def buttons(self):
        return [widget.name for widget in self.screen.widgets if isinstance(widget, Button)]

    def choose(self, opponent):
        """On the start screen."""
        while self.screen.preview.next_game.opponent != opponent:
            self.click("opponent")

    def open_unfinished(self, words):
        """On the start screen: open the unfinished thing whose line in the list has those words."""
        self.click("games")
        self.click(next(each.name for each in self.lines if words in each.label + each.caption))
        self.click("open")

    @property
    def lines(self):
        return [widget for widget in self.screen.widgets if widget.name.startswith("entry")]

    def hover(self, target):
        self.send(mouse_event(pygame.MOUSEMOTION, self.pixel(target)))

    def drag(self, *targets):
        first, *rest = map(self.pixel, targets)
        self.send(mouse_event(pygame.MOUSEBUTTONDOWN, first), after=0.41)
        self.send(*(mouse_event(pygame.MOUSEMOTION, pixel, down=True) for pixel in rest))
        self.send(mouse_event(pygame.MOUSEBUTTONUP, rest[-1]))

    def wheel(self, steps):
        self.send(pygame.event.Event(pygame.MOUSEWHEEL, x=0, y=steps))

    def drop(self, path):
        self.send(pygame.event.Event(pygame.DROPFILE, file=str(path)))

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.send()

    def play(self, squares):
        """Click each square when it is the person's turn."""
        with self._drawing_only_the_end():
            for square in squares.split() if isinstance(squares, str) else squares:
                self.settle()
                self.click(square)
            self.settle()

    def play_out(self, choose=None):
        """Finish the game, by default with the best moves."""
        with self._drawing_only_the_end():
            self.settle()
            while self.screen.session and self.screen.session.phase is Phase.PERSON:
                move = (choose or self.match.analysis.solution.best_move)(self.match.position)
                self.play([move])

    def draw_only_when_asked(self):
        """Skip the frames that nobody looks at, which is half of a test's time."""
        self._draws = False

    def draw(self):
        Window._draw(self.window)

    def screenshot(self, path):
        pygame.image.save(pygame.display.get_surface(), str(path))
