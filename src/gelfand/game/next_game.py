"""A game being set up: the choices on the start screen, or the flags that stand in for them."""

from collections.abc import Collection
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

from gelfand.board import Board
from gelfand.game.players import LEVELS
from gelfand.game.scatter import scatter
from gelfand.game.sizes import LARGEST
from gelfand.game.state import CLASSIC_SEATS, PERSON, Game, against
from gelfand.game.survey import piece_of, walls_of
from gelfand.rules.piece import Piece, Step
from gelfand.square import Square
from gelfand.text.errors import BadInput

WATCH = "watch"  # COM against COM
OPPONENTS = *LEVELS, PERSON, WATCH

MOST_UNDONE = 500

_scatter = lru_cache(maxsize=1)(scatter)


class Recipe(NamedTuple):
    """How a board is made. What falls off a smaller size is back on a larger one."""

    seed: int = 0
    size: tuple[int, int] | None = None  # until one is chosen, the piece's usual size
    piece: str = "pawn"
    misere: bool = False
    start: Square = Square(0, 0)
    percent: int = 0
    built: frozenset[Square] = frozenset()  # by hand. These two outlast a shuffle
    removed: frozenset[Square] = frozenset()
    fresh_start: int = 0  # counts the fresh starts, each of which is stored apart

    @property
    def board(self) -> Board:
        return _board(self)


@lru_cache(maxsize=2)
def _board(recipe: Recipe) -> Board:
    """Kept, because the preview asks for it many times a frame."""
    files, ranks = recipe.size or Piece.parse(recipe.piece).usual_size
    start = recipe.start if recipe.start.file < files and recipe.start.rank < ranks else None
    plain = Board(files, ranks, piece=recipe.piece, start=start)
    walls = (_scatter(plain, recipe.percent, recipe.seed) - recipe.removed) | recipe.built
    inside = (s for s in walls - {plain.start, plain.goal} if s[0] < files and s[1] < ranks)
    return Board(files, ranks, walls=inside, piece=recipe.piece, misere=recipe.misere, start=start)


def recipe_of(board: Board, seed: int) -> Recipe:
    rules = board.piece, board.misere, board.start
    return Recipe(seed, (board.files, board.ranks), *rules, built=walls_of(board))


class NextGame:
    """A new one is the classic game."""

    def __init__(self, recipe: Recipe | None = None) -> None:
        self._history, self._at = [recipe or Recipe()], 0  # a list and a cursor, as in a game
        self._gesture: object = None
        self._invented = "pawn"  # kept while another piece is looked at
        self._fresh_starts = count(1)
        self.seats = CLASSIC_SEATS
        self._persons_seat = 1  # kept while two of a kind are chosen

    @property
    def recipe(self) -> Recipe:
        return self._history[self._at]

    @property
    def board(self) -> Board:
        return self.recipe.board

    @property
    def is_classic(self) -> bool:
        return (self.board, self.seats) == (Board(8), CLASSIC_SEATS)

    def game(self) -> Game:
        return Game(self.board, self.seats)

    @property
    def opponent(self) -> str:
        """One of OPPONENTS."""
        return WATCH if PERSON not in self.seats else self.seats[self.seats[0] == PERSON]

    def oppose(self, opponent: str) -> None:
        if self.seats.count(PERSON) == 1:
            self._persons_seat = self.seats.index(PERSON)
        watching = opponent == WATCH
        self.seats = ("perfect", "perfect") if watching else against(opponent, self._persons_seat)

    def change(self, gesture: object = None, **changes: Any) -> None:
        """Every change to the board comes through here. Those of one gesture are undone as one."""
        if (recipe := self.recipe._replace(**changes)) == self.recipe:
            return
        goes_on = gesture is not None and gesture is self._gesture
        self._history = [*self._history[: self._at + (not goes_on)][-MOST_UNDONE:], recipe]
        self._at, self._gesture = len(self._history) - 1, gesture

    def can_go(self, steps: int) -> bool:
        return 0 <= self._at + steps < len(self._history)

    def go(self, steps: int) -> None:
        """Undo, or redo."""
        if self.can_go(steps):
            self._at, self._gesture = self._at + steps, None

    def take_up(self, recipe: Recipe) -> None:
        """Start afresh from that recipe."""
        self.change(**recipe._replace(fresh_start=next(self._fresh_starts))._asdict())

    def _on_this_size(self, **changes: Any) -> None:
        """Whoever works on the squares has chosen the size, and another piece must not alter it."""
        self.change(size=(self.board.files, self.board.ranks), **changes)

    def make_classic(self) -> None:
        self.take_up(Recipe(self.recipe.seed))
        self.seats, self._persons_seat = CLASSIC_SEATS, 1

    def grow(self, more_files: int, more_ranks: int) -> None:
        """Add to the sides, or take away. Both at once neither makes a strip nor widens one."""
        both = bool(more_files and more_ranks)
        files, ranks = (
            side if both and side == 1 else min(LARGEST, max(1 + both, side + more))
            for side, more in ((self.board.files, more_files), (self.board.ranks, more_ranks))
        )
        if files * ranks > 1:
            self.change(size=(files, ranks))

    def build(self, squares: Collection[Square], wall: bool, gesture: object = None) -> None:
        """Put up walls, or take them down."""
        board, recipe = self.board, self.recipe
        if not (chosen := frozenset(squares) - {board.start, board.goal}):
            end = "wall_on_goal" if board.goal in squares else "wall_on_start"
            raise BadInput(end, square=board.goal if board.goal in squares else board.start)
        if wall:
            built, removed = recipe.built | chosen, recipe.removed - chosen
        else:
            built, removed = recipe.built - chosen, recipe.removed | chosen
        self._on_this_size(gesture=gesture, built=built, removed=removed)

    def clear_walls(self) -> None:
        self.take_up(self.recipe._replace(percent=0, built=frozenset(), removed=frozenset()))

    def choose_piece(self, name: str) -> None:
        """A named one, or "own". An invented piece that is put aside stays stored."""
        if piece_of(self.board).name == "own":
            self._invented = self.board.piece
            if name != "own":
                self.take_up(self.recipe._replace(piece=name))
        else:
            self.change(piece=self._invented if name == "own" else name)

    def start_on(self, square: Square) -> None:
        self._on_this_size(start=square)

    def toggle_jump(self, to: Square) -> None:
        """Let the piece jump from the start to that square, or stop it."""
        jump = to.file - self.board.start.file, to.rank - self.board.start.rank
        now = piece_of(self.board).steps
        kept = [step for step in now if step[:2] != jump]
        if sum(jump) < 1:
            raise BadInput("jump_flat", square=to)
        if not kept:
            raise BadInput("jump_last")
        steps = kept if len(kept) < len(now) else [*now, Step(*jump)]
        self._on_this_size(piece=str(Piece.of(steps)))

    def adopt(self, board: Board) -> None:
        self.take_up(recipe_of(board, self.recipe.seed))
