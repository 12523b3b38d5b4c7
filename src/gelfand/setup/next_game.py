"""A game being set up: the choices on the start screen, or the flags that stand in for them."""

from collections.abc import Collection
from functools import lru_cache, partial
from itertools import count
from typing import Any, NamedTuple

from gelfand.board import Board
from gelfand.boards.grid import RACE, SQUARES
from gelfand.boards.piece import Piece, Step
from gelfand.boards.piles import check_race, parse_piles, parse_total, size_for
from gelfand.boards.square import Square
from gelfand.match.match import CLASSIC_SEATS, PERSON, Match, against
from gelfand.match.players import LEVELS
from gelfand.playable.survey import CLASSIC_BOARD, is_classic, walls_of
from gelfand.setup.codes import Code, parse_code
from gelfand.setup.scatter import scatter
from gelfand.setup.sizes import check_playable, parse_size
from gelfand.text.errors import BadInput
from gelfand.words.choose import notation_of

WATCH = "watch"  # COM against COM
OPPONENTS = *LEVELS, PERSON, WATCH

NUMBER_GAMES = {  # the usual game of each kind
    "one_pile": partial(Board.from_piles, 21),
    "two_piles": partial(Board.from_piles, 3, 5),
    "race": partial(Board.from_race, 100, add="1-10"),
}
MOST_UNDONE = 500

_fresh_starts = count(1)
_scatter = lru_cache(maxsize=1)(scatter)


class Recipe(NamedTuple):
    """How a board is made. Walls outside a shrunken board return when it grows."""

    seed: int = 0
    size: tuple[int, int] | None = None  # until one is chosen, the piece's usual size
    piece: str = "pawn"
    misere: bool = False
    start: Square = Square(0, 0)
    percent: int = 0
    built: frozenset[Square] = frozenset()  # walls put up by hand, which outlast a shuffle
    removed: frozenset[Square] = frozenset()  # walls taken down by hand, likewise
    fresh_start: int = 0  # counts the fresh starts, each of which is stored apart
    told_in: str = SQUARES
    scattered_for: tuple[str, Square] | None = None  # a piece and a start, if not today's
    from_code: bool = False  # then the walls follow the piece and the start, as on a sheet

    @property
    def game(self) -> Board:
        return _board(self)

    @property
    def code(self) -> Code | None:
        """The code that gives this board, if there is one."""
        by_code = self._replace(built=frozenset(), removed=frozenset(), scattered_for=None)
        if not self.percent or by_code.game != self.game:
            return None
        return Code((self.game.files, self.game.ranks), self.percent, self.seed)

    def with_these_walls(self) -> "Recipe":
        """The same board, with scattered walls that no other piece or start will move.

        A typed code is left as it is: it means whatever walls its piece and its start give.
        """
        is_a_sheets_board = self.from_code and not (self.built or self.removed)
        if not self.percent or self.scattered_for or is_a_sheets_board:
            return self
        size = self.game.files, self.game.ranks
        return self._replace(size=size, scattered_for=(self.piece, self.start))

    def with_code(self, code: Code) -> "Recipe":
        return Recipe(
            code.number,
            code.size,
            self.piece,
            self.misere,
            self.start,
            code.percent,
            fresh_start=next(_fresh_starts),
            from_code=True,
        )


@lru_cache(maxsize=2)
def _board(recipe: Recipe) -> Board:
    """Make the recipe's board. It is cached, because the preview asks many times a frame."""
    files, ranks = recipe.size or Piece.parse(recipe.piece).usual_size

    def fits(square: Square) -> bool:
        file, rank = square
        return file < files and rank < ranks

    start = recipe.start if fits(recipe.start) else None
    plain = Board(files, ranks, piece=recipe.piece, misere=recipe.misere, start=start)
    if recipe.told_in != SQUARES:  # numbers have no walls
        return plain.retold(recipe.told_in)
    piece_then, start_then = recipe.scattered_for or (recipe.piece, recipe.start)
    then = Board(files, ranks, piece=piece_then, start=start_then if fits(start_then) else None)
    scattered = _scatter(then, recipe.percent, recipe.seed)
    walls = (scattered - recipe.removed) | recipe.built
    walls -= {plain.start, plain.goal}
    inside = [wall for wall in walls if fits(wall)]
    return Board(files, ranks, walls=inside, piece=recipe.piece, misere=recipe.misere, start=start)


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
    """The board and the seats of the game being set up. It starts as the classic game."""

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
        return is_classic(self.game) and self.game == CLASSIC_BOARD and self.seats == CLASSIC_SEATS

    def match(self) -> Match:
        return Match(self.game, self.seats)

    @property
    def opponent(self) -> str:
        """Who plays against the person, as one of OPPONENTS."""
        if PERSON not in self.seats:
            return WATCH
        first, second = self.seats
        return second if first == PERSON else first

    def oppose(self, opponent: str) -> None:
        if self.seats.count(PERSON) == 1:
            self._persons_seat = self.seats.index(PERSON)
        if opponent == WATCH:
            self.seats = ("perfect", "perfect")
        else:
            self.seats = against(opponent, self._persons_seat)

    def change(self, gesture: object = None, **changes: Any) -> None:
        """Every change to the board comes through here. Those of one gesture are undone as one."""
        recipe = self.recipe._replace(**changes)
        if recipe == self.recipe:
            return
        _board(recipe)  # which refuses, for instance, a strip's long steps on a wider board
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

    def take_up(self, recipe: Recipe) -> None:
        """Start afresh from that recipe."""
        numbered = recipe._replace(fresh_start=next(_fresh_starts))
        self.change(**numbered._asdict())

    def _within_these_walls(self, **changes: Any) -> None:
        self.change(**self.recipe.with_these_walls()._replace(**changes)._asdict())

    def shuffle(self, percent: int, seed: int) -> None:
        self.change(percent=percent, seed=seed, scattered_for=None, from_code=False)

    def make_classic(self) -> None:
        self.use_a_board()
        self.seats = CLASSIC_SEATS
        self._persons_seat = 1

    @property
    def in_numbers(self) -> bool:
        """Whether it is a game of counters or a race."""
        return self.recipe.told_in != SQUARES

    @property
    def usual_piece(self) -> str:
        """The piece for a board file that names none."""
        return "pawn" if self.in_numbers else self.game.piece

    def size_in(self, typed: str) -> tuple[int, int]:
        """With counters, the numbers are the piles. One number stands for both of two."""
        if not self.in_numbers:
            size = parse_size(typed)
            check_playable(Board(*size))
            return size
        if self.recipe.told_in == RACE:
            goal, _ = check_race(parse_total(typed))
            return goal + 1, 1
        piles = parse_piles(typed)
        return size_for(piles * 2 if len(piles) == 1 and self.game.ranks > 1 else piles)

    def code_in(self, typed: str) -> Code | None:
        code = parse_code(typed)
        return None if self.in_numbers else code

    def grow(self, more_files: int, more_ranks: int) -> None:
        """Lengthen or shorten the sides.

        Changing both at once never turns a board into a strip one square wide, nor widens a strip.
        """
        both = more_files != 0 and more_ranks != 0
        board = self.game
        shortest = 2 if both or self.in_numbers else 1
        longest = notation_of(board).longest_side

        def grown(side: int, more: int) -> int:
            if side == 1 and (both or not more):
                return side
            return min(longest, max(shortest, side + more))

        files = grown(self.game.files, more_files)
        ranks = grown(self.game.ranks, more_ranks)
        if files * ranks > 1:
            self.change(size=(files, ranks))

    def build(self, squares: Collection[Square], wall: bool, gesture: object = None) -> None:
        """Put up walls, or take them down."""
        board = self.game
        recipe = self.recipe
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
        self.change(gesture, size=(board.files, board.ranks), built=built, removed=removed)

    def clear_walls(self) -> None:
        bare = self.recipe._replace(built=frozenset(), removed=frozenset(), percent=0)
        self.take_up(bare._replace(scattered_for=None, from_code=False))

    def choose_piece(self, name: str) -> None:
        """Choose a piece by name, or "own". An invented piece that is put aside stays stored."""
        if self.game.parsed_piece.name == "own":
            self._invented = self.game.piece
            if name != "own":
                self.take_up(self.recipe.with_these_walls()._replace(piece=name))
        else:
            self._within_these_walls(piece=self._invented if name == "own" else name)

    def start_on(self, square: Square) -> None:
        self._within_these_walls(size=(self.game.files, self.game.ranks), start=square)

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
        self._within_these_walls(size=(self.game.files, self.game.ranks), piece=str(piece))

    def use_numbers(self, kind: str) -> None:
        """Begin the usual game of that kind, unless this game is of that kind."""
        if notation_of(self.game).kind != kind:
            self.adopt(NUMBER_GAMES[kind](misere=self.game.misere))

    def step_start(self, steps: int) -> None:
        """Start a race from a higher total, or a lower."""
        total = min(self.game.start.file + steps, self.game.goal.file - 1)
        self.change(start=Square(max(0, total), 0))

    def use_a_board(self) -> None:
        self.take_up(Recipe(self.recipe.seed))

    def adopt(self, board: Board) -> None:
        self.take_up(recipe_of(board, self.recipe.seed))
