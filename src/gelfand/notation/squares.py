"""The notation that names a board's positions by their squares."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from gelfand.board import Board
from gelfand.boards.piece import UNNAMED, Step
from gelfand.boards.square import COMPASS, Square, file_name
from gelfand.games.board_facts import directions, rays, without_walls
from gelfand.games.figures.figure import Piles
from gelfand.games.prepare import has_own_moves
from gelfand.notation import charts, movement
from gelfand.notation.boards import LETTERS, BoardNotation
from gelfand.notation.maps.diamond import DiamondMap
from gelfand.notation.notation import OutcomeOf, ShelfNumbers
from gelfand.support.catalogue import Phrase, say
from gelfand.support.errors import BadInput, quote

if TYPE_CHECKING:
    from gelfand.games.ideas.idea import Idea

LONGEST_RAY_LISTED = 12
MOST_STEPS_TOLD = 5


class SquareNotation(BoardNotation):
    variants = ("squares",)
    keys = "arrows"
    between_moves = ", "

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.board = board

    @property
    def is_classic(self) -> bool:
        return self.game == Board(self.game.files)

    def size(self, times: str = "×") -> str:
        return f"{self.game.files}{times}{self.game.ranks}"

    def steps_in_words(self) -> str:
        piece = self.game.parsed_piece
        walls = f" {movement.walls(piece.steps)}" if self.wall_count else ""
        return movement.of_a_piece(piece, self.tell) + walls

    def steps_in_brief(self, short: bool) -> list[str]:
        piece = self.game.parsed_piece
        count = len(piece.steps)
        if piece.name != UNNAMED:
            return [say(f"piece.{piece.name}")]
        key = "piece.many" if short or count > MOST_STEPS_TOLD else "piece.steps"
        return [say(key, count=count, steps=piece)]

    @property
    def needs_its_rules(self) -> bool:
        return self.picture == UNNAMED or bool(self.rule_in_words) or not self.pictured_steps

    def refusal(self, here: Square, target: Square) -> Phrase:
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

    def doubt(self) -> Phrase | None:
        board = self.game
        steps = self.pictured_steps
        if not steps or board.files * board.ranks == 1:
            return None
        if all(abs(step.files) >= board.files or abs(step.ranks) >= board.ranks for step in steps):
            return Phrase("doubt.never_moves", piece=board.piece)
        if board.ranks > 1 and not any(step.ranks for step in steps):
            return Phrase("doubt.one_rank", rank=board.start.rank + 1)
        return None

    def counters(self, position: Square) -> Piles:
        return position.offset_to(self.game.goal)

    def idea(self, position: Square) -> "Idea | None":
        from gelfand.games.ideas.pieces import piece_idea

        return None if self.game.misere or self.wall_count else piece_idea(self.picture, "squares")

    def shelf_numbers(self) -> ShelfNumbers:
        return ShelfNumbers(("board",), (self.game.files, self.game.ranks))

    @property
    def map(self) -> DiamondMap:
        return DiamondMap(self.game)

    @property
    def picture(self) -> str:
        return self.game.parsed_piece.name

    @property
    def pictured_steps(self) -> Sequence[Step]:
        return self.game.parsed_piece.steps

    def tag(self, position: Square) -> str:
        return self.name(position)

    def chart(self, outcome: OutcomeOf) -> Iterator[str]:
        files = [file_name(file) for file in range(self.game.files)]
        ranks = [str(rank + 1) for rank in range(self.game.ranks)]
        return charts.of_a_grid(self.game, outcome, files, ranks)

    def position(self, here: Square) -> list[str]:
        return [*charts.on_its_corner(self.game, here), say("text.legend")]

    def question(self, name: str, here: Square) -> list[str]:
        """List the moves by direction, with a long and even run cut short."""
        letters = {direction: f"{letter} = " for letter, direction in LETTERS.items()}
        moves = []
        for direction, ray in rays(self.game, here).items():
            strides = {sum(farther) - sum(nearer) for nearer, farther in pairwise(ray)}
            is_long_run = len(strides) == 1 and len(ray) > LONGEST_RAY_LISTED
            squares = [*ray[:2], "...", ray[-1]] if is_long_run else ray
            moves.append(letters.get(direction, "") + " ".join(map(str, squares)))
        key = "text.ask.letters" if directions(self.game) == COMPASS else "text.ask.square"
        return [say(key, name=name, position=here), say("text.moves", moves="; ".join(moves))]

    def read_move(self, here: Square, line: str) -> Square:
        try:
            return self.read_square(here, line)
        except BadInput:
            key = "not_a_move.letters" if directions(self.game) == COMPASS else "not_a_move.square"
            raise BadInput(key, text=quote(line)) from None
