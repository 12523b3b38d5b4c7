"""The part of a screen that turns its pages, by a stepper or by a clicker's keys."""

from collections.abc import Iterator

from gelfand.draw.window.inputs import PAGE_STEPS, Key
from gelfand.draw.window.layout import Row
from gelfand.draw.window.widgets import LongStepper, Stepper
from gelfand.screens.parts.base import Part


class Pages(Part):
    def __init__(self, count: int) -> None:
        self.count = count
        self.index = 0

    def turn(self, pages: int) -> None:
        self.index = max(0, min(self.index + pages, self.count - 1))

    def shortcuts(self) -> Iterator[str]:
        if self.count > 1:
            yield "step"

    def on_key(self, key: Key) -> None:
        self.turn(PAGE_STEPS.get(key.name, 0))

    def rows(self) -> Iterator[Row]:
        if self.count > 20:
            yield Row(32, LongStepper("page", str(self.index + 1), self.turn))
        elif self.count > 1:
            yield Row(32, Stepper("page", f"{self.index + 1} / {self.count}", self.turn))
