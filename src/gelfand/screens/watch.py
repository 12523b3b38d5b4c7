"""Watch it solve shows backward induction step by step, in type big enough for a class."""

import textwrap
from collections.abc import Iterator
from functools import lru_cache, partial

from gelfand.coach.idea_steps import steps_for
from gelfand.coach.walkthrough import Walkthrough
from gelfand.draw.window.inputs import PAGE_STEPS, Key
from gelfand.draw.window.layout import SPACER, Row, heading, paragraph
from gelfand.draw.window.widgets import Button, Stepper
from gelfand.game import Position, Rules
from gelfand.match.match import Match, against
from gelfand.match.scene import Scene
from gelfand.notation import describe
from gelfand.notation.choose import tell
from gelfand.screens.lesson import open_idea
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.screens.play import Play
from gelfand.screens.rules import rules_link
from gelfand.support.catalogue import Phrase, say

SPEEDS = 0.5, 1, 2, 4, 10, 50, 250, 1000
SECONDS_A_POSITION = 2  # at 1×, which is time to read the reason
TOO_FAST_TO_FOLLOW = 50
LONGEST_RULES = 420  # characters above the map. A link leads to the rest


class Watch(Screen):
    name = "watch.name"

    def __init__(self, app: App, game: Rules) -> None:
        super().__init__()
        self.app = app
        self.walk = Walkthrough(game)
        self._rules = describe.rules(game)
        # Each position has two beats: an even one for its question, and an odd one for its answer.
        self._beat = 0 if self.asks else 1
        self._last = 2 * len(self.walk.order) + 1
        self._page = lru_cache(maxsize=1)(self._make_page)  # asked for several times a frame
        self.playing = False
        self._speed = SPEEDS.index(1)

    @property
    def asks(self) -> bool:
        """Whether the class is asked about each position before its answer is shown."""
        return self.app.settings.ask_first

    def shown(self) -> None:
        self._stepped_at = self.app.now

    def update(self) -> None:
        if not self.playing:
            return
        interval = SECONDS_A_POSITION / SPEEDS[self._speed]
        steps = int((self.app.now - self._stepped_at) / interval)
        if steps:
            self._stepped_at += steps * interval
            self._step(steps)
            self.playing = self._beat < self._last
            self.app.redraw()

    def _go_to(self, beat: int) -> None:
        beat = max(0, min(beat, self._last))
        if not self.asks and beat % 2 == 0:
            beat += 1  # skip the question
        self._beat = beat
        self.playing = False

    def _step(self, steps: int) -> None:
        self._go_to(self._beat + steps * (1 if self.asks else 2))

    def _toggle(self) -> None:
        playing = self.playing
        self._go_to(0 if self._beat == self._last else self._beat)
        self.playing = not playing
        self.shown()

    def _toggle_asking(self) -> None:
        self.app.profile.change(ask_first=not self.asks)
        self._go_to(self._beat // 2 * 2)

    def _change_speed(self, steps: int) -> None:
        self._speed = max(0, min(self._speed + steps, len(SPEEDS) - 1))
        self.shown()

    def _play(self) -> None:
        seats = against("tricky", self.walk.analysis.winning_seat)
        self.app.screens.open(Play(self.app, Match(self.walk.game, seats)))

    def on_click(self, position: Position) -> None:
        if position not in self.view.scene.walls:
            self._go_to(2 * self.walk.order.index(position))

    def shortcuts(self) -> Iterator[str]:
        yield from ("step", "speed", "restart")

    def on_key(self, key: Key) -> None:
        if key.name in PAGE_STEPS:
            self._step(PAGE_STEPS[key.name])
        elif key.name in ("up", "more", "down", "less"):
            self._change_speed(1 if key.name in ("up", "more") else -1)
        elif key.name in ("home", "restart", "end"):
            self._go_to(self._last if key.name == "end" else 0)

    def _make_page(self, beat: int) -> tuple[Phrase, Scene]:
        index, told = divmod(beat, 2)
        if told:
            return self.walk.answer(index)
        return self.walk.question(index)

    def scene(self) -> Scene:
        _, scene = self._page(self._beat)
        scene = scene._replace(banner=textwrap.shorten(self._rules, LONGEST_RULES, placeholder="…"))
        racing = self.playing and SPEEDS[self._speed] >= TOO_FAST_TO_FOLLOW
        return scene._replace(follow=None) if racing or self._beat == self._last else scene

    def rows(self) -> Iterator[Row]:
        beat = self._beat
        first = 0 if self.asks else 1
        last = self._last
        words, _ = self._page(beat)
        yield heading(say(self.name))
        game = self.walk.game
        total = len(self.walk.order)
        count = tell(game, "watch.count", count=min(beat // 2 + 1, total), total=total)
        yield paragraph(count, 1, size=18)
        if beat == last:  # the last words are longer, and need the legend's room
            yield paragraph(str(words), 7, "text", 24)
        else:
            yield paragraph(str(words), 5, "text", 24)
            yield paragraph(tell(game, "watch.legend"), 4, size=20)
        yield SPACER
        if len(self._rules) > LONGEST_RULES:
            yield Row(22, rules_link(self.app, game))
        if beat == last:  # clear of Next, so that one click too many does nothing
            seat = say("button.second" if self.walk.analysis.winning_seat else "button.first")
            buttons = [Button("play_it", self._play, caption=seat)]
            if steps_for(game):
                buttons.append(Button("idea", partial(open_idea, self.app, game)))
            buttons[-1].primary = True
            yield Row(52, *buttons)
        previous = Button("previous", partial(self._step, -1), enabled=beat > first, repeats=True)
        forward = Button("forward", partial(self._step, 1), repeats=True)
        forward.enabled = forward.primary = beat < last
        yield Row(52, previous, forward)
        yield Row(40, Button("ask", self._toggle_asking, selected=self.asks))
        label = say("button.pause" if self.playing else "button.run")
        speed = Stepper("speed", f"{SPEEDS[self._speed]}×", self._change_speed)
        yield Row(40, Button("pause", self._toggle, label, key="space"), speed)
        yield Row(40, Button("back", self.app.screens.back, key="escape"))
