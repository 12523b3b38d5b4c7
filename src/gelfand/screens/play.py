"""The screen that plays a game, and offers what to do once it is over."""

from collections.abc import Iterator
from functools import partial

from gelfand.coach import after_game, challenges, commentary, ticks
from gelfand.draw.window.inputs import Key
from gelfand.draw.window.layout import Row, caption, heading, paragraph
from gelfand.draw.window.movelist import MoveList
from gelfand.draw.window.widgets import Action, Button, Chip, Label, Medal, Widget
from gelfand.match import announce
from gelfand.match.match import PERSON, Match
from gelfand.match.scene import Scene
from gelfand.match.session import Pace, Phase, Session
from gelfand.match.setup.choice import ShelfChoice
from gelfand.notation.choose import is_classic, notation_of, tell
from gelfand.screens.lesson import open_idea
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.choose_input import move_input_for
from gelfand.screens.parts.fold import MapFold
from gelfand.screens.parts.pencil_tool import PencilTool
from gelfand.screens.review import Review
from gelfand.screens.rules import rules_link
from gelfand.screens.why import Why
from gelfand.support.catalogue import say


class Play(Screen):
    session: Session

    def __init__(self, app: App, match: Match, from_a_page: bool = False) -> None:
        self._is_challenge = challenges.is_attempt(match)
        self._from_a_page = from_a_page
        self.app = app
        self.pencil = app.pupil.prepare(match)
        self.session = app.session(match, self.pencil)
        self.move_input = move_input_for(app, self, self.session)
        self._tool = PencilTool(app, self, self.pencil)
        self._has_pencil = not notation_of(match.game).has_result
        super().__init__(*([self._tool] if self._has_pencil else []), self.move_input)
        self._fold = MapFold(self.session)
        self._moves = MoveList(self.session.go_to)
        self._games = app.pupil.games
        self._games.make_newest(match)
        self._saved_match = match
        self.session.on_change = self._save
        self._save()

    def title(self) -> str:
        return self.move_input.title()

    @property
    def _medal_is_at_stake(self) -> bool:
        challenge = self.session.match.challenge
        return self._is_challenge and self.app.pupil.medal_at_stake(challenge, self.pencil)

    def update(self) -> None:
        self._fold.update()

    def _save(self) -> None:
        match = self.session.match
        if match is not self._saved_match:  # after a restart, or the undoing of one
            self._games.keep(self._saved_match)
            self._games.make_newest(match)
            self._saved_match = match
        self._games.keep(match)
        if self._is_challenge:
            self.app.pupil.add_progress(challenges.earned(match))
        self.app.pupil.add_progress(ticks.earned(match))

    def _leave(self) -> None:
        if self._is_challenge or self._from_a_page:
            self.app.screens.back()
        else:
            self.app.screens.home()

    def _hint(self) -> None:
        self.session.hint()
        self.move_input.let_go()
        self.pencil.put_down()

    def _new_numbers(self) -> None:
        match = self.session.match
        if choice := ShelfChoice.of(match.game):
            self.app.menus.page(choice.drawn(self.app.rng).make(), match.seats)

    def _explain(self, screen: type[Why | Review]) -> None:
        self.session.explain()
        self.app.screens.open(screen(self.app, self.session))

    def shortcuts(self) -> Iterator[str]:
        yield from ("undo", "redo", "restart")
        if self.app.hints:
            yield "safe"

    def on_key(self, key: Key) -> bool:
        """Answer the keys that work even when they have no button."""
        session = self.session
        if key.name == "restart" and not key.again:
            session.restart()
        elif key.name == "safe" and self.app.hints and not key.again:
            session.toggle_safe()
        elif key.name == "undo" and not (key.again and self._undo_needs_a_press):
            session.undo()
        elif key.name == "redo":
            session.redo()
        else:
            return False
        return True

    @property
    def _undo_needs_a_press(self) -> bool:
        """A held Undo stops at a restart, because going on would change to another game unseen."""
        return self.session.match.undo_ply is None

    def scene(self) -> Scene:
        aiming = bool(self.move_input.aim)
        scene = commentary.annotate(
            self.move_input.scene(), self.session, self.hovered_position, aiming
        )
        return self._tool.over(scene)._replace(folded=self._fold.is_folded)

    def chips(self) -> Iterator[Chip]:
        if self.session.phase is not Phase.FINISHED:
            if self._has_pencil:
                yield from self._tool.all_chips()
            if self.app.hints and not self.pencil.in_hand:
                shown = self.session.safe_shown
                label = tell(self.session.match.game, "button.safe")
                yield Chip("safe", self.session.toggle_safe, label, selected=shown, slot=1)
        yield from self._fold.chips()

    def rows(self) -> Iterator[Row]:
        yield Row(54, *self.move_input.cards(), gap=14)
        yield heading(self.move_input.status())
        if self.session.phase is Phase.FINISHED and not self.session.match.analysis.ready:
            yield from self._waiting_rows()
        elif self.session.phase is Phase.FINISHED:
            yield from self._end_rows()
        else:
            yield from self._game_rows()

    def _move_rows(self) -> Iterator[Row]:
        match = self.session.match
        if self._is_challenge:
            status_line = challenges.status_line(
                match, self.pencil.checked, self._medal_is_at_stake
            )
            yield paragraph(status_line, 2, size=14)
        elif notation_of(match.game).needs_its_rules:
            yield Row(20, Label(say("play.moves"), 14), rules_link(self.app, match.game), gap=4)
        else:
            yield caption(say("play.moves"))
        moves = announce.move_list(match)
        yield Row(0, self._moves.show(moves, match.ply, match.scene(0).sides))

    def _game_rows(self) -> Iterator[Row]:
        session = self.session
        match = session.match
        phase = session.phase
        how = self.move_input.how_to_move(self._fold.is_folded)
        words, tone = commentary.message(session, how)
        if self._tool.message and not session.refusal:
            words = self._tool.message
            tone = "text"
        yield paragraph(words, 4 if is_classic(match.game) else 6, tone)
        if phase is Phase.PAUSED or PERSON not in match.seats:
            label = say("button.pause" if session.pace is Pace.RUNNING else "button.resume")
            toggle = Button("pause", session.toggle_pause, label, key="space", primary=True)
            step = Button("step", session.step_once, key="right", enabled=phase is Phase.PAUSED)
            yield Row(70, toggle, step, gap=12)
        else:
            yield self.move_input.move_row()
        yield from self._move_rows()
        buttons: list[Widget] = [*self._undo_buttons()]
        if self.pencil.in_hand:  # which has an Undo of its own
            buttons = [Widget(), Widget()]
        if self.app.hints:
            hint = Button("hint", self._hint, key="hint", enabled=phase is Phase.PERSON)
            buttons.append(hint)
        yield Row(40, *buttons)
        yield Row(40, Button("restart", session.restart), Button("menu", self._leave, key="escape"))

    def _undo_buttons(self) -> list[Button]:
        session = self.session
        match = session.match
        can_undo = match.undo_ply is not None or bool(session.abandoned) or self.pencil.can_undo
        can_redo = match.redo_ply is not None or self.pencil.can_redo
        undo = Button("undo", session.undo, enabled=can_undo, repeats=not self._undo_needs_a_press)
        redo = Button("redo", session.redo, enabled=can_redo, repeats=True)
        return [undo, redo]

    def _waiting_rows(self) -> Iterator[Row]:
        """Yield the rows for a finished game that is still being solved, and so has no advice."""
        yield paragraph(f"{announce.ending(self.session.match)} {say('play.working')}", 4)
        yield from self._move_rows()
        again = Button("again", self.session.restart, primary=True)
        yield Row(40, again, Button("menu", self._leave, key="escape"))

    def _end_rows(self) -> Iterator[Row]:
        session = self.session
        match = session.match
        words = commentary.ending(match, self.app.hints)
        won = self._is_challenge and match.beat_com
        if won:
            words += " " + say("challenge.medal" if match.help.won_without else "challenge.helped")
        yield paragraph(words, 8 if notation_of(match.game).assumed_ending() else 4)
        has_menus = self.app.has_menus
        offers = after_game.offers(session, self.app.hints, self._is_challenge, has_menus)
        if self._from_a_page and has_menus:
            medals = self.app.pupil.progress.shelf_medals
            offers = after_game.on_the_shelf(offers, match, self.app.hints, medals)
        blue = after_game.most_useful(session, offers)
        first, *others = (self._button(offer, primary=offer is blue) for offer in offers)
        yield Row(62 if first.caption else 50, first, gap=12)
        if won and match.help.won_without:
            yield Row(0, Medal())
        else:
            yield from self._move_rows()
        buttons: list[Button] = []
        for button in others:
            if button.caption:  # it needs a whole row
                yield Row(54, button)
            elif button.name == "undo":  # it keeps the place that it had during the game
                buttons.insert(0, button)
            else:
                buttons.append(button)
        buttons.append(Button("menu", self._leave, key="escape"))
        for index in range(0, len(buttons), 2):
            yield Row(40, *buttons[index : index + 2])

    def _button(self, offer: after_game.Offer, primary: bool) -> Button:
        actions: dict[str, Action] = {
            "why": partial(self._explain, Why),
            "review": partial(self._explain, Review),
            "idea": partial(open_idea, self.app, self.session.match.game),
            "new_numbers": self._new_numbers,
            "undo": self.session.undo,
            "next_challenge": self._leave,
            "challenges": lambda: self.app.menus.challenges(),
            "more_games": lambda: self.app.menus.shelf(),
        }
        action = actions.get(offer.name, partial(self.session.restart, offer.seats))
        button = Button(offer.name, action, primary=primary)
        if offer.level:
            button.caption = say(f"level.{offer.level}")
        return button
