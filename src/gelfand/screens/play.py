"""A game, from its first move to its end, with undo, hints and safe squares."""

from collections.abc import Iterator
from functools import partial

from gelfand import describe
from gelfand.board import Square
from gelfand.coach import hints
from gelfand.coach.review import after_loss, holder_at
from gelfand.game import PERSON, Game, Seats
from gelfand.players import EASIER
from gelfand.screens.app import App
from gelfand.screens.lesson import open_lesson
from gelfand.screens.review import Review
from gelfand.screens.table import Phase, Table, sides, with_safe_squares
from gelfand.storage.saves import Slot
from gelfand.view.board import Arrow, Scene
from gelfand.view.inputs import Key
from gelfand.view.layout import Row, caption, heading, paragraph
from gelfand.view.movelist import MoveList
from gelfand.view.widgets import Button
from gelfand.words import say

# A save that failed, or that another window took over, is made good within this time.
CHECK_SAVE_SECONDS = 2


class Play(Table):
    def __init__(self, app: App, game: Game, saved_as: str | None = None) -> None:
        self._slot = Slot(app.saves, replaces=saved_as)
        self.safe = False  # whether the safe squares are shown
        self._moves = MoveList(self.go_to)
        self._abandoned: Game | None = None  # by a restart, which undo can take back
        self._retry_ply: int | None = None  # where only a winning move will do
        super().__init__(app, game)

    def sit(self, game: Game) -> None:
        super().sit(game)
        game.helped |= self.safe
        self._hint_step = 0
        self._refuted: Arrow | None = None
        self._save()

    def _save(self) -> None:
        self._slot.keep(self.game)
        self._saved_at = self.app.now

    def update(self) -> None:
        super().update()
        if self.app.now - self._saved_at > CHECK_SAVE_SECONDS:
            self._save()

    def closed(self) -> None:
        self._save()

    def _note_help(self) -> None:
        self.game.helped = True
        self._save()

    def restart(self, seats: Seats | None = None) -> None:
        game, self._retry_ply = self.game, None
        if game.begun or game.over:
            self._abandoned = None if game.over else game
        self.sit(Game(game.board, seats or game.seats, challenge=game.challenge))

    def swap_sides(self) -> None:
        self.restart(self.game.seats[::-1])

    def leave(self) -> None:
        self.app.home()

    def go_to(self, ply: int | None) -> None:
        if ply is not None and ply != self.game.ply:
            self.game.go_to(ply)
            self.sit(self.game)
            self._retry_ply = None
            self.paused |= PERSON not in self.game.seats

    def _undo(self) -> None:
        if self.game.undo_ply is None and self._abandoned:
            game, self._abandoned, self._retry_ply = self._abandoned, None, None
            game.helped = True
            self.sit(game)
        else:
            self.go_to(self.game.undo_ply)

    def _review(self) -> None:
        swap = self.swap_sides if self.can_swap else None
        self.app.open(Review(self.app, self.game, self._retry, swap))

    def _retry(self, ply: int) -> None:
        self.go_to(ply)
        self._retry_ply = ply

    @property
    def _retrying(self) -> bool:
        return self._retry_ply == self.game.ply

    def choose(self, target: Square) -> None:
        super().choose(target)
        if self._retrying and self.chosen and target not in self.game.analysis.safe:
            self.chosen, refutation = None, hints.refute(self.game.analysis, target)
            self.refuse(refutation.phrase)
            self._refuted = refutation.move and Arrow(target, refutation.move, self.app.theme.cross)

    def _hint(self) -> None:
        self._hint_step = min(self._hint_step + 1, hints.LAST_STEP)
        self._note_help()
        self.remark = self._refuted = self.aim = None

    def _toggle_safe(self) -> None:
        self.safe = not self.safe
        self._note_help()

    def on_key(self, key: Key) -> bool:
        if key.name == "restart" and not key.again:
            self.restart()
            return True
        return super().on_key(key)

    @property
    def _advice(self) -> hints.Advice | None:
        game = self.game
        if self._hint_step and game.analysis.ready:
            return hints.hint(game.analysis, game.square, self._hint_step)
        return None

    def scene(self) -> Scene:
        game, scene = self.game, super().scene()
        if advice := self._advice:
            scene = scene._replace(stars=advice.stars)
            if advice.move:
                scene = scene._replace(
                    arrows=[Arrow(game.square, advice.move, self.app.theme.star)]
                )
            elif advice.stars and not self.aim:
                scene = scene._replace(follow=max(advice.stars, key=sum))  # to bring them in sight
        if self._refuted:
            scene = scene._replace(arrows=[self._refuted], flagged=[self._refuted.start])
        if self.safe and game.analysis.ready:
            scene = with_safe_squares(scene, game.analysis, scene.preview or self.hovered_square)
        return scene

    def rows(self) -> Iterator[Row]:
        game, phase = self.game, self.phase
        yield self.player_cards()
        yield heading(self.status())
        yield self._message()
        if phase is Phase.FINISHED:
            yield from self.end_rows()
        elif phase is Phase.PAUSED or PERSON not in game.seats:
            yield self._pause_buttons()
        else:
            yield self.move_buttons()
        yield caption(self.list_caption())
        moves = [str(square) for square in game.path[1:]]
        yield Row(0, self._moves.show(moves, game.ply, sides(game, self.app.theme)))
        yield Row(40, *self._tools())
        if self.app.hints:
            yield Row(40, Button("safe", self._toggle_safe, selected=self.safe))
        can_swap = phase is Phase.FINISHED and self.can_swap
        first = Button("swap", self.swap_sides) if can_swap else Button("restart", self.restart)
        yield Row(40, first, Button("menu", self.leave, key="escape"))

    @property
    def can_swap(self) -> bool:
        return self.game.seats[0] != self.game.seats[1]

    def list_caption(self) -> str:
        return say("play.moves")

    def _message(self) -> Row:
        game, phase = self.game, self.phase
        if self.remark:
            return paragraph(str(self.remark), 4, "warning")
        if phase is Phase.FINISHED:
            return paragraph(self.ending(), 4)
        if advice := self._advice:
            return paragraph(str(advice.phrase), 4, "text")
        if self._retrying:
            return paragraph(say("play.retry"), 4, "text")
        if self._retry_ply is not None and game.ply <= self._retry_ply + 2:
            return paragraph(say("play.mended", square=game.path[self._retry_ply + 1]), 4, "text")
        if self.safe and game.analysis.ready and not game.over:
            holder = holder_at(game, game.ply)
            key = "play.star_in_reach" if holder == game.turn else "play.no_star_in_reach"
            left = game.analysis.solution.remoteness(game.square)
            return paragraph(say(key, name=game.name(holder), count=left), 4)
        if phase is Phase.PAUSED or PERSON not in game.seats:
            return paragraph(say("play.paused" if self.paused else "play.watching"), 4)
        return paragraph(f"{say(f'play.how.{game.board.piece}')} {describe.aim(game.board)}", 4)

    def ending(self) -> str:
        game = self.game
        why = describe.ending(game)
        if not (game.lost_to_com and game.ply and self.app.hints):
            return why
        curious = after_loss(game, 1 - (game.winner or 0))
        plain = game.square == game.board.goal and not game.board.misere
        return str(curious) if plain else f"{why} {curious}"

    def end_rows(self) -> Iterator[Row]:
        yield Row(46, Button("again", self.restart, primary=True))
        if self.game.lost_to_com and (ways := list(self._ways_forward())):
            yield Row(40, *ways)

    def _ways_forward(self) -> Iterator[Button]:
        first, second = self.game.seats
        if (first in EASIER or second in EASIER) and not self.game.challenge:
            easier = EASIER.get(first, first), EASIER.get(second, second)
            yield Button("easier", partial(self.restart, easier))
        if self.app.hints:
            yield Button("why", partial(open_lesson, self.app))

    def _pause_buttons(self) -> Row:
        label = say("button.resume" if self.paused else "button.pause")
        toggle = Button("pause", self.toggle_pause, label, key="space", primary=True)
        step = Button("step", self.step_once, key="right", enabled=self.phase is Phase.PAUSED)
        return Row(70, toggle, step, gap=12)

    def _tools(self) -> Iterator[Button]:
        game = self.game
        # Not held down across a restart: that would swap games unseen.
        undoable, redo = game.undo_ply is not None, partial(self.go_to, game.redo_ply)
        yield Button(
            "undo", self._undo, enabled=undoable or bool(self._abandoned), repeats=undoable
        )
        yield Button("redo", redo, enabled=game.redo_ply is not None, repeats=True)
        if self.app.hints and self.phase is Phase.FINISHED:
            yield Button("review", self._review)
        elif self.app.hints:
            yield Button("hint", self._hint, enabled=self.phase is Phase.PERSON)
