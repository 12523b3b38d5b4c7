"""This is what the notations of a board share, whether they use squares or numbers."""

from abc import abstractmethod

from gelfand.board import Board
from gelfand.boards.square import COMPASS, Square
from gelfand.games.board_facts import count_walls, endings, rays
from gelfand.games.prepare import has_own_moves
from gelfand.notation.notation import Notation
from gelfand.support.catalogue import say

LETTERS = dict(zip("lur", COMPASS, strict=True))  # for a move that is typed


class BoardNotation(Notation):
    game: Board
    kind: str  # the name of its button in the editor
    longest_side = 100  # of a board to play on

    def __init__(self, board: Board) -> None:
        super().__init__(board, board.rule_in_words)

    @abstractmethod
    def size_as_typed(self) -> str:
        """Return the size as the editor shows it."""

    @abstractmethod
    def steps_in_words(self) -> str:
        """Say what the piece's steps allow in a turn."""

    def turn(self) -> str:
        return super().turn() if has_own_moves(self.game) else self.steps_in_words()

    def details(self, short: bool) -> list[str]:
        return [say("piece.rule")] if has_own_moves(self.game) else self.steps_in_brief(short)

    @abstractmethod
    def steps_in_brief(self, short: bool) -> list[str]:
        """Return what a summary says of the piece's steps."""

    def is_goal(self, position: Square) -> bool:
        return position == self.game.goal

    @property
    def has_dead_ends(self) -> bool:
        return any(map(self.map.shows, endings(self.game) - {self.game.goal}))

    @property
    def wall_count(self) -> int:
        return count_walls(self.game)

    @property
    def starts_part_way(self) -> bool:
        return any(self.game.start)

    def game_in_json(self) -> dict[str, object]:
        return {
            "files": self.game.files,
            "ranks": self.game.ranks,
            "piece": self.game.piece,
            "misere": self.game.misere,
            "square": str(self.game.start),
        }

    def read_square(self, here: Square, line: str) -> Square:
        """Read the name of a square, or the letter of a direction."""
        if way := LETTERS.get(line.lower()):
            next_square = Square(here.file + way[0], here.rank + way[1])
            return rays(self.game, here).get(way, [next_square])[0]
        return Square.parse(line)
