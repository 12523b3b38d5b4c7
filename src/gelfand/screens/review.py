"""A finished game, move by move: who held the win, and where it was thrown away."""

from collections.abc import Callable, Iterator
from functools import partial

from gelfand.coach import review
from gelfand.game import PERSON, Game
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.table import sides, with_safe_squares
from gelfand.view.board import Scene
from gelfand.view.inputs import Key
from gelfand.view.layout import Row, caption, heading, paragraph
from gelfand.view.movelist import MoveList
from gelfand.view.widgets import Action, Button
from gelfand.words import say


class Review(Screen):
    name = "review.name"

    def __init__(
        self, app: App, game: Game, retry: Callable[[int], None], swap: Action | None
    ) -> None:
        super().__init__(app)
        self.game, self._retry, self._swap = game, retry, swap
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
        game, here = self.game, self.game.path[self.ply]
        scene = Scene(
            game.board,
            here,
            path=game.path[: self.ply + 1],
            sides=sides(game, self.app.theme),
            flagged=[game.path[ply] for ply in self._mistakes if ply <= self.ply],
            follow=here,
        )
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
        colours, holders = sides(game, self.app.theme), review.holders(game)
        yield Row(0, self._moves.show(names[1:], ply, colours, holders[1:]))
        if offers := list(self._offers()):
            yield Row(46, *offers)
        toggle = partial(setattr, self, "_safe", not self._safe)
        back = Button("back", self.app.back, key="escape")
        yield Row(42, Button("safe", toggle, selected=self._safe), back, shares=(3, 2))

    def _offers(self) -> Iterator[Button]:
        if self._own:
            nearest = min(self._own, key=lambda mistake: abs(mistake - self.ply))
            yield Button(
                "retry", partial(self._then, partial(self._retry, nearest - 1)), primary=True
            )
        if self._doomed and self._swap:
            yield Button("swap", partial(self._then, self._swap), primary=True)
