"""A game, from its first move to what comes after it."""

from collections.abc import Iterator
from functools import partial

from gelfand.board import Board
from gelfand.coach import after_game, challenges, commentary
from gelfand.game import describe
from gelfand.game.notes import Notes
from gelfand.game.scene import Scene
from gelfand.game.session import Pace, Phase, Session
from gelfand.game.state import PERSON, Game
from gelfand.game.survey import CLASSIC_BOARD, piece_of
from gelfand.game.telling import tell
from gelfand.rules.piece import INVENTED
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.screens.pencil import Pencil
from gelfand.screens.review import Review
from gelfand.screens.rules import rules_link
from gelfand.screens.taking import table_for
from gelfand.screens.why import Why
from gelfand.storage.saves import GameSaver
from gelfand.text.catalogue import Phrase, say
from gelfand.view.inputs import Key
from gelfand.view.layout import Row, caption, heading, paragraph
from gelfand.view.movelist import MoveList
from gelfand.view.widgets import Action, Button, Chip, Label, Medal

# A save that failed, or that another window took over, is made good within this time.
CHECK_SAVE_SECONDS = 2


class Play(Screen):
    session: Session

    def __init__(self, app: App, game: Game, saved_as: str | None = None) -> None:
        self._is_challenge = challenges.is_attempt(game)
        app.pupil.take_up(game)
        self.app = app
        self.session = app.session(game)
        self.table = table_for(app, self, self.session)
        self.pencil = Pencil(app, self)
        if game.person is None:
            self.opponent = Phrase("slip.opponent")
        super().__init__(self.pencil, self.table)
        self._moves = MoveList(self.session.go_to)
        self._saver = GameSaver(app.pupil.games, game, saved_as)
        self._marks = game.notes.marks
        self._saved_state: object = None
        self._saved_at = app.now

    def title(self) -> str:
        return self.table.title()

    def page(self) -> tuple[Board, Notes]:
        return self.session.game.board, self.session.game.notes

    def last_act(self) -> object:
        return self.session.game, self.session.game.undo_ply  # which COM's reply does not change

    def checked(self) -> None:
        self.session.take_help()

    def medal_at_stake(self) -> bool:
        return self._is_challenge and self.app.pupil.medal_at_stake(self.session.game.challenge)

    @property
    def _cost(self) -> str:
        """The caption of a button that gives help."""
        return say("challenge.cost") if self.medal_at_stake() else ""

    def update(self) -> None:
        game = self.session.game
        marks = game.notes.marks
        if marks != self._marks:
            game.pencilled = True
        self._marks = marks
        state = self.session.changes, marks
        if state != self._saved_state or self.app.now - self._saved_at > CHECK_SAVE_SECONDS:
            self._saved_state = state
            self._saved_at = self.app.now
            self._save()

    def closed(self) -> None:
        self._save()
        game = self.session.game
        game.notes.put_away = bool(game.notes.marked) and game.board == CLASSIC_BOARD

    def _save(self) -> None:
        game = self.session.game
        self._saver.keep(game)
        if self._is_challenge:
            self.app.pupil.achieve(challenges.earned(game))

    def _leave(self) -> None:
        if self._is_challenge:
            self.app.screens.back()
        else:
            self.app.screens.home()

    def _hint(self) -> None:
        self.session.hint()
        self.table.aim = None
        self.pencil.in_hand = False

    def _explain(self, name: str) -> None:
        self.session.explain()
        screen = Why if name == "why" else Review
        self.app.screens.open(screen(self.app, self.session))

    def on_key(self, key: Key) -> bool:
        """Answer the keys that still work after the game, when they may have no button."""
        session = self.session
        if key.name == "restart" and not key.again:
            session.restart()
        elif key.name == "safe" and self.app.hints and not key.again:
            session.toggle_safe()
        elif key.name == "undo" and session.phase is Phase.FINISHED and not key.again:
            session.undo()
        else:
            return False
        return True

    def scene(self) -> Scene:
        aiming = bool(self.table.aim)
        scene = commentary.annotate(self.table.scene(), self.session, self.hovered_square, aiming)
        return self.pencil.over(scene)

    def chips(self) -> Iterator[Chip]:
        if self.session.phase is not Phase.FINISHED:
            if self.app.hints:
                shown = self.session.safe_shown
                label = tell(self.session.game.board, "button.safe")
                yield Chip(
                    "safe", self.session.toggle_safe, label, selected=shown, caption=self._cost
                )
            yield from self.pencil.chips()

    def rows(self) -> Iterator[Row]:
        yield Row(54, *self.table.cards(), gap=14)
        yield heading(self.table.status())
        if self.session.phase is Phase.FINISHED and not self.session.game.analysis.ready:
            yield from self._waiting_rows()
        elif self.session.phase is Phase.FINISHED:
            yield from self._end_rows()
        else:
            yield from self._game_rows()

    def _move_rows(self) -> Iterator[Row]:
        game = self.session.game
        if self._is_challenge:
            yield caption(challenges.standing(game))
        elif game.board.in_counters or piece_of(game.board).name == INVENTED:
            yield Row(20, Label(say("play.moves"), 14), rules_link(self.app, game.board), gap=4)
        else:
            yield caption(say("play.moves"))
        moves = describe.move_list(game)
        yield Row(0, self._moves.show(moves, game.ply, game.scene(0).sides))

    def _game_rows(self) -> Iterator[Row]:
        session = self.session
        game = session.game
        phase = session.phase
        words, tone = commentary.message(session)
        if self.pencil.message and not session.refusal:
            words = self.pencil.message
            tone = "text"
        yield paragraph(words, 4, tone)
        if phase is Phase.PAUSED or PERSON not in game.seats:
            label = say("button.pause" if session.pace is Pace.RUNNING else "button.resume")
            toggle = Button("pause", session.toggle_pause, label, key="space", primary=True)
            step = Button("step", session.step_once, key="right", enabled=phase is Phase.PAUSED)
            yield Row(70, toggle, step, gap=12)
        else:
            yield self.table.move_buttons()
        yield from self._move_rows()
        # A held Undo stops at a restart, because going on would swap games unseen.
        undoable = game.undo_ply is not None
        redoable = game.redo_ply is not None
        enabled = undoable or bool(session.abandoned)
        undo = Button("undo", session.undo, key="undo", enabled=enabled, repeats=undoable)
        redo = Button("redo", session.redo, key="redo", enabled=redoable, repeats=True)
        undo.caption = self._cost
        buttons = [undo] if self._cost else [undo, redo]  # with no help, there is nothing to redo
        if self.app.hints:
            hint = Button("hint", self._hint, key="hint", enabled=phase is Phase.PERSON)
            hint.caption = self._cost
            buttons.append(hint)
        yield Row(52 if self._cost else 40, *buttons)
        yield Row(40, Button("restart", session.restart), Button("menu", self._leave, key="escape"))

    def _waiting_rows(self) -> Iterator[Row]:
        """The end of a game on a board that is still being solved, so there is no advice yet."""
        yield paragraph(f"{describe.ending(self.session.game)} {say('play.working')}", 4)
        yield from self._move_rows()
        again = Button("again", self.session.restart, primary=True)
        yield Row(40, again, Button("menu", self._leave, key="escape"))

    def _end_rows(self) -> Iterator[Row]:
        session = self.session
        game = session.game
        words = commentary.ending(game, self.app.hints)
        won = self._is_challenge and game.beat_com
        if won:
            words += " " + say("challenge.medal" if game.help.won_without else "challenge.helped")
        yield paragraph(words, 4)
        first, *others = after_game.offers(session, self.app.hints, self._is_challenge)
        blue = self._button(first, primary=True)
        yield Row(62 if blue.caption else 50, blue, gap=12)
        if won and game.help.won_without:
            yield Row(0, Medal())
        else:
            yield from self._move_rows()
        buttons = []
        for offer in others:
            if offer.level:  # its caption needs a whole row
                yield Row(54, self._button(offer))
            else:
                buttons.append(self._button(offer))
        buttons.append(Button("menu", self._leave, key="escape"))
        for index in range(0, len(buttons), 2):
            pair = buttons[index : index + 2]
            yield Row(52 if any(button.caption for button in pair) else 40, *pair)

    def _button(self, offer: after_game.Offer, primary: bool = False) -> Button:
        actions: dict[str, Action] = {
            "why": partial(self._explain, "why"),
            "review": partial(self._explain, "review"),
            "undo": self.session.undo,
            "next_challenge": self._leave,
            "challenges": self.app.screens.to_challenges,
        }
        action = actions.get(offer.name, partial(self.session.restart, offer.seats))
        button = Button(offer.name, action, primary=primary)
        is_explanation = offer.name in ("why", "review") and not self.session.game.beat_com
        if offer.level:
            button.caption = say(f"level.{offer.level}")
        elif is_explanation or offer.name == "undo":
            button.caption = self._cost
        return button
