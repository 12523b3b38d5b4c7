"""A game, from its first move to its end, with undo, hints and safe squares."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach import challenges, commentary
from gelfand.game.players import EASIER
from gelfand.game.scene import Scene
from gelfand.game.session import Pace, Phase, Session
from gelfand.game.state import PERSON, Game
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.lesson import Lesson
from gelfand.screens.review import Review
from gelfand.screens.table import Table
from gelfand.storage.saves import Slot
from gelfand.text.catalogue import say
from gelfand.view.inputs import Key
from gelfand.view.layout import Row, caption, heading, paragraph
from gelfand.view.movelist import MoveList
from gelfand.view.widgets import Button

# A save that failed, or that another window took over, is made good within this time.
CHECK_SAVE_SECONDS = 2


class Play(Screen):
    session: Session

    def __init__(self, app: App, game: Game, saved_as: str | None = None) -> None:
        self.app, self.session = app, app.session(game)
        self.table = Table(app, self, self.session)
        super().__init__(self.table)
        self._moves = MoveList(self.session.go_to)
        self._slot = Slot(app.saves, replaces=saved_as)
        self._counts = challenges.is_attempt(game)
        self._saved = 0, app.now  # the session's changes, and the time

    def title(self) -> str:
        return self.table.title()

    def update(self) -> None:
        changes, then = self._saved
        if changes != self.session.changes or self.app.now - then > CHECK_SAVE_SECONDS:
            self._save()

    def closed(self) -> None:
        self._save()

    def _save(self) -> None:
        self._slot.keep(self.session.game)
        self._saved = self.session.changes, self.app.now
        if self._counts:
            self.app.profile.achieve(challenges.earned(self.session))

    def _hint(self) -> None:
        self.session.hint()
        self.table.aim = None

    def on_key(self, key: Key) -> None:
        if key.name == "restart" and not key.again:
            self.session.restart()

    def scene(self) -> Scene:
        aiming = bool(self.table.aim)
        return commentary.annotate(self.table.scene(), self.session, self.hovered_square, aiming)

    def rows(self) -> Iterator[Row]:
        app, session, game, phase = self.app, self.session, self.session.game, self.session.phase
        leave = app.back if self._counts else app.home
        yield Row(54, *self.table.cards(), gap=14)
        yield heading(self.table.status())
        if phase is not Phase.FINISHED:
            words, tone = commentary.message(session)
            yield paragraph(words, 4, tone)
            watching = phase is Phase.PAUSED or PERSON not in game.seats
            yield self._pause_buttons() if watching else self.table.move_buttons()
        elif self._counts and not game.lost_to_com:
            award = say("challenge.medal" if session.unaided else "challenge.helped")
            yield paragraph(f"{commentary.ending(game, app.hints)} {award}", 4)
            yield Row(46, Button("onward", leave, primary=True))
        else:
            yield paragraph(commentary.ending(game, app.hints), 4)
            yield Row(46, Button("again", session.restart, primary=True))
            if game.lost_to_com and (ways := list(self._ways_forward())):
                yield Row(40, *ways)
        yield caption(challenges.standing(game) if self._counts else say("play.moves"))
        moves = [str(square) for square in game.path[1:]]
        yield Row(0, self._moves.show(moves, game.ply, game.scene(0).sides))
        yield Row(40, *self._tools())
        if app.hints:
            shown = session.safe_shown
            yield Row(40, Button("safe", session.toggle_safe, key="safe", selected=shown))
        first = Button("restart", session.restart)
        if phase is Phase.FINISHED and challenges.can_swap(game):
            first = Button("swap", session.swap_sides)
        yield Row(40, first, Button("menu", leave, key="escape"))

    def _ways_forward(self) -> Iterator[Button]:
        first, second = self.session.game.seats
        if (first in EASIER or second in EASIER) and not self.session.game.challenge:
            easier = EASIER.get(first, first), EASIER.get(second, second)
            yield Button("easier", partial(self.session.restart, easier))
        if self.app.hints:
            yield Button("why", lambda: self.app.open(Lesson(self.app)))

    def _pause_buttons(self) -> Row:
        session = self.session
        label = say("button.pause" if session.pace is Pace.RUNNING else "button.resume")
        toggle = Button("pause", session.toggle_pause, label, key="space", primary=True)
        step = Button("step", session.step_once, key="right", enabled=session.phase is Phase.PAUSED)
        return Row(70, toggle, step, gap=12)

    def _tools(self) -> Iterator[Button]:
        app, session, game = self.app, self.session, self.session.game
        # Not held down across a restart: that would swap games unseen.
        undoable, redoable = game.undo_ply is not None, game.redo_ply is not None
        enabled = undoable or bool(session.abandoned)
        yield Button("undo", session.undo, key="undo", enabled=enabled, repeats=undoable)
        yield Button("redo", session.redo, key="redo", enabled=redoable, repeats=True)
        if app.hints and session.phase is Phase.FINISHED:
            yield Button("review", lambda: app.open(Review(app, session)))
        elif app.hints:
            yield Button("hint", self._hint, key="hint", enabled=session.phase is Phase.PERSON)
