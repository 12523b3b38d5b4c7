"""Random clicks, keys, drops and resizes, with a check on the game after every frame."""

from itertools import pairwise
from pathlib import Path
from random import Random

import pygame

from driver import Driver, key_event, mouse_event

KEYS = (
    "left up right down " * 6
    + "enter space tab " * 3
    + "shift+tab escape backspace home end u ctrl+z ctrl+y h h s r m p x f1 minus "
    + "kp_plus pagedown pageup 0 1 2 3 4 5 kp7 kp8 kp9"
).split()
SIZES = [(1, 1), (30, 900), (700, 20), (400, 700), (640, 480), (640, 480), (800, 520), (800, 520)]
FILES = {
    "good.txt": ".#..\n....\n..#.\n....",
    "shut.txt": "##.\n.#.",
    "bad.txt": "..\n.x",
    "empty.txt": "",
}


class Monkey:
    def __init__(self, seed, **options):
        self.rng, self.ui = Random(seed), Driver(size=(640, 480), seed=seed, **options)
        self.sent, self.visited, self.button_down = 0, set(), False
        for name, text in FILES.items():
            Path(name).write_text(text)

    def run(self, events):
        goal = self.sent + events
        while self.sent < goal:
            batch = [event for _ in range(self.rng.randint(1, 4)) for event in self._gesture()]
            self.ui.send(*batch, after=self.rng.choice([0, 0.02, 0.3, 0.5, 0.5, 2]))
            self.sent += len(batch)
            self._follow_the_button(batch)
            self._check()

    def _gesture(self):
        rng, roll = self.rng, self.rng.random()
        if roll < 0.45:
            name = rng.choice(KEYS)
            return [key_event(name), key_event(name, pygame.KEYUP)][: rng.choice([1, 2, 2, 2])]
        if roll < 0.8:
            pixel = self._pixel()
            kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
            return [mouse_event(kind, pixel) for kind in kinds][: rng.choice([1, 2, 2, 2])]
        if roll < 0.84:
            return [pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=self._pixel(), button=3)]
        if roll < 0.86:
            outside = mouse_event(pygame.MOUSEBUTTONUP, (-40, rng.randint(-900, 900)))
            return [rng.choice([outside, pygame.event.Event(pygame.WINDOWFOCUSLOST)])]
        if roll < 0.95:
            return [mouse_event(pygame.MOUSEMOTION, self._pixel(), down=rng.random() < 0.5)]
        if roll < 0.99:
            return [pygame.event.Event(pygame.MOUSEWHEEL, x=0, y=rng.choice([-3, -1, 1, 1, 9]))]
        if roll < 0.994:
            return [pygame.event.Event(pygame.DROPFILE, file=rng.choice([*FILES, "gone", ".", ""]))]
        pygame.display.set_mode(rng.choice(SIZES), pygame.RESIZABLE)
        return [pygame.event.Event(pygame.WINDOWEXPOSED)]

    def _pixel(self):
        rng, ui, roll = self.rng, self.ui, self.rng.random()
        if roll < 0.5:
            rect = rng.choice([widget for widget in ui.screen.widgets if widget.enabled]).rect
            return rng.randint(rect.left, rect.right), rng.randint(rect.top, rect.bottom)
        view = ui.screen.view
        targets = [rect.center for rect, _ in view.close_up.touches()]
        if not ui.scene.folded:
            if roll < 0.6 and ui.scene.piece and view.map.holds(ui.scene.piece):
                return ui.pixel(ui.scene.piece)
            targets += map(ui.pixel, filter(view.map.holds, ui.scene.reach))
        if roll < 0.8 and targets:
            return rng.choice(targets)
        return rng.randint(-5, 700), rng.randint(-5, 500)

    def _follow_the_button(self, events):
        for event in events:
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == 1:
                self.button_down = event.type == pygame.MOUSEBUTTONDOWN
            elif event.type == pygame.MOUSEMOTION:
                self.button_down &= bool(event.buttons[0])
            elif event.type == pygame.WINDOWFOCUSLOST:
                self.button_down = False

    def _check(self):
        ui = self.ui
        self.visited.add(ui.at)
        assert ui.window.running
        for (
            screen
        ) in ui.app.screens._stack:  # no drag outlives its button, nor its screen's turn on top
            if not self.button_down or screen is not ui.screen:
                drags = (
                    getattr(part, n, None)
                    for part in screen.parts
                    for n in ("_carrying", "_stroke")
                )
                assert not any(drags)
        assert self.button_down or not ui.scene.carried
        assert not any(notice.key.startswith("storage.") for notice in ui.app.notices.shown)
        if match := ui.screen.session and ui.match:
            assert match.path[0] == match.game.start
            assert all(
                after in match.game.played_moves(before) for before, after in pairwise(match.path)
            )
            assert 0 <= match.ply < len(match.path)
        if min(pygame.display.get_window_size()) >= 400:
            assert ui.window.pen.cut == [], (ui.at, ui.window.pen.cut)

    def check_for_a_dead_end(self):
        """From anywhere, Esc leads to the start screen, and Enter there to the classic game."""
        ui = self.ui
        for _ in range(len(ui.app.screens._stack) * 3):
            ui.keys("escape")
        ui.keys("enter")
        ui.settle()
        assert (ui.at, ui.path, ui.match.game.files) == ("Play", "a1 b2", 8)
        ui.keys("escape")
