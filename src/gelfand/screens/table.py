"""A screen with a game on it. The turns themselves are taken by `play` in `ui.py`."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from gelfand.analysis import Analysis
from gelfand.board import DIRECTIONS, REACH, Direction, Square
from gelfand.coach.hints import square_value
from gelfand.errors import BadInput
from gelfand.game import PERSON, Game
from gelfand.screens.app import App
from gelfand.screens.base import Screen
from gelfand.sizes import size_name
from gelfand.view.board import Scene
from gelfand.view.inputs import Key
from gelfand.view.layout import Row
from gelfand.view.sprites import Point
from gelfand.view.theme import Side, Theme
from gelfand.view.widgets import Action, Button, PlayerCard
from gelfand.words import Phrase, say

GLIDE_SECONDS = 0.22
HANDOVER_SECONDS = 0.4  # between two people, so that a doubled press cannot play for the other

KEYS = dict(zip(("left", "up", "right"), DIRECTIONS, strict=True))
ARROWS = {"left": "↖", "up": "↑", "right": "↗"}


class Phase(Enum):
    MOVING = auto()
    COMPUTER = auto()
    PAUSED = auto()  # it is COM's turn, but it has been asked to wait
    PERSON = auto()
    FINISHED = auto()


def sides(game: Game, theme: Theme) -> tuple[Side, Side]:
    """COM is orange and MAN blue. Between two of a kind, the first to move is orange."""
    return (theme.man, theme.com) if game.person == 0 else (theme.com, theme.man)


def with_safe_squares(scene: Scene, analysis: Analysis, pointed: Square | None) -> Scene:
    """The scene with its stars, and the moves left from the square that is pointed at."""
    if pointed and not scene.board.is_wall(pointed):
        scene = scene._replace(tip=(pointed, str(square_value(analysis, pointed))))
    return scene._replace(stars=analysis.safe)


def move_button(name: str, action: Action, target: Square | None, repeats: bool = False) -> Button:
    """One of the three arrows, over the name of the square that it leads to."""
    arrow, where = ARROWS[name], str(target or " ")
    return Button(
        name, action, arrow, enabled=bool(target), repeats=repeats, size=26, caption=where
    )


class Table(Screen):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.sit(game)

    def sit(self, game: Game) -> None:
        """Take up a game, or the same game at another position."""
        self.game = game
        self.chosen: Square | None = None  # the person's move, until the loop plays it
        self.aim: Square | None = None  # where a sliding piece is pointed
        self.remark: Phrase | None = None  # why the last try was refused
        self.paused = game.computers_turn and game.redo_ply is not None  # or it would overwrite
        self._stepping = False  # COM is to make one move in spite of the pause
        self._carrying = False
        self._glide_from: Point | None = None
        self._moved_at = self._turn_began = self.app.now

    def shown(self) -> None:
        self._turn_began = max(self._turn_began, self.app.now)

    @property
    def phase(self) -> Phase:
        if self._glide_from:
            return Phase.MOVING
        if self.game.over:
            return Phase.FINISHED
        if not self.game.computers_turn:
            return Phase.PERSON
        return Phase.PAUSED if self.paused and not self._stepping else Phase.COMPUTER

    @property
    def analysis(self) -> Analysis:
        return self.game.analysis

    @property
    def waited(self) -> float:
        """Seconds since this turn began."""
        return self.app.now - self._turn_began

    @property
    def animating(self) -> bool:
        return self.phase is Phase.MOVING

    def move(self, target: Square) -> None:
        """The move is made at once. The piece catches up afterwards."""
        origin = target if self._carrying else self.game.square
        stay_paused = self.paused and PERSON not in self.game.seats
        self.game.move(target)
        self.sit(self.game)
        self._glide_from, self.paused = origin, stay_paused
        handover = self.game.seats == (PERSON, PERSON) and not self.game.over
        glide = GLIDE_SECONDS if self.app.settings.animation else 0
        self._turn_began += HANDOVER_SECONDS if handover else glide
        self.app.stale = True
        self.app.sound("move")

    def update(self) -> None:
        if self._glide_from:
            self.app.stale = True
            if self.waited >= 0:
                self._glide_from = None
                if self.game.over:
                    self.app.sound("lose" if self.game.lost_to_com else "win")

    # Input

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def step_once(self) -> None:
        self._stepping = True

    def refuse(self, why: Phrase) -> None:
        self.remark = why
        self.app.sound("refuse")

    def choose(self, target: Square) -> None:
        if self.phase is not Phase.PERSON:
            return
        try:
            self.game.check(target)
        except BadInput as refusal:
            self.refuse(refusal.phrase)
        else:
            self.chosen = target

    def on_hover(self) -> None:
        if self.hovered_square in self.view.scene.reach and not self.view.geometry.zoomed:
            self.aim = None  # the mouse takes over from the keys

    def on_click(self, square: Square) -> None:
        if square == self.game.square:
            self._carrying = self.phase is Phase.PERSON
        else:
            self.choose(square)

    def on_release(self, square: Square | None) -> None:
        if self._carrying and square:
            self.choose(square)
        self._carrying &= self.chosen is not None

    def _ahead(self, direction: Direction) -> Square | None:
        """Where that direction's button leads."""
        ray = self.game.board.ray(self.game.square, direction)
        if not ray or self.phase is not Phase.PERSON:
            return None
        return ray[min(ray.index(self.aim) + 1, len(ray) - 1)] if self.aim in ray else ray[0]

    @property
    def slides(self) -> bool:
        """Whether the piece is aimed first and moved after, and not just pushed."""
        return REACH[self.game.board.piece] > 1

    def _push(self, direction: Direction) -> None:
        if self.slides:
            self.aim, self.remark = self._ahead(direction), None
        else:
            self.choose(self.game.step(direction))

    def _go(self) -> None:
        if self.aim:
            self.choose(self.aim)

    def on_key(self, key: Key) -> bool:
        if key.name in KEYS and self.phase is Phase.PERSON and not self._ahead(KEYS[key.name]):
            if not key.again:
                self.refuse(Phrase("play.no_way"))
        elif key.name == "down" and self.aim:
            here, (file, rank) = self.game.square, self.aim
            nearer = Square(file - (file > here.file), rank - (rank > here.rank))
            self.aim = None if nearer == here else nearer
        elif key.name == "escape" and self.aim:
            self.aim = None
        else:
            return False
        return True

    # Output

    def title(self) -> str:
        game, size = self.game, size_name(self.game.board, "x")
        if self.phase is Phase.MOVING:
            state = say("title.moving", name=game.name(1 - game.turn), square=game.square)
        elif game.winner is not None:
            state = say("title.won", name=game.name(game.winner))
        else:
            state = say("title.turn", name=game.name(game.turn), square=game.square)
        return f"{say('title.game')} - {size} - {state}"

    def scene(self) -> Scene:
        game, phase = self.game, self.phase
        reach = game.board.moves(game.square) if phase is Phase.PERSON else ()
        button = self.focus or (self.hovered_widget.name if self.hovered_widget else "")
        pointed = self._ahead(KEYS[button]) if button in KEYS else None
        pointed = self.aim or pointed or self.hovered_square
        piece = self._piece()
        return Scene(
            game.board,
            piece,
            carried=self.app.pointer if self._carrying else None,
            path=game.path[: game.ply + 1],
            sides=sides(game, self.app.theme),
            reach=reach,
            preview=pointed if pointed in reach else None,
            follow=None if phase is Phase.FINISHED else self.aim or piece,
        )

    def _piece(self) -> Point:
        file, rank = self.game.square
        if not (self._glide_from and self.app.settings.animation):
            return file, rank
        to_go = max(0, 1 - (self.app.now - self._moved_at) / GLIDE_SECONDS)
        eased = to_go * to_go * (3 - 2 * to_go)
        from_file, from_rank = self._glide_from
        return file + (from_file - file) * eased, rank + (from_rank - rank) * eased

    def status(self) -> str:
        """Whose turn it is, or who won."""
        key, seat = "play.won" if self.phase is Phase.FINISHED else "play.turn", self._in_the_light
        return say(f"{key}.you" if seat == self.game.person else key, name=self.game.name(seat))

    @property
    def _in_the_light(self) -> int:
        """The seat that is moving, is to move, or has won."""
        game = self.game
        if self.phase is Phase.MOVING:
            return 1 - game.turn
        return game.turn if game.winner is None else game.winner

    def player_cards(self) -> Row:
        return Row(54, *self._cards(), gap=14)

    def _cards(self) -> Iterator[PlayerCard]:
        game = self.game
        for seat, side in enumerate(sides(game, self.app.theme)):
            detail = say("seat.you" if seat == game.person else f"seat.{game.seats[seat]}")
            yield PlayerCard(seat, game.name(seat), detail, side, seat == self._in_the_light)

    def move_buttons(self) -> Row:
        buttons = [
            move_button(name, partial(self._push, direction), self._ahead(direction), self.slides)
            for name, direction in KEYS.items()
        ]
        if self.slides:
            where = str(self.aim or " ")
            buttons.append(
                Button("go", self._go, enabled=bool(self.aim), primary=True, caption=where)
            )
        return Row(70, *buttons, gap=12)
