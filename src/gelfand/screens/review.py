"""A finished game, move by move: who held the win, and where it was thrown away."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach import review
from gelfand.coach.challenges import can_swap
from gelfand.coach.hints import with_safe_squares
from gelfand.game.scene import Scene
from gelfand.game.session import Session
from gelfand.game.state import PERSON
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.text.catalogue import say
from gelfand.view.inputs import Key
from gelfand.view.layout import Row, caption, heading, paragraph
from gelfand.view.movelist import MoveList
from gelfand.view.widgets import Action, Button


class Review(Screen):
    name = "review.name"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__()
        self.app, self._session = app, session
        self.game = game = session.game
        self._mistakes = review.mistakes(game)
        self._own = [ply for ply in self._mistakes if game.seats[(ply - 1) % 2] == PERSON]
        self._doomed = review.lost_from_the_start(game)
        self.ply = self._own[0] if self._own else 0
        self._safe = False
        self._moves = MoveList(self._go_to)

    def _go_to(self, ply: int) -> None:
        self.ply = max(0, min(ply, self.game.ply))

    def _then(self, action: Action) -> None:
        self.app.back()
        action()

    def on_key(self, key: Key) -> bool:
        steps = {"up": -1, "down": 1, "home": -self.ply, "end": self.game.ply}
        if key.name in steps:
            self._go_to(self.ply + steps[key.name])
        return key.name in steps

    def scene(self) -> Scene:
        game, slips = self.game, [ply for ply in self._mistakes if ply <= self.ply]
        scene = game.scene(self.ply)._replace(flagged=[game.path[ply] for ply in slips])
        return with_safe_squares(scene, game.analysis, self.hovered_square) if self._safe else scene

    def rows(self) -> Iterator[Row]:
        game, ply = self.game, self.ply
        yield heading(say(self.name))
        count = len(self._mistakes)
        yield paragraph(say("review.mistakes" if count else "review.none", count=count), 1)
        yield paragraph(str(review.comment(game, ply)), 4, "text")
        earlier, later = partial(self._go_to, ply - 1), partial(self._go_to, ply + 1)
        yield Row(
            42,
            Button("previous", earlier, key="left", enabled=ply > 0, repeats=True),
            Button("forward", later, key="right", enabled=ply < game.ply, repeats=True),
            gap=12,
        )
        yield caption(say("review.list"))
        names = [f"{s} ?" if i in self._mistakes else str(s) for i, s in enumerate(game.path)]
        colours, holders = game.scene(0).sides, review.holders(game)
        yield Row(0, self._moves.show(names[1:], ply, colours, holders[1:]))
        if offers := list(self._offers()):
            yield Row(46, *offers)
        toggle = partial(setattr, self, "_safe", not self._safe)
        back = Button("back", self.app.back, key="escape")
        yield Row(42, Button("safe", toggle, key="safe", selected=self._safe), back, shares=(3, 2))

    def _offers(self) -> Iterator[Button]:
        if self._own:
            nearest = min(self._own, key=lambda mistake: abs(mistake - self.ply))
            retry = partial(self._session.retry, nearest - 1)
            yield Button("retry", partial(self._then, retry), primary=True)
        if self._doomed and can_swap(self.game):
            yield Button("swap", partial(self._then, self._session.swap_sides), primary=True)
