"""A game being set up: the choices on the start screen, or the flags that stand in for them."""

from functools import lru_cache

from gelfand import Board, Square
from gelfand.engine.survey import walls_of
from gelfand.game.players import LEVELS
from gelfand.game.scatter import scatter
from gelfand.game.sizes import LARGEST, SMALLEST, USUAL_SIZE
from gelfand.game.state import CLASSIC_SEATS, PERSON, Game, against

WATCH = "watch"  # COM against COM
OPPONENTS = *LEVELS, PERSON, WATCH

_scatter = lru_cache(maxsize=1)(scatter)


class Draft:
    """A new one is the classic game."""

    def __init__(self, seed: int = 0) -> None:
        self.size: tuple[int, int] | None = None  # until one is chosen, the piece's usual size
        self.piece = "pawn"
        self.misere = False
        self.percent = 0
        self.seed = seed
        # Walls built (True) and removed (False) by hand. They outlast a shuffle or a resize.
        self.edits: dict[Square, bool] = {}
        self.seats = CLASSIC_SEATS
        self._persons_seat = 1  # kept while two of a kind are chosen

    @property
    def sides(self) -> tuple[int, int]:
        return self.size or USUAL_SIZE[self.piece]

    @property
    def board(self) -> Board:
        files, ranks = self.sides
        scattered = _scatter(Board(files, ranks, piece=self.piece), self.percent, self.seed)
        chosen = dict.fromkeys(scattered, True) | self.edits
        chosen[Square(files - 1, ranks - 1)] = False
        walls = frozenset(s for s, wall in chosen.items() if wall and s[0] < files and s[1] < ranks)
        return _board(files, ranks, walls, self.piece, self.misere)

    @property
    def is_classic(self) -> bool:
        return (self.board, self.seats) == (Board(*USUAL_SIZE["pawn"]), CLASSIC_SEATS)

    @property
    def opponent(self) -> str:
        """One of OPPONENTS."""
        return WATCH if PERSON not in self.seats else self.seats[self.seats[0] == PERSON]

    def oppose(self, opponent: str) -> None:
        if self.seats.count(PERSON) == 1:
            self._persons_seat = self.seats.index(PERSON)
        watching = opponent == WATCH
        self.seats = ("perfect", "perfect") if watching else against(opponent, self._persons_seat)

    def grow(self, more_files: int, more_ranks: int) -> None:
        """Add to each side, or take away, as far as the limits allow."""
        files, ranks = self.sides
        self.size = _within_limits(files + more_files), _within_limits(ranks + more_ranks)

    def build(self, square: Square, wall: bool) -> None:
        Board(*self.sides, walls=[square])  # refuses the start and the goal
        self.size = self.sides
        self.edits[square] = wall

    def clear_walls(self) -> None:
        self.percent, self.edits = 0, {}

    def adopt(self, board: Board) -> None:
        """Take another board's size and walls."""
        self.size = board.files, board.ranks
        self.percent, self.edits = 0, dict.fromkeys(walls_of(board), True)

    def game(self) -> Game:
        return Game(self.board, self.seats)


@lru_cache(maxsize=1)
def _board(files: int, ranks: int, walls: frozenset[Square], piece: str, misere: bool) -> Board:
    """Kept, because the preview asks for it many times a frame."""
    return Board(files, ranks, walls=walls, piece=piece, misere=misere)


def _within_limits(side: int) -> int:
    return min(LARGEST, max(SMALLEST, side))
