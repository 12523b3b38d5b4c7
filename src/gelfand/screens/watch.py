"""Watch it solve: backward induction spreading from the goal, in type big enough for a class."""

from collections.abc import Iterator
from functools import partial

from gelfand import Board, Square
from gelfand.coach.walkthrough import Walkthrough
from gelfand.game.scene import Arrow, Ink, Scene
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.text.catalogue import say
from gelfand.view.inputs import Key
from gelfand.view.layout import SPRING, Row, caption, heading, paragraph
from gelfand.view.widgets import Button, Stepper

SPEEDS = 0.5, 1, 2, 4, 10, 50, 250, 1000
SECONDS_A_SQUARE = 2  # at 1×, which is time to read the reason
TOO_FAST_TO_FOLLOW = 50


class Watch(Screen):
    name = "watch.name"

    def __init__(self, app: App, board: Board) -> None:
        super().__init__()
        self.app = app
        self.walk = Walkthrough(board)
        self.index, self._last = 0, len(self.walk.order) - 1
        self.playing = True
        self._speed = SPEEDS.index(1)
        self.shown()

    def shown(self) -> None:
        self._stepped_at = self.app.now

    def update(self) -> None:
        interval = SECONDS_A_SQUARE / SPEEDS[self._speed]
        if self.playing and (steps := int((self.app.now - self._stepped_at) / interval)):
            self._stepped_at += steps * interval
            self.index = min(self._last, self.index + steps)
            self.playing = self.index < self._last
            self.app.stale = True

    def _go_to(self, index: int) -> None:
        self.index, self.playing = max(0, min(index, self._last)), False

    def _toggle(self) -> None:
        self.playing = not self.playing
        self.index = 0 if self.index == self._last else self.index
        self.shown()

    def _change_speed(self, steps: int) -> None:
        self._speed = max(0, min(self._speed + steps, len(SPEEDS) - 1))
        self.shown()

    def on_click(self, square: Square) -> None:
        if not self.walk.board.is_wall(square):
            self._go_to(self.walk.order.index(square))

    def on_key(self, key: Key) -> bool:
        match key.name:
            case "up" | "more" | "down" | "less":
                self._change_speed(1 if key.name in ("up", "more") else -1)
            case "home" | "restart" | "end":
                self._go_to(self._last if key.name == "end" else 0)
            case "enter" if not key.again:
                self._toggle()
            case _:
                return False
        return True

    def scene(self) -> Scene:
        step = self.walk.step(self.index)
        stars, crosses = self.walk.marks(self.index)
        ink: Ink = "cross" if step.safe else "star"  # the colour of what it points at
        racing = self.playing and SPEEDS[self._speed] >= TOO_FAST_TO_FOLLOW
        return Scene(
            self.walk.board,
            arrows=[Arrow(step.square, decider, ink) for decider in step.deciders],
            stars=stars,
            crosses=crosses,
            cursor=step.square,
            follow=None if racing or self.index == self._last else step.square,
        )

    def rows(self) -> Iterator[Row]:
        index, last = self.index, self._last
        yield heading(say(self.name))
        yield paragraph(say("watch.count", count=index + 1, total=last + 1), 1, size=18)
        yield paragraph(str(self.walk.step(index).reason), 5, "text", 24)
        if index == last:
            yield paragraph(str(self.walk.conclusion()), 4, "text", 20)
        else:
            yield paragraph(say("watch.legend"), 4, size=20)
        yield SPRING
        label = say("button.pause" if self.playing else "button.run")
        toggle = Button("pause", self._toggle, label, key="space", primary=True)
        earlier, later = partial(self._go_to, index - 1), partial(self._go_to, index + 1)
        yield Row(
            48,
            Button("previous", earlier, "←", key="left", enabled=index > 0, repeats=True, size=22),
            toggle,
            Button("forward", later, "→", key="right", enabled=index < last, repeats=True, size=22),
            shares=(1, 2, 1),
        )
        yield caption(say("watch.speed"), "")
        speed = Stepper("speed", f"{SPEEDS[self._speed]}×", self._change_speed)
        yield Row(42, speed, Button("back", self.app.back, key="escape"))
