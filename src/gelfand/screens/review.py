"""The screen that steps through a finished game, to show who could win and where that changed."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach import review
from gelfand.coach.explanation import idea_to_show
from gelfand.coach.hints import with_safe_positions
from gelfand.coach.verdict import Verdict, judge
from gelfand.draw.window.inputs import PAGE_STEPS, Key
from gelfand.draw.window.layout import Row, caption, heading, paragraph
from gelfand.draw.window.movelist import MoveList
from gelfand.draw.window.widgets import Button, Chip
from gelfand.match import announce
from gelfand.match.scene import Scene
from gelfand.match.session import Session
from gelfand.notation.choose import tell
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.fold import MapFold
from gelfand.support.catalogue import say


class Review(Screen):
    name = "review.name"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__()
        self.app = app
        self._session = session
        self.match = session.match
        self._mistakes = review.mistakes(self.match)
        self._own = review.own_mistakes(self.match)
        self._verdict = judge(self.match, session.pencil) if self.match.lost_to_com else None
        self.ply = self._verdict.ply if self._verdict else min(self._own, default=0)
        self._safe = False
        self._fold = MapFold(session)
        self._moves = MoveList(self._go_to)

    def _go_to(self, ply: int) -> None:
        self.ply = max(0, min(ply, self.match.ply))

    def _retry(self) -> None:
        self.app.screens.back()
        nearest = min(self._own, key=lambda mistake: abs(mistake - self.ply))
        self._session.retry(nearest - 1)

    def _toggle_safe(self) -> None:
        self._safe = not self._safe

    @property
    def _verdict_here(self) -> Verdict | None:
        """The verdict on this move, unless the game's idea explains it and no mark is to blame."""
        verdict = self._verdict
        if not (verdict and verdict.ply == self.ply):
            return None
        has_idea = self.ply and idea_to_show(self.match.game, self.match.path[self.ply - 1])
        return None if has_idea and not (verdict.ignored or verdict.misled_by) else verdict

    def shortcuts(self) -> Iterator[str]:
        yield "step"

    def on_key(self, key: Key) -> None:
        steps = PAGE_STEPS | {"up": -1, "down": 1, "home": -self.ply, "end": self.match.ply}
        self._go_to(self.ply + steps.get(key.name, 0))

    def scene(self) -> Scene:
        verdict = self._verdict_here
        scene = verdict.scene() if verdict else review.scene(self.match, self.ply)
        scene = scene._replace(folded=self._fold.is_folded)
        if self._safe:
            return with_safe_positions(scene, self.match.analysis, self.hovered_position)
        return scene

    def chips(self) -> Iterator[Chip]:
        label = tell(self.match.game, "button.safe")
        yield Chip("safe", self._toggle_safe, label, key="safe", selected=self._safe)
        yield from self._fold.chips()

    def rows(self) -> Iterator[Row]:
        match = self.match
        ply = self.ply
        yield heading(say(self.name))
        count = len(self._mistakes)
        yield paragraph(say("review.mistakes" if count else "review.none", count=count), 1)
        verdict = self._verdict_here
        yield paragraph(verdict.words if verdict else review.comment(match, ply), 9, "text")
        earlier = partial(self._go_to, ply - 1)
        later = partial(self._go_to, ply + 1)
        previous = Button("previous", earlier, enabled=ply > 0, repeats=True)
        forward = Button("forward", later, enabled=ply < match.ply, repeats=True)
        yield Row(42, previous, forward, gap=12)
        yield caption(tell(match.game, "review.list"))
        names = []
        for number, move in enumerate(announce.move_list(match), 1):
            names.append(f"{move} ?" if number in self._mistakes else move)
        colours = match.scene(0).sides
        winning_seats = review.winning_seats(match)
        yield Row(0, self._moves.show(names, ply, colours, winning_seats[1:]))
        if self._own:
            yield Row(46, Button("retry", self._retry, primary=True))
        yield Row(42, Button("back", self.app.screens.back, key="escape", primary=not self._own))
