"""The list of challenges."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach.challenges import (
    Challenge,
    find,
    first_untaught,
    fresh,
    groups,
    ladder,
    next_fresh,
)
from gelfand.coach.lesson import is_finished
from gelfand.draw.window.inputs import ARROW_STEPS, Key
from gelfand.draw.window.layout import SPACER, Row, heading, paragraph
from gelfand.draw.window.widgets import Button, Chip, Label, Tile, Widget
from gelfand.match.match import Match
from gelfand.match.scene import Scene
from gelfand.notation import describe
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.pencil_tool import PencilTool
from gelfand.screens.parts.preview import folded
from gelfand.screens.play import Play
from gelfand.storage.games import newest_match
from gelfand.support.catalogue import Phrase, say

COLUMNS = 6


class Challenges(Screen):
    name = "challenge.name"

    def __init__(self, app: App, at: str | None = None) -> None:
        self.app = app
        names = [challenge.name for challenge in ladder()]
        if at is None:
            self.index = first_untaught() if is_finished(app.pupil.progress) else 0
        elif at in names:
            self.index = names.index(at)
        else:
            self.index = len(names)  # one past the ladder stands for the next fresh board
        self._moving_on = True
        self._looked_up = ""  # the challenge whose unfinished attempts are listed
        self._tool = PencilTool(app, self, app.pupil.pencil(self.challenge.game, is_challenge=True))
        super().__init__(self._tool)

    @property
    def challenge(self) -> Challenge:
        if self.index < len(ladder()):
            return ladder()[self.index]
        return fresh(next_fresh(self.app.pupil.progress))

    def update(self) -> None:
        board = self.challenge.game
        if board is not self._tool.pencil.game:
            self._tool.switch_to(self.app.pupil.pencil(board, is_challenge=True))
        if self.challenge.name != self._looked_up:
            self._look_up_attempts()

    def _look_up_attempts(self) -> None:
        challenge = self.challenge
        self._looked_up = challenge.name
        attempts = self.app.pupil.games.of_game(challenge.game, challenge.name)
        self._unfinished = newest_match(attempts)

    def shown(self) -> None:
        """On opening and after a game, move on to the next challenge that is still to be won."""
        self._look_up_attempts()
        if self._moving_on:
            self.focus = ""
            while self.index < len(ladder()) and self._is_done:
                self.index += 1
                self._look_up_attempts()
        self._moving_on = False
        self.update()

    @property
    def _is_done(self) -> bool:
        return self.challenge.name in self.app.pupil.progress.won and not self._unfinished

    def _choose(self, index: int) -> None:
        self.index = index

    def _play(self, seat: int) -> None:
        self.attempt(self.challenge.match(seat))

    def _continue(self) -> None:
        self._look_up_attempts()  # another window may have played on since
        if self._unfinished:
            self.attempt(self._unfinished)
        else:
            self.app.notices.tell(Phrase("start.nothing_saved"))

    def attempt(self, match: Match) -> None:
        if challenge := find(match.challenge):
            match.game = challenge.game  # the same game, which an old save may tell differently
        self._moving_on = True
        self._tool.pencil.put_down()
        self.app.screens.open(Play(self.app, match))

    def shortcuts(self) -> Iterator[str]:
        yield "cursor"
        if self.challenge.seat is None:
            yield "seat"

    def on_key(self, key: Key) -> bool:
        if key.char in ("1", "2") and self.challenge.seat is None and not key.again:
            self._play(int(key.char) - 1)
        elif key.name in ("left", "right"):
            self.index = max(0, min(self.index + ARROW_STEPS[key.name], len(ladder())))
        elif key.name in ("up", "down"):
            self._move_by_lines(-ARROW_STEPS[key.name])
        elif key.name == "enter" and self._must_choose_a_seat and not key.again:
            self.focus = "first"  # the seat is the person's to choose
        else:
            return False
        return True

    @property
    def _must_choose_a_seat(self) -> bool:
        return self.challenge.seat is None and not self._unfinished

    def _move_by_lines(self, steps: int) -> None:
        """Move down the list by that many lines, staying as near the same column as possible."""
        fresh_line = [len(ladder())]
        lines = [*groups().values(), fresh_line]
        line = next(i for i, indexes in enumerate(lines) if self.index in indexes)
        column = lines[line].index(self.index)
        target = lines[max(0, min(line + steps, len(lines) - 1))]
        self.index = target[min(column, len(target) - 1)]

    def scene(self) -> Scene:
        match = self._unfinished
        game = self.challenge.game
        scene = match.scene(match.ply) if match else Scene(game, game.start)
        return folded(self._tool.over(scene), unless=self._tool.pencil.in_hand)

    def chips(self) -> Iterator[Chip]:
        at_stake = self.app.pupil.medal_at_stake(self.challenge.name, self._tool.pencil)
        return self._tool.all_chips(say("challenge.cost") if at_stake else "")

    def rows(self) -> Iterator[Row]:
        challenge = self.challenge
        progress = self.app.pupil.progress
        yield heading(say(self.name))
        score = say("challenge.score", won=len(progress.won), medals=len(progress.medals))
        yield Row(34, Label(score, 14), gap=4)
        for group, indexes in groups().items():
            tiles = [self._tile(index, ladder()[index]) for index in indexes]
            name = Label(say(f"group.{group}"), 13)
            blanks = [Widget() for _ in range(COLUMNS - len(tiles))]
            tile_shares = [1] * COLUMNS
            yield Row(34, name, *tiles, *blanks, shares=(2.6, *tile_shares), gap=2, between=3)
        choose = partial(self._choose, len(ladder()))
        label = say("button.fresh", count=next_fresh(progress))
        yield Row(34, Button("fresh", choose, label, selected=self.index == len(ladder())), gap=14)
        title = challenge.own_title
        yield Row(28, Label(title, 20, "text", bold=True), gap=0)
        yield Row(34, Label(describe.summary(challenge.game), 14), gap=2)
        tip = self._tool.message or say(f"challenge.{challenge.topic}.tip")
        yield paragraph(tip, 4, "text", 15)
        yield SPACER
        if challenge.seat is None:
            first = Button("first", partial(self._play, 0))
            second = Button("second", partial(self._play, 1))
            yield Row(46, first, second)
        else:
            label = say("button.second" if challenge.seat else "button.first")
            play = partial(self._play, challenge.seat)
            yield Row(46, Button("play", play, label, primary=not self._unfinished))
        buttons = [Button("back", self.app.screens.back, key="escape")]
        if self._unfinished:
            buttons.append(Button("continue", self._continue, primary=True))
        yield Row(40, *buttons)

    def _tile(self, index: int, challenge: Challenge) -> Tile:
        progress = self.app.pupil.progress
        choose = partial(self._choose, index)
        tile = Tile(challenge.name, choose, str(index + 1), selected=index == self.index)
        tile.won = challenge.name in progress.won
        tile.medal = challenge.name in progress.medals
        return tile
