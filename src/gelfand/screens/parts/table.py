"""The part of a screen at which a session is played: the piece in hand, the cards, the arrows."""

from collections.abc import Iterator
from functools import partial

from gelfand.boards.square import Direction, Square, direction_of
from gelfand.match.aim import (
    KEYS,
    aimed,
    follows_the_keys,
    further,
    has_one_move_each_way,
    is_pushed,
)
from gelfand.match.analysis import Analysis
from gelfand.match.announce import about
from gelfand.match.match import PERSON
from gelfand.match.scene import Gliding, Scene
from gelfand.match.session import Phase, Session
from gelfand.playable.survey import directions, offsets
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Part, Screen
from gelfand.text.catalogue import Phrase, say
from gelfand.view.inputs import Key
from gelfand.view.layout import Row
from gelfand.view.widgets import ArrowButton, Button, PlayerCard
from gelfand.words.choose import notation_of, tell

MOST_ARROWS = 4  # buttons


class Table(Part):
    def __init__(self, app: App, screen: Screen, session: Session) -> None:
        self.app = app
        self.screen = screen
        self.session = session
        self.aim: Square | None = None  # where a sliding piece is pointed
        self._carrying = self._picked = False
        self._moment: object = None  # all that the panel depends on
        self._put_down: Square | None = None  # by hand, so that it need not glide there
        self._position = session.match, session.match.ply

    @property
    def analysis(self) -> Analysis:
        return self.session.match.analysis

    def shown(self) -> None:
        self.session.wake()

    def update(self) -> None:
        session = self.session
        moment = session.changes, session.phase, session.animating
        if moment != self._moment:
            self.app.redraw()
        self._moment = moment
        while session.sounds:
            self.app.sound(session.sounds.pop(0))
        position = session.match, session.match.ply
        if position != self._position:
            self._position = position
            self.let_go()
        if not (session.glide or session.chosen):
            self._put_down = None

    def let_go(self) -> None:
        """Let go of the piece, and of the move that was being made ready."""
        self.aim = None
        self._carrying = self._picked = False

    def target_of(self, button: str) -> Square | None:
        """Where the button with that name leads, if it is a move's."""
        targets = self._targets()
        return targets[button][1] if button in targets else None

    # Input

    def on_hover(self) -> None:
        view = self.screen.view
        if self.screen.hovered_position in view.scene.reach and not view.map.zoomed:
            self.aim = None  # the mouse takes over from the keys

    def on_click(self, position: Square) -> None:
        session = self.session
        gliding_from = session.glide and session.glide.origin
        if position not in (session.match.position, gliding_from):
            session.choose(position)
        elif session.listening:
            self._carrying = self._picked = True
            session.refusal = None

    def on_double_click(self, position: Square) -> None:
        """Ignore the second click of a double click, so that it never makes a move."""

    def on_release(self, position: Square | None) -> None:
        match = self.session.match
        played = match.path[: match.ply + 1]
        last_move = played[-2:]  # the piece's square, and the one that it came from
        if self._carrying and position and position not in last_move:
            self.session.choose(position)
            self._put_down = self.session.chosen
        self._carrying = False

    def _ahead(self, key: str) -> Square | None:
        """Return the square that a key or its button leads to, if a move can be made now."""
        if not self.session.listening:
            return None
        match = self.session.match
        return aimed(match.game, match.position, self.aim, key)

    def _choose_or_aim(self, target: Square | None, at_once: bool) -> None:
        if target and at_once:
            self.session.choose(target)
        else:
            self.aim = target
            self.session.refusal = None

    def shortcuts(self) -> Iterator[str]:
        if PERSON in self.session.match.seats and not self.session.match.over:
            yield "move" if is_pushed(self.session.match.game) else "aim"

    def on_key(self, key: Key) -> bool:
        session = self.session
        if key.name in KEYS and session.listening:
            target = self._ahead(key.name)
            at_once = is_pushed(session.match.game)
            if not target and not key.again:
                session.refuse(Phrase("play.no_way"))
            elif target and not (at_once and key.again):
                self._choose_or_aim(target, at_once)
        elif key.name == "down" and self.aim:
            self.aim = self._ahead(key.name)
        elif key.name == "escape" and self.aim:
            self.aim = None
        else:
            return False
        return True

    # Output

    def title(self) -> str:
        match = self.session.match
        if self.session.phase is Phase.MOVING:
            state = tell(
                match.game, "title.moving", name=match.name(1 - match.turn), position=match.position
            )
        elif match.winner is not None:
            state = say("title.won", name=match.name(match.winner))
        else:
            state = tell(
                match.game, "title.turn", name=match.name(match.turn), position=match.position
            )
        return f"{say('title.game')} - {notation_of(match.game).size('x')} - {state}"

    def scene(self) -> Scene:
        screen = self.screen
        match = self.session.match
        phase = self.session.phase
        reach = match.game.moves(match.position) if self.session.listening else ()
        button = screen.focus
        if not button and screen.hovered_widget:
            button = screen.hovered_widget.name
        pointed = self.aim or self.target_of(button) or screen.hovered_position
        scene = match.scene(match.ply)
        if self._picked and reach:
            scene = scene.with_moves(match.position, scene.sides[match.turn])._replace(cursor=None)
        return scene._replace(
            glide=self._gliding(),
            aim=self.aim,
            carried=screen.pointer if self._carrying else None,
            reach=reach,
            cheer=self.session.cheer,
            preview=pointed if pointed in reach else None,
            follow=None if phase is Phase.FINISHED else match.position,
        )

    def _gliding(self) -> Gliding | None:
        session = self.session
        placed_by_hand = self._put_down == session.match.position
        if placed_by_hand or not session.glide or session.glide_share is None:
            return None
        return Gliding(session.glide.origin, session.glide_share)

    def status(self) -> str:
        """Whose turn it is, or who won."""
        key = "play.won" if self.session.phase is Phase.FINISHED else "play.turn"
        return str(about(self.session.match, self._in_the_light, key))

    @property
    def _in_the_light(self) -> int:
        """The seat that is moving, is to move, or has won."""
        match = self.session.match
        if self.session.phase is Phase.MOVING:
            return 1 - match.turn
        return match.turn if match.winner is None else match.winner

    def cards(self) -> Iterator[PlayerCard]:
        match = self.session.match
        for seat, ink in enumerate(match.scene(0).sides):
            key = "seat.you" if seat == match.person else f"seat.{match.seats[seat]}"
            detail = say("seat.player" if key == f"seat.{PERSON}" else key, number=seat + 1)
            side = self.app.theme.side(ink)
            yield PlayerCard(seat, match.name(seat), detail, side, seat == self._in_the_light)

    def _targets(self) -> dict[str, tuple[Direction, Square | None]]:
        """Each move button's direction and square, by its name. No two have the same square."""
        match = self.session.match
        game = match.game
        ways = directions(game)
        if follows_the_keys(game):
            return {key: (way, self._ahead(key)) for key, way in KEYS.items() if way in ways}
        if len(ways) <= MOST_ARROWS:
            listening = self.session.listening
            return {
                f"way{index}": (
                    way,
                    further(game, match.position, self.aim, way) if listening else None,
                )
                for index, way in enumerate(ways)
            }
        # Too many for a button each, so these go round them, as the keys do.
        targets: dict[str, tuple[Direction, Square | None]] = {}
        for key, usual in KEYS.items():
            to = self._ahead(key)
            if to in [self.aim, *(position for _, position in targets.values())]:
                to = None
            targets[key] = direction_of(match.position, to) if to else usual, to
        return targets

    def move_buttons(self) -> Row:
        game = self.session.match.game
        at_once = has_one_move_each_way(game) and len(offsets(game)) <= MOST_ARROWS
        buttons: list[Button] = []
        for name, (direction, to) in self._targets().items():
            action = partial(self._choose_or_aim, to, at_once)
            where = notation_of(game).name(to) if to else " "
            button = ArrowButton(name, action, "", enabled=bool(to), caption=where, size=26)
            button.direction = direction
            button.repeats = button.doubles = not at_once
            buttons.append(button)
        if not is_pushed(game):
            go = partial(self.session.choose, self.aim or game.start)
            where = notation_of(game).name(self.aim) if self.aim else " "
            buttons.append(Button("go", go, enabled=bool(self.aim), primary=True, caption=where))
        for each in buttons:
            each.tapped = True
        shares = [1.3 if button.name == "go" else 1 for button in buttons]
        return Row(70, *buttons, shares=shares, gap=12, between=8 if len(buttons) < 5 else 4)
