"""The list of challenges, and a game that counts as one."""

from collections.abc import Iterator
from functools import partial

from gelfand import describe
from gelfand.board import Square
from gelfand.coach.challenges import Challenge, find, fresh, ladder, next_fresh
from gelfand.coach.progress import Progress
from gelfand.game import Game
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.play import Play
from gelfand.view.board import Scene
from gelfand.view.inputs import Key
from gelfand.view.layout import SPRING, Row, heading, paragraph
from gelfand.view.widgets import Button, Label, Tile
from gelfand.words import say

COLUMNS = 6


class Challenges(Screen):
    name = "challenge.name"

    def __init__(self, app: App, at: str | None = None) -> None:
        super().__init__(app)
        names = [challenge.name for challenge in ladder()]
        # One past the ladder stands for the next fresh board.
        self.index = 0 if at is None else names.index(at) if at in names else len(names)
        self._moving_on = True

    @property
    def challenge(self) -> Challenge:
        if self.index < len(ladder()):
            return ladder()[self.index]
        return fresh(next_fresh(self.app.progress))

    def shown(self) -> None:
        """On opening and after a game, move on to the next challenge that is still to be won."""
        if not self._moving_on:
            return
        self._moving_on = False
        self.focus = ""
        while self.index < len(ladder()) and self.challenge.name in self.app.progress.won:
            self.index += 1

    def _play(self, seat: int) -> None:
        self.attempt(self.challenge.game(seat))

    def attempt(self, game: Game, saved_as: str | None = None) -> None:
        self._moving_on = True
        self.app.open(ChallengeGame(self.app, game, saved_as))

    def on_key(self, key: Key) -> bool:
        steps = {"left": -1, "right": 1, "up": -COLUMNS, "down": COLUMNS}
        if key.char in ("1", "2") and self.challenge.seat is None and not key.again:
            self._play(int(key.char) - 1)
        elif key.name in steps:
            self.index = max(0, min(self.index + steps[key.name], len(ladder())))
        elif key.name == "enter" and self.challenge.seat is None and not key.again:
            self.focus = "first"  # the seat is the person's to choose
        else:
            return False
        return True

    def scene(self) -> Scene:
        return Scene(self.challenge.board, self.challenge.board.start)

    def rows(self) -> Iterator[Row]:
        challenge, progress = self.challenge, self.app.progress
        yield heading(say(self.name))
        yield paragraph(
            say("challenge.score", won=len(progress.won), medals=len(progress.medals)), 1, size=14
        )
        tiles = [self._tile(i, each) for i, each in enumerate(ladder())]
        for first in range(0, len(tiles), COLUMNS):
            yield Row(42, *tiles[first : first + COLUMNS], gap=7)
        choose = partial(setattr, self, "index", len(ladder()))
        label = say("button.fresh", count=next_fresh(progress))
        yield Row(38, Button("fresh", choose, label, selected=self.index == len(ladder())), gap=14)
        title = say(f"challenge.{challenge.topic}.name")
        yield Row(28, Label(title, 20, "text", bold=True), gap=0)
        yield paragraph(describe.summary(challenge.board), 1, size=14)
        yield paragraph(say(f"challenge.{challenge.topic}.tip"), 4, "text")
        yield SPRING
        if challenge.seat is None:
            first_seat, second_seat = partial(self._play, 0), partial(self._play, 1)
            yield Row(46, Button("first", first_seat), Button("second", second_seat))
        else:
            label = say("button.second" if challenge.seat else "button.first")
            yield Row(46, Button("play", partial(self._play, challenge.seat), label, primary=True))
        yield Row(40, Button("back", self.app.back, key="escape"))

    def _tile(self, index: int, challenge: Challenge) -> Tile:
        progress, choose = self.app.progress, partial(setattr, self, "index", index)
        tile = Tile(challenge.name, choose, str(index + 1), selected=index == self.index)
        tile.won, tile.medal = challenge.name in progress.won, challenge.name in progress.medals
        return tile


class ChallengeGame(Play):
    _medal = False  # settled by the winning move: looking at the answers afterwards is free

    def move(self, target: Square) -> None:
        super().move(target)
        game = self.game
        if game.over and not game.lost_to_com:
            self._medal = not game.helped
            won = frozenset([game.challenge])
            self.app.profile.achieve(Progress(won=won, medals=won if self._medal else frozenset()))

    def leave(self) -> None:
        self.app.back()

    @property
    def can_swap(self) -> bool:
        challenge = find(self.game.challenge)
        return challenge is not None and challenge.seat is None

    def list_caption(self) -> str:
        names, game = [challenge.name for challenge in ladder()], self.game
        if game.challenge in names:
            which = say("challenge.numbered", count=names.index(game.challenge) + 1)
        else:
            which = say("challenge.fresh.name")
        if game.over:
            return which
        return f"{which} · {say('challenge.no_medal' if game.helped else 'challenge.medal_open')}"

    def ending(self) -> str:
        if self.game.lost_to_com:
            return super().ending()
        award = say("challenge.medal" if self._medal else "challenge.helped")
        return f"{describe.ending(self.game)} {award}"

    def end_rows(self) -> Iterator[Row]:
        if self.game.lost_to_com:
            yield from super().end_rows()
        else:
            yield Row(46, Button("onward", self.leave, primary=True))
