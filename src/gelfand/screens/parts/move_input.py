"""The part of a screen that lets a person enter moves, and shows whose turn it is."""

from collections.abc import Iterator, Sequence

from gelfand.draw.window.layout import Row
from gelfand.draw.window.widgets import PlayerCard
from gelfand.game import Position
from gelfand.games.figures.figure import Touch
from gelfand.match.analysis import Analysis
from gelfand.match.announce import about
from gelfand.match.match import PERSON, as_played
from gelfand.match.scene import Gliding, Scene
from gelfand.match.session import Phase, Session
from gelfand.notation import describe
from gelfand.notation.choose import notation_of
from gelfand.screens.parts.app import App
from gelfand.screens.parts.base import Part, Screen
from gelfand.support.catalogue import Phrase, say


class MoveInput(Part):
    """Moves by the mouse. A subclass adds the keys and buttons for its kind of move."""

    def __init__(self, app: App, screen: Screen, session: Session) -> None:
        self.app = app
        self.screen = screen
        self.session = session
        self.aim: Position | None = None  # the move that is chosen but not yet played
        self._carrying = False  # whether the piece is being dragged
        self._picked = False  # whether the piece has been clicked, to show its moves
        self._moment: object = None  # all that the panel depends on
        self._put_down: Position | None = None  # where the piece was dropped, and need not glide
        self._position = session.match, session.match.ply

    @property
    def analysis(self) -> Analysis:
        return self.session.match.analysis

    @property
    def moves(self) -> Sequence[Position]:
        """The moves that a person can enter just now."""
        return self.session.match.moves if self.session.accepts_a_move else ()

    @property
    def person_is_playing(self) -> bool:
        match = self.session.match
        return PERSON in match.seats and not match.over

    def aim_at(self, move: Position | None) -> None:
        self.aim = move
        self.session.refusal = None

    def shown(self) -> None:
        self.session.wake()

    def update(self) -> None:
        session = self.session
        moment = session.match.ply, session.phase, session.animating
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
        """Let go of the piece, and forget the move that was aimed at."""
        self.aim = None
        self._carrying = False
        self._picked = False

    def target_of(self, button: str) -> Position | None:
        """Return where the button with that name leads, if it makes a move."""
        return None

    def move_row(self) -> Row:
        raise NotImplementedError

    def instructions(self) -> str:
        """Say how to make a move."""
        raise NotImplementedError

    def how_to_move(self, is_folded: bool = True) -> str:
        """Say how to click the counters, while there is nothing else to click, or else a move."""
        match = self.session.match
        notation = notation_of(match.game)
        figure = notation.figure(match.position, match.moves)
        if not (figure and is_folded):
            return self.instructions()
        how = notation.tell("figure.how" if figure.tokens else "figure.how.large")
        has_arrows = figure.tokens and any(touch.only_aims for touch in figure.touches)
        return f"{how} {say('figure.how.arrows')}" if has_arrows else how

    # Input

    def on_hover(self) -> None:
        view = self.screen.view
        touch = self.screen.hovered_touch
        on_a_counter = touch and not touch.label
        on_a_move = self.screen.hovered_position in view.scene.reach and not view.map.zoomed
        if on_a_counter or on_a_move:
            self.aim = None  # the mouse takes over from the keys

    def on_click(self, position: Position) -> None:
        session = self.session
        gliding_from = session.glide and session.glide.origin
        if position not in (session.match.position, gliding_from):
            session.choose(position)
        elif session.accepts_a_move:
            self._carrying = True
            self._picked = True
            session.refusal = None

    def on_touch(self, touch: Touch) -> None:
        session = self.session
        if not session.accepts_a_move:
            return
        if isinstance(touch.leaves, Phrase):
            rule = describe.turn(session.match.game)
            session.refuse(Phrase("words.both", first=touch.leaves, second=rule))
        elif touch.only_aims:
            self.aim_at(self._move_of(touch))
        elif move := self._move_of(touch):
            session.choose(move)

    def _move_of(self, touch: Touch | None) -> Position | None:
        if touch is None:
            return None
        match = self.session.match
        counters = notation_of(match.game).counters
        return next((move for move in match.moves if counters(move) == touch.leaves), None)

    def on_double_click(self, position: Position) -> None:
        """Ignore the second click of a double click, so that it never makes a move."""

    def on_release(self, position: Position | None) -> None:
        match = self.session.match
        played = match.path[: match.ply + 1]
        last_move = played[-2:]  # the piece's position, and the one that it came from
        if self._carrying and position and position not in last_move:
            self.session.choose(position)
            self._put_down = self.session.chosen
        self._carrying = False

    # Output

    def title(self) -> str:
        match = self.session.match
        if self.session.phase is Phase.MOVING:
            state = "moving"
        elif match.over:
            state = "drawn" if match.drawn else "won"
        else:
            state = "turn"
        return describe.title(match.game, state, match.name(self._active_seat), match.position)

    def scene(self) -> Scene:
        screen = self.screen
        match = self.session.match
        phase = self.session.phase
        reach = self.moves
        button = screen.focus
        if not button and screen.hovered_widget:
            button = screen.hovered_widget.name
        pointed = self.aim or self.target_of(button) or self._pointed_at()
        scene = match.scene(match.ply)
        if self._picked and reach:
            scene = scene.with_moves(match.position, scene.sides[match.turn])._replace(cursor=None)
        return scene._replace(
            glide=self._gliding(),
            aim=self.aim,
            carried=screen.pointer if self._carrying else None,
            reach=reach,
            cheer=self.session.cheer,
            preview=pointed if pointed and pointed in reach else None,
            touchable=self.person_is_playing,
            follow=None if phase is Phase.FINISHED else match.position,
        )

    def _pointed_at(self) -> Position | None:
        """Return the move under the pointer. A card stands for the first of its moves."""
        match = self.session.match
        if (position := self.screen.hovered_position) and position in match.moves:
            return as_played(match.game, match.position, position)
        touch = self.screen.hovered_touch
        return None if touch and touch.only_aims else self._move_of(touch)

    def _gliding(self) -> Gliding | None:
        session = self.session
        placed_by_hand = self._put_down == session.match.position
        if placed_by_hand or not session.glide or session.glide_share is None:
            return None
        return Gliding(session.glide.origin, session.glide_share)

    def status(self) -> str:
        """Say whose turn it is, or who has won."""
        if self._is_drawn:
            return say("title.drawn")
        key = "play.won" if self.session.phase is Phase.FINISHED else "play.turn"
        return str(about(self.session.match, self._active_seat, key))

    @property
    def _is_drawn(self) -> bool:
        return self.session.phase is Phase.FINISHED and self.session.match.drawn

    @property
    def _active_seat(self) -> int:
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
            is_active = seat == self._active_seat and not self._is_drawn
            yield PlayerCard(seat, match.name(seat), detail, side, is_active)
