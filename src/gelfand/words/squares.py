"""The notation of a board by its squares, from which the other tellings differ."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gelfand.board import Board, has_own_moves
from gelfand.boards.piece import INVENTED, Step
from gelfand.boards.square import COMPASS, Place, Point, Square, file_name
from gelfand.playable.survey import count_walls, directions, rays, without_walls
from gelfand.text.catalogue import ENGLISH, Phrase, entries, say
from gelfand.text.errors import BadInput, quote
from gelfand.words import charts, movement

LETTERS = dict(zip("lur", COMPASS, strict=True))  # for a move that is typed
MOST_STEPS_TOLD = 5
LONGEST_RAY_LISTED = 12


class EdgeLabel(NamedTuple):
    place: Point
    outwards: Point
    text: str
    number: int
    bold: bool = False


class Pile(NamedTuple):
    caption: str
    full: int  # 0 where there are no counters to draw
    left: int
    about_to_go: int  # by the move that is being pointed at


class Telling:
    """What a board's positions and moves are called, how it is laid out, and its rules in words."""

    twins: tuple[str, ...] = ()  # endings of the keys that take the place of a sentence on squares
    between_moves = ", "
    kind = "board"
    longest_side = 100  # of a board to play on

    def __init__(self, board: Board) -> None:
        self.game = board

    def phrase(self, key: str, /, **fields: object) -> Phrase:
        """A sentence about this board. Each field that is a square is given its name."""
        twins = (f"{key}.{twin}" for twin in self.twins)
        key = next((twin for twin in twins if twin in entries(ENGLISH)), key)
        for field, value in fields.items():
            if isinstance(value, Square):
                fields[field] = self.name(value)
        return Phrase(key, **fields)

    def tell(self, key: str, /, **fields: object) -> str:
        return str(self.phrase(key, **fields))

    # Names

    def name(self, square: Square) -> str:
        return str(square)

    def size(self, times: str = "×") -> str:
        return f"{self.game.files}{times}{self.game.ranks}"

    def size_as_typed(self) -> str:
        return self.size(" × ")

    def move(self, before: Square, after: Square) -> str:
        return str(after)

    def listed_move(self, before: Square, after: Square) -> str:
        """A move as short as a list needs it."""
        return self.name(after)

    # Rules

    def turn(self) -> str:
        """All that a player may do in a turn, and what walls do to that."""
        piece = self.game.parsed_piece
        walls = f" {movement.walls(piece.steps)}" if count_walls(self.game) else ""
        return movement.of_a_piece(piece) + walls

    @property
    def needs_its_rules(self) -> bool:
        """Whether the picture leaves unsaid how one moves."""
        is_unusual = self.picture == INVENTED or bool(self.game.rule_in_words)
        return is_unusual or not self.pictured_steps

    def details(self, short: bool) -> list[str]:
        """What a summary says after the size."""
        piece = self.game.parsed_piece
        count = len(piece.steps)
        if piece.name != INVENTED:
            return [say(f"piece.{piece.name}")]
        key = "piece.many" if short or count > MOST_STEPS_TOLD else "piece.steps"
        return [say(key, count=count, steps=piece)]

    def refusal(self, here: Square, target: Square) -> Phrase:
        """Why there is no such move."""
        board = self.game
        try:
            board.check(target)
        except BadInput as error:
            return error.phrase
        if target == here:
            why = "move_stays"
        elif target in without_walls(board).moves(here):
            why = "move_blocked"
        elif directions(board) == COMPASS and min(here.offset_to(target)) < 0:
            why = "move_back"
        else:
            why = "move_none" if has_own_moves(board) else f"move_far.{board.parsed_piece.name}"
        return Phrase(f"error.{why}", position=target)

    # Layout

    def shows(self, square: Square) -> bool:
        return True

    def squares(self) -> list[Square]:
        """The squares that are shown, marked and explained, from the goal back."""
        return list(filter(self.shows, self.game.squares_from_goal()))

    @property
    def track(self) -> range | None:
        """The numbers on its cells, up to the goal's, if it is laid out as a level track."""
        return None

    @property
    def picture(self) -> str:
        """The name of the piece's picture."""
        return self.game.parsed_piece.name

    @property
    def pictured_steps(self) -> Sequence[Step]:
        """The steps that a worksheet draws beside the rules."""
        return self.game.parsed_piece.steps

    def amounts(self, steps: Sequence[Step]) -> str:
        """What those steps take, in a game with counters."""
        return ""

    def tag(self, square: Square) -> str:
        """What to write on a square so that it is easy to find."""
        return self.name(square)

    def arrow_ends(self, ray: list[Square], marked: frozenset[Place]) -> list[Square]:
        """Where the arrows along a line of moves end. One that ran over a mark would hide it."""
        return ray[-1:] if marked.isdisjoint(ray[:-1]) else ray[:1]

    def edge_labels(self) -> Iterator[EdgeLabel]:
        for file in range(self.game.files):
            yield EdgeLabel((file, -0.5), (1, 1), file_name(file), file + 1)
        for rank in range(self.game.ranks):
            yield EdgeLabel((-0.5, rank), (-1, 1), str(rank + 1), rank + 1)

    def piles(self, here: Square, pointed: Square) -> list[Pile]:
        """What to show in a band above the board."""
        return []

    # Plain text

    def chart(self, is_winning: Callable[[Place], bool]) -> Iterator[str]:
        files = [file_name(file) for file in range(self.game.files)]
        ranks = [str(rank + 1) for rank in range(self.game.ranks)]
        return charts.of_a_grid(self.game, is_winning, files, ranks)

    def answer(self, wins: Sequence[Square]) -> dict[str, object]:
        """What it adds to the answer in JSON."""
        return {}

    def position(self, here: Square) -> list[str]:
        return [*charts.on_its_corner(self.game, here), say("text.legend")]

    def question(self, name: str, here: Square) -> list[str]:
        """Ask that player for a move, and list them, with a long and even run cut short."""
        letters = {direction: f"{letter} = " for letter, direction in LETTERS.items()}
        moves = []
        for direction, ray in rays(self.game, here).items():
            strides = {sum(farther) - sum(nearer) for nearer, farther in pairwise(ray)}
            is_long_run = len(strides) == 1 and len(ray) > LONGEST_RAY_LISTED
            squares = [*ray[:2], "...", ray[-1]] if is_long_run else ray
            moves.append(letters.get(direction, "") + " ".join(map(str, squares)))
        key = "text.ask" if directions(self.game) == COMPASS else "text.ask.square"
        return [say(key, name=name, position=here), say("text.moves", moves="; ".join(moves))]

    def read_move(self, here: Square, line: str) -> Square:
        """Where a typed move leads, be it legal or not."""
        if way := LETTERS.get(line.lower()):
            next_square = Square(here.file + way[0], here.rank + way[1])
            return rays(self.game, here).get(way, [next_square])[0]
        try:
            return Square.parse(line)
        except BadInput:
            key = "not_a_move" if directions(self.game) == COMPASS else "not_a_move.square"
            raise BadInput(key, text=quote(line)) from None

    def report(self, name: str, before: Square, after: Square) -> list[str]:
        """What to say after the line of a move, which names only its square."""
        return []
