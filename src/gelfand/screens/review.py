"""A finished game, move by move: who held the win, and where it was thrown away."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach import review
from gelfand.coach.hints import with_safe_squares
from gelfand.coach.verdict import Verdict, judge
from gelfand.game import announce
from gelfand.game.scene import Scene
from gelfand.game.session import Session
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.text.catalogue import say
from gelfand.view.inputs import PAGE_STEPS, Key
from gelfand.view.layout import Row, caption, heading, paragraph
from gelfand.view.movelist import MoveList
from gelfand.view.widgets import Button, Chip
from gelfand.words.telling import tell


class Review(Screen):
    name = "review.name"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__()
        self.app = app
        self._session = session
        self.game = session.game
        self._mistakes = review.mistakes(self.game)
        self._own = review.own_mistakes(self.game)
        self._verdict = judge(self.game, session.pencil) if self.game.lost_to_com else None
        self.ply = self._verdict.ply if self._verdict else min(self._own, default=0)
        self._safe = False
        self._moves = MoveList(self._go_to)

    def _go_to(self, ply: int) -> None:
        self.ply = max(0, min(ply, self.game.ply))

    def _retry(self) -> None:
        self.app.screens.back()
        nearest = min(self._own, key=lambda mistake: abs(mistake - self.ply))
        self._session.retry(nearest - 1)

    def _toggle_safe(self) -> None:
        self._safe = not self._safe

    @property
    def _verdict_here(self) -> Verdict | None:
        return self._verdict if self._verdict and self._verdict.ply == self.ply else None

    def shortcuts(self) -> Iterator[str]:
        yield "step"

    def on_key(self, key: Key) -> None:
        steps = PAGE_STEPS | {"up": -1, "down": 1, "home": -self.ply, "end": self.game.ply}
        self._go_to(self.ply + steps.get(key.name, 0))

    def scene(self) -> Scene:
        verdict = self._verdict_here
        scene = verdict.scene() if verdict else review.scene(self.game, self.ply)
        if self._safe:
            return with_safe_squares(scene, self.game.analysis, self.hovered_square)
        return scene

    def chips(self) -> Iterator[Chip]:
        yield Chip(
            "safe",
            self._toggle_safe,
            tell(self.game.board, "button.safe"),
            key="safe",
            selected=self._safe,
        )

    def rows(self) -> Iterator[Row]:
        game = self.game
        ply = self.ply
        yield heading(say(self.name))
        count = len(self._mistakes)
        yield paragraph(say("review.mistakes" if count else "review.none", count=count), 1)
        verdict = self._verdict_here
        yield paragraph(verdict.words if verdict else review.comment(game, ply), 7, "text")
        earlier = partial(self._go_to, ply - 1)
        later = partial(self._go_to, ply + 1)
        yield Row(
            42,
            Button("previous", earlier, enabled=ply > 0, repeats=True),
            Button("forward", later, enabled=ply < game.ply, repeats=True),
            gap=12,
        )
        yield caption(say("review.list"))
        names = []
        for number, move in enumerate(announce.move_list(game), 1):
            names.append(f"{move} ?" if number in self._mistakes else move)
        colours = game.scene(0).sides
        holders = review.holders(game)
        yield Row(0, self._moves.show(names, ply, colours, holders[1:]))
        if self._own:
            yield Row(46, Button("retry", self._retry, primary=True))
        yield Row(42, Button("back", self.app.screens.back, key="escape", primary=not self._own))
