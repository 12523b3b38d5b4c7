"""A match is one game being played, in the window or in the terminal."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from gelfand.game import Outcome, Position, Rules
from gelfand.games.prepare import playable
from gelfand.match.analysis import Analysis, analyse
from gelfand.match.marks import MarkHistory
from gelfand.match.players import LEVELS, is_ready
from gelfand.match.scene import Scene
from gelfand.notation.choose import is_classic, notation_of
from gelfand.support.catalogue import Phrase
from gelfand.support.errors import BadInput

# Who moves first and who second. A seat holds PERSON, or the name of one of COM's levels.
Seats = tuple[str, str]
PERSON = "man"
CLASSIC_SEATS = ("perfect", PERSON)


def against(level: str, seat: int) -> Seats:
    """Put a person in that seat, and COM in the other."""
    return (level, PERSON) if seat else (PERSON, level)


def levels_for(game: Rules) -> list[str]:
    """List the levels at which COM can play this game."""
    return [level for level in LEVELS if level != "diagonal" or is_classic(game)]


def check_seats(game: Rules, seats: Seats) -> None:
    if "diagonal" in seats and "diagonal" not in levels_for(game):
        raise BadInput("diagonal")


def as_played(game: Rules, position: Position, move: Position) -> Position:
    """Return the first move from a position that is this one on the map."""
    moves = game.played_moves(position)
    return moves[moves.index(move)]


def seat_with_the_win(outcome: Outcome, ply: int) -> int | None:
    """Return the seat that wins, given the outcome after that many moves."""
    return {"win": ply % 2, "loss": 1 - ply % 2, "draw": None}[outcome]


class Help:
    """Whether a hint, the safe positions, undo, a check or an explanation was used.

    All tries share one record, until a try is won.
    """

    def __init__(self, taken: bool = False) -> None:
        self.taken = taken
        self.won_without = False  # whether the last win was unaided

    def record_win(self, marks_were_checked: bool) -> None:
        """Record whether this win was unaided, and let the next try start with no help taken."""
        self.won_without = not (self.taken or marks_were_checked)
        self.taken = False


class Match:
    """A match knows the moves so far, whose turn it is and who has won.

    Players are numbered by seat: 0 moves first, and 1 second.

    History is a list and a cursor. `path` holds every position, undone ones too, and `ply` says how
    many moves along it the piece stands. The positions are kept as they were played, though several
    may share one place on the map.
    """

    def __init__(
        self,
        game: Rules,
        seats: Seats = CLASSIC_SEATS,
        challenge: str = "",
        pencilled: bool = False,
    ) -> None:
        check_seats(game, seats)
        self.game = playable(game)
        self.seats = seats
        self.challenge = challenge  # the name of the one being attempted, if any
        self.path = [self.game.start]
        self.ply = 0
        self.help = Help()
        self.pencilled = pencilled  # whether the pencil was used in this very match
        self.restarted = False  # whether it was left by a restart
        self.mark_history = MarkHistory()
        # Maps a ply to a hash of the marks at that time. Ply 0 is the choice of seat.
        self.marks_then: dict[int, int] = {}

    def again(self, seats: Seats) -> "Match":
        """Return a new try at this game. Marks made before any move stay part of it."""
        fresh = Match(self.game, seats, self.challenge, self.pencilled and not self.played)
        fresh.help = self.help
        if fresh.pencilled:
            fresh.mark_history = self.mark_history
        self.restarted = True
        return fresh

    def record_pencilling(self) -> None:
        self.pencilled = True

    def leave(self) -> None:
        """Give way to another match. If no person has moved, marks alone are not worth saving."""
        self.pencilled &= self.played

    @cached_property
    def analysis(self) -> Analysis:
        return analyse(self.game)

    @property
    def position(self) -> Position:
        return self.path[self.ply]

    @property
    def moves(self) -> Sequence[Position]:
        return self.game.played_moves(self.position)

    @property
    def turn(self) -> int:
        return self.ply % 2

    @property
    def computers_turn(self) -> bool:
        return self.seats[self.turn] != PERSON

    @property
    def over(self) -> bool:
        return self.game.is_ending(self.position)

    @property
    def winner(self) -> int | None:
        """The seat that has won, or None while play goes on and after a draw."""
        return (
            seat_with_the_win(self.game.result_at(self.position), self.ply) if self.over else None
        )

    @property
    def drawn(self) -> bool:
        return self.over and self.winner is None

    @property
    def person(self) -> int | None:
        """The person's seat, or None unless one person plays against COM."""
        return self.seats.index(PERSON) if self.seats.count(PERSON) == 1 else None

    @property
    def lost_to_com(self) -> bool:
        return self.person is not None and self.winner == 1 - self.person

    @property
    def beat_com(self) -> bool:
        return self.person is not None and self.winner == self.person

    @property
    def opponent(self) -> str:
        """COM's level, when one person plays against it."""
        first, second = self.seats
        return second if first == PERSON else first

    @property
    def played(self) -> bool:
        """Whether a person has made a move, even one that was undone."""
        return PERSON in self.seats[: len(self.path) - 1]

    def name(self, seat: int) -> str:
        kind = "MAN" if self.seats[seat] == PERSON else "COM"
        return kind if self.person is not None else f"{kind} {seat + 1}"

    def scene(self, ply: int) -> Scene:
        """Return the picture of the game after this many moves.

        Against a person, COM is orange. Otherwise whoever moves first is.
        """
        here = self.path[ply]
        scene = Scene(self.game, here, path=self.path[: ply + 1], follow=here)
        return scene._replace(sides=("man", "com")) if self.person == 0 else scene

    def computers_move(self, rng: Random) -> Position:
        player = LEVELS[self.seats[self.turn]]
        move = player(self.analysis, self.path[: self.ply + 1], rng)
        return as_played(self.game, self.position, move)

    def computer_is_ready(self) -> bool:
        """Say whether `computers_move` would answer at once."""
        return is_ready(self.seats[self.turn], self.analysis, self.position)

    def refusal(self, target: Position) -> Phrase | None:
        """Say why the piece may not move to this position, or return None if it may."""
        if target in self.moves:
            return None
        if self.over:
            return Phrase("error.game_over")
        return notation_of(self.game).refusal(self.position, target)

    def play(self, target: Position) -> None:
        """Make a move. Every move comes through here, whoever chose it."""
        if why := self.refusal(target):
            raise BadInput("move", why=why)
        is_same = self.game.is_same_as_played
        alike = [move for move in self.moves if move == target]
        played = next((move for move in alike if is_same(move, target)), alike[0])
        self.ply += 1
        is_redone = self.ply < len(self.path) and is_same(self.path[self.ply], played)
        if not is_redone:  # playing the undone move again keeps the rest to redo
            self.path[self.ply :] = [played]

    def go_to(self, ply: int) -> None:
        """Go back or forward along the path, and keep all of it."""
        assert 0 <= ply < len(self.path)
        self.ply = ply

    @property
    def undo_ply(self) -> int | None:
        """The ply that undo goes back to. Against COM, that is the person's last turn."""
        return next((ply for ply in reversed(range(self.ply)) if self._stops_at(ply)), None)

    @property
    def redo_ply(self) -> int | None:
        last = len(self.path) - 1
        later = range(self.ply + 1, last + 1)
        return next((ply for ply in later if self._stops_at(ply) or ply == last), None)

    def _stops_at(self, ply: int) -> bool:
        """Say whether undo and redo stop here. Against COM they stop on the person's turns."""
        return self.person is None or self.person == ply % 2
