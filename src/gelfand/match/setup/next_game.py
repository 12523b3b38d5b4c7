"""The next game is the one being set up, on the start screen or by flags."""

from collections.abc import Collection
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

from gelfand.board import Board
from gelfand.boards.grid import SQUARES
from gelfand.boards.piece import Piece, Step
from gelfand.boards.square import Square
from gelfand.games.board_facts import CLASSIC_BOARD, walls_of
from gelfand.match.match import CLASSIC_SEATS, PERSON, Match, against
from gelfand.match.players import LEVELS
from gelfand.match.setup.codes import Code
from gelfand.match.setup.scatter import scatter, with_walls
from gelfand.match.setup.sizes import LARGEST
from gelfand.support.errors import BadInput

WATCH = "watch"  # COM against COM
OPPONENTS = *LEVELS, PERSON, WATCH

MOST_UNDONE = 500

_drafts = count(1)


class Recipe(NamedTuple):
    """A recipe is a board as the editor holds it.

    Walls outside a shrunken board return when it grows.
    """

    seed: int = 0
    size: tuple[int, int] | None = None  # until one is chosen, the piece's usual size
    piece: str = "pawn"
    misere: bool = False
    start: Square = Square(0, 0)
    percent: int = 0
    built: frozenset[Square] = frozenset()  # walls put up by hand, which outlast a shuffle
    removed: frozenset[Square] = frozenset()  # walls taken down by hand, likewise
    # These are the random walls. None means that they are drawn from the seed, as a code's are.
    scattered: frozenset[Square] | None = None
    told_in: str = SQUARES  # a stored board may be piles or a race, which are not edited
    draft: int = 0  # 0 until the board is edited. Each draft is stored in a file of its own

    @property
    def game(self) -> Board:
        return _board(self)

    @property
    def sides(self) -> tuple[int, int]:
        return self.size or Piece.parse(self.piece).usual_size

    @property
    def code(self) -> Code | None:
        """The code that gives this board, if there is one."""
        code = Code(self.sides, self.percent, self.seed)
        return code if self.percent and self.with_code(code).game == self.game else None

    def with_code(self, code: Code) -> "Recipe":
        """Return that code's board, with this piece, rule and start."""
        return Recipe(code.number, code.size, self.piece, self.misere, self.start, code.percent)

    def with_walls_fixed(self) -> "Recipe":
        """Return the same board, with random walls that another piece or start will not move."""
        if not self.percent or self.scattered is not None:
            return self
        return self._replace(size=self.sides, scattered=_scattered_walls(self))

    def without_scattered_walls(self) -> "Recipe":
        return self._replace(percent=0, scattered=None)


def _open_board(recipe: Recipe) -> Board:
    files, ranks = recipe.sides
    fits = recipe.start.file < files and recipe.start.rank < ranks
    start = recipe.start if fits else None
    return Board(files, ranks, piece=recipe.piece, misere=recipe.misere, start=start)


def _scattered_walls(recipe: Recipe) -> frozenset[Square]:
    if recipe.scattered is not None:
        return recipe.scattered
    return frozenset(scatter(_open_board(recipe), recipe.percent, recipe.seed))


@lru_cache(maxsize=2)
def _board(recipe: Recipe) -> Board:
    """Make the recipe's board. It is cached, because the preview asks many times a frame."""
    board = _open_board(recipe)
    if recipe.told_in != SQUARES:  # numbers have no walls
        return board.retold(recipe.told_in)
    walls = (_scattered_walls(recipe) - recipe.removed) | recipe.built
    walls -= {board.start, board.goal}
    inside = [wall for wall in walls if wall.file < board.files and wall.rank < board.ranks]
    return with_walls(board, inside)


def recipe_of(board: Board, seed: int) -> Recipe:
    """Return a recipe that makes exactly this board, with its walls as if built by hand."""
    return Recipe(
        seed,
        size=(board.files, board.ranks),
        piece=board.piece,
        misere=board.misere,
        start=board.start,
        built=walls_of(board),
        told_in=board.told_in,
    )


class NextGame:
    """The board and seats of the game being set up. It starts as the classic game."""

    def __init__(self, recipe: Recipe | None = None) -> None:
        self._history = [recipe or Recipe()]
        self._at = 0  # a cursor into the history, as in a game
        self._gesture: object = None
        self._invented = "pawn"  # kept while another piece is looked at
        self.seats = CLASSIC_SEATS
        self._persons_seat = 1  # kept while both seats hold people, or both COM

    @property
    def recipe(self) -> Recipe:
        return self._history[self._at]

    @property
    def game(self) -> Board:
        return self.recipe.game

    @property
    def is_classic(self) -> bool:
        return self.game == CLASSIC_BOARD and self.seats == CLASSIC_SEATS

    def match(self) -> Match:
        return Match(self.game, self.seats)

    @property
    def opponent(self) -> str:
        """Who plays against the person, as one of OPPONENTS."""
        if PERSON not in self.seats:
            return WATCH
        first, second = self.seats
        return second if first == PERSON else first

    def set_opponent(self, opponent: str) -> None:
        if self.seats.count(PERSON) == 1:
            self._persons_seat = self.seats.index(PERSON)
        if opponent == WATCH:
            self.seats = ("perfect", "perfect")
        else:
            self.seats = against(opponent, self._persons_seat)

    def change(self, gesture: object = None, **changes: Any) -> None:
        """Edit the board. A new size, percentage or seed scatters the random walls afresh."""
        old = self.recipe
        new = old._replace(**changes)
        if new == old:
            return
        if (new.sides, new.percent, new.seed) != (old.sides, old.percent, old.seed):
            new = new._replace(scattered=None).with_walls_fixed()
        self.set_recipe(new._replace(draft=old.draft or next(_drafts)), gesture)

    def set_recipe(self, recipe: Recipe, gesture: object = None) -> None:
        """Add a recipe to the history. The changes of one gesture, such as a drag, undo as one."""
        if recipe == self.recipe:
            return
        _board(recipe)  # this raises BadInput if the piece does not suit the board
        earlier = self._history[: self._at]
        same_gesture = gesture is not None and gesture is self._gesture
        if not same_gesture:
            earlier.append(self.recipe)
        self._history = [*earlier[-MOST_UNDONE:], recipe]
        self._at = len(self._history) - 1
        self._gesture = gesture

    def can_go(self, steps: int) -> bool:
        return 0 <= self._at + steps < len(self._history)

    def go(self, steps: int) -> None:
        """Move through the history: a negative number of steps undoes, a positive one redoes."""
        if self.can_go(steps):
            self._at += steps
            self._gesture = None

    def load(self, recipe: Recipe) -> None:
        """Switch to another board. Editing it will not overwrite the stored copy of this one."""
        recipe = recipe._replace(draft=0)
        as_stored = self.recipe._replace(size=self.recipe.sides, draft=0)
        if recipe != as_stored:
            self.set_recipe(recipe)

    def make_classic(self) -> None:
        self.load(Recipe(self.recipe.seed))
        self.seats = CLASSIC_SEATS
        self._persons_seat = 1

    def grow(self, more_files: int, more_ranks: int) -> None:
        """Lengthen or shorten the sides.

        Changing both at once never turns a board into a strip one square wide, nor widens a strip.
        """
        both = more_files != 0 and more_ranks != 0
        shortest = 2 if both else 1

        def grown(side: int, more: int) -> int:
            if side == 1 and (both or not more):
                return side
            return min(LARGEST, max(shortest, side + more))

        files = grown(self.game.files, more_files)
        ranks = grown(self.game.ranks, more_ranks)
        if files * ranks > 1:
            self.change(size=(files, ranks))

    def build(self, squares: Collection[Square], wall: bool, gesture: object = None) -> None:
        """Put up walls, or take them down."""
        board = self.game
        recipe = self.recipe.with_walls_fixed()
        chosen = frozenset(squares) - {board.start, board.goal}
        if not chosen:
            if board.goal in squares:
                raise BadInput("wall_on_goal", position=board.goal)
            raise BadInput("wall_on_start", position=board.start)
        if wall:
            built = recipe.built | chosen
            removed = recipe.removed - chosen
        else:
            built = recipe.built - chosen
            removed = recipe.removed | chosen
        # Whoever works on the squares has chosen the size, and another piece must not alter it.
        self.change(
            gesture, size=recipe.sides, built=built, removed=removed, scattered=recipe.scattered
        )

    def clear_walls(self) -> None:
        """Take down every wall. A board with walls built by hand stays stored."""
        bare = self.recipe.without_scattered_walls()._replace(removed=frozenset())
        if bare.built:
            self.load(bare._replace(built=frozenset()))
        else:
            self.set_recipe(bare)

    def choose_piece(self, name: str) -> None:
        """Choose a piece by name, or "own". An invented piece that is put aside stays stored."""
        if self.game.parsed_piece.name != "own":
            self.change(piece=self._invented if name == "own" else name)
        elif name != "own":
            self._invented = self.game.piece
            self.load(self.recipe._replace(piece=name))

    def start_on(self, square: Square) -> None:
        self.change(size=self.recipe.sides, start=square)

    def toggle_jump(self, to: Square) -> None:
        """Let the piece jump from the start to that square, or stop it."""
        start = self.game.start
        jump = to.file - start.file, to.rank - start.rank
        now = self.game.parsed_piece.steps
        kept = [step for step in now if (step.files, step.ranks) != jump]
        if sum(jump) < 1:
            raise BadInput("jump_flat", position=to)
        if not kept:
            raise BadInput("jump_last")
        had_jump = len(kept) < len(now)
        steps = kept if had_jump else [*now, Step(*jump)]
        piece = Piece.of(steps, on_a_strip=self.game.ranks == 1)
        self.change(size=self.recipe.sides, piece=str(piece))
