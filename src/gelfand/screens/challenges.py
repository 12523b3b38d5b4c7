"""The list of challenges."""

from collections.abc import Iterator
from functools import partial

from gelfand.board import Board
from gelfand.coach.challenges import Challenge, fresh, groups, ladder, next_fresh
from gelfand.game import describe
from gelfand.game.notes import Notes
from gelfand.game.scene import Scene
from gelfand.game.state import Game
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.pencil import Pencil
from gelfand.screens.play import Play
from gelfand.text.catalogue import say
from gelfand.view.inputs import ARROW_STEPS, Key
from gelfand.view.layout import SPRING, Row, heading, paragraph
from gelfand.view.widgets import Button, Chip, Label, Tile, Widget

COLUMNS = 6


class Challenges(Screen):
    name = "challenge.name"

    def __init__(self, app: App, at: str | None = None) -> None:
        self.app = app
        self.pencil = Pencil(app, self, self._page, self._take_help)
        super().__init__(self.pencil)
        names = [challenge.name for challenge in ladder()]
        # One past the ladder stands for the next fresh board.
        self.index = 0 if at is None else names.index(at) if at in names else len(names)
        self._moving_on = True

    @property
    def challenge(self) -> Challenge:
        if self.index < len(ladder()):
            return ladder()[self.index]
        return fresh(next_fresh(self.app.pupil.progress))

    def _page(self) -> tuple[Board, Notes]:
        return self.challenge.board, self.app.pupil.notes(self.challenge.board)

    def shown(self) -> None:
        """On opening and after a game, move on to the next challenge that is still to be won."""
        if not self._moving_on:
            return
        self._moving_on = False
        self.focus = ""
        while self.index < len(ladder()) and self.challenge.name in self.app.pupil.progress.won:
            self.index += 1

    def _play(self, seat: int) -> None:
        self.attempt(self.challenge.game(seat))

    def attempt(self, game: Game, saved_as: str | None = None) -> None:
        self._moving_on, self.pencil.in_hand = True, False
        self.app.screens.open(Play(self.app, game, saved_as))

    def _take_help(self) -> None:
        self.app.pupil.help_with(self.challenge.name).take()

    def on_key(self, key: Key) -> bool:
        if key.char in ("1", "2") and self.challenge.seat is None and not key.again:
            self._play(int(key.char) - 1)
        elif key.name in ("left", "right"):
            self.index = max(0, min(self.index + ARROW_STEPS[key.name], len(ladder())))
        elif key.name in ("up", "down"):
            lines = [*groups().values(), [len(ladder())]]
            line = next(i for i, indexes in enumerate(lines) if self.index in indexes)
            to = lines[max(0, min(line - ARROW_STEPS[key.name], len(lines) - 1))]
            self.index = to[min(lines[line].index(self.index), len(to) - 1)]
        elif key.name == "enter" and self.challenge.seat is None and not key.again:
            self.focus = "first"  # the seat is the person's to choose
        else:
            return False
        return True

    def scene(self) -> Scene:
        return self.pencil.over(Scene(self.challenge.board, self.challenge.board.start))

    def chips(self) -> Iterator[Chip]:
        return self.pencil.chips()

    def rows(self) -> Iterator[Row]:
        challenge, progress = self.challenge, self.app.pupil.progress
        yield heading(say(self.name))
        yield paragraph(
            say("challenge.score", won=len(progress.won), medals=len(progress.medals)), 1, size=14
        )
        for group, indexes in groups().items():
            tiles = [self._tile(index, ladder()[index]) for index in indexes]
            name, rest = (
                Label(say(f"group.{group}"), 13),
                [Widget() for _ in range(COLUMNS - len(tiles))],
            )
            yield Row(32, name, *tiles, *rest, shares=(2.6, *[1] * COLUMNS), gap=3, between=3)
        choose = partial(setattr, self, "index", len(ladder()))
        label = say("button.fresh", count=next_fresh(progress))
        yield Row(34, Button("fresh", choose, label, selected=self.index == len(ladder())), gap=14)
        title = say(f"challenge.{challenge.topic}.name")
        yield Row(28, Label(title, 20, "text", bold=True), gap=0)
        yield paragraph(describe.summary(challenge.board), 1, size=14)
        yield paragraph(
            self.pencil.message or say(f"challenge.{challenge.topic}.tip"), 4, "text", 15
        )
        yield SPRING
        if challenge.seat is None:
            first_seat, second_seat = partial(self._play, 0), partial(self._play, 1)
            yield Row(46, Button("first", first_seat), Button("second", second_seat))
        else:
            label = say("button.second" if challenge.seat else "button.first")
            yield Row(46, Button("play", partial(self._play, challenge.seat), label, primary=True))
        yield Row(40, Button("back", self.app.screens.back, key="escape"))

    def _tile(self, index: int, challenge: Challenge) -> Tile:
        progress, choose = self.app.pupil.progress, partial(setattr, self, "index", index)
        tile = Tile(challenge.name, choose, str(index + 1), selected=index == self.index)
        tile.won, tile.medal = challenge.name in progress.won, challenge.name in progress.medals
        return tile
