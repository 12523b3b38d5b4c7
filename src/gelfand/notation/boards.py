"""What the notations of a board share, whether they use squares or numbers."""

from abc import abstractmethod
from functools import lru_cache
from hashlib import sha256
from typing import Any

from gelfand.board import Board
from gelfand.boards.grid import COUNTERS, RACE
from gelfand.boards.square import COMPASS, Square
from gelfand.games.board_facts import count_walls, endings, rays
from gelfand.games.prepare import has_own_moves
from gelfand.notation.notation import Notation
from gelfand.support.catalogue import say
from gelfand.support.errors import BadInput, quote

LETTERS = dict(zip("lur", COMPASS, strict=True))  # for a move that is typed


class BoardNotation(Notation):
    game: Board
    longest_side = 100  # of a board to play on

    def __init__(self, board: Board) -> None:
        super().__init__(board, board.rule_in_words)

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

    def check_playable(self) -> None:
        files, ranks = self.game.files, self.game.ranks
        if files * ranks < 2:
            raise BadInput("one_square", high=BoardNotation.longest_side)
        if max(files, ranks) > self.longest_side:
            size = quote(f"{files}x{ranks}")
            raise BadInput("size_range", text=size, low=1, high=self.longest_side)

    def document(self) -> dict[str, Any]:
        board = self.game
        if has_own_moves(board):
            return {}
        return {
            "board": board.to_text().split(),
            "piece": board.piece,
            "misere": board.misere,
            "start": str(board.start),
            COUNTERS: board.told_in == COUNTERS,
            RACE: board.told_in == RACE,
        }

    def marks_label(self) -> object:
        """Leave out how it is told, so that piles share the marks of the board that they equal."""
        return [self.game.to_text(), self.game.piece, self.game.misere, self.game.start]

    def fingerprint(self) -> str:
        return _fingerprint(self.game)

    def read_stored_place(self, name: str) -> Square:
        return self.game.check(name)

    def read_stored_move(self, here: Square, name: str) -> Square:
        return Square.parse(name)  # which is quicker than naming thousands of moves

    def name_of_stored_move(self, name: str) -> str:
        return self.name(self.game.check(name))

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


@lru_cache(maxsize=1)
def _fingerprint(board: Board) -> str:
    digest = sha256(f"{board.to_text()} {board.start} {board.misere}".encode())
    numbers = {square: number for number, square in enumerate(board.positions_from_end())}
    for square in numbers:
        digest.update(str(sorted(numbers[move] for move in board.moves(square))).encode())
    return digest.hexdigest()
