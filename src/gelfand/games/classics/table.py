"""The twelve games of the shelf, and how each is made from its numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from weakref import WeakValueDictionary

from gelfand.board import Board
from gelfand.boards.amounts import amounts_in, is_any
from gelfand.boards.piece import Piece
from gelfand.boards.piles import ANY, Amounts
from gelfand.games.classics.chomp import Chomp
from gelfand.games.classics.classic import Classic, ClassicRecipe
from gelfand.games.classics.grundy import Grundy
from gelfand.games.classics.kayles import Kayles
from gelfand.games.classics.nim import Nim
from gelfand.games.figures.figure import Piles
from gelfand.games.graph import Graph, graph_of
from gelfand.support.errors import BadInput, quote

CLASSICS: dict[str, Callable[..., Classic]] = {
    game.name: game for game in (Nim, Kayles, Grundy, Chomp)
}

# The amounts that a turn may take or add. It is () for any, and None if they cannot be changed.
Take = tuple[int, ...] | None
UP_TO_TEN = tuple(range(1, 11))

_in_use: WeakValueDictionary[ClassicRecipe, Graph] = WeakValueDictionary()


def classic_game(
    name: str, piles: Sequence[int], take: Amounts = (), misere: bool = False
) -> Graph:
    """Make a game that is no board, and leave it unexplored. Equal games are one object."""
    if name not in CLASSICS:
        raise BadInput("no_such_game", text=quote(name), names=", ".join(CLASSICS))
    if take in (None, (), []) or is_any(take):
        game = CLASSICS[name](tuple(piles), misere=misere)
    elif name == Nim.name:
        game = Nim(tuple(piles), amounts_in(take, Nim.largest_pile), misere=misere)
    else:
        raise BadInput("no_take", game=name)
    return _in_use.setdefault(game.recipe, graph_of(game))


def nim(piles: Sequence[int], take: Amounts = None, misere: bool = False) -> Board | Graph:
    """Make Nim, which is a board while it has one pile or two. With no `take`, take any number."""
    if len(piles) in (1, 2):
        return Board.from_piles(*piles, take=ANY if take is None else take, misere=misere)
    return classic_game(Nim.name, piles, take, misere)


@dataclass(frozen=True)
class ShelfGame:
    """One game on the shelf. Its `layout` says what its numbers mean.

    A "board" has files and ranks, a "goal" is one number, a "pair" is two piles, "piles" are as
    many as one likes, and a "bar" has its rows from the bottom up.
    """

    name: str
    layout: str
    build: Callable[[Piles, Take, bool], Board | Graph]
    presets: tuple[Piles, ...]  # the usual numbers come first
    drawn_from: tuple[range, ...]  # for each of the numbers of a new game
    misere: bool = False
    take: Take = None

    @property
    def can_be_misere(self) -> bool:
        return self.layout != "bar"

    @property
    def usual(self) -> Piles:
        return self.presets[0]

    def make(
        self, numbers: Sequence[int], misere: bool | None = None, take: Take = None
    ) -> Board | Graph:
        """Make the game, by its usual rule unless `misere` or `take` is given."""
        misere = self.misere if misere is None else misere
        return self.build(tuple(numbers), self.take if take is None else take, misere)

    def draw(self, rng: Random) -> Piles:
        """Pick random numbers for a game that is small enough to have a map."""
        numbers = [rng.choice(choices) for choices in self.drawn_from]
        if self.layout in ("board", "goal"):
            return tuple(numbers)
        return tuple(sorted(numbers, reverse=self.layout == "bar"))


def _board(piece: str, *others: Piles) -> ShelfGame:
    def build(size: Piles, _: Take, misere: bool) -> Board:
        return Board(*size, piece=piece, misere=misere)

    presets = Piece.parse(piece).usual_size, *others
    return ShelfGame(piece, "board", build, presets, (range(5, 13),) * 2)


def _classic(name: str, layout: str, presets: tuple[Piles, ...], *drawn_from: range) -> ShelfGame:
    def build(piles: Piles, _: Take, misere: bool) -> Graph:
        return classic_game(name, piles, misere=misere)

    return ShelfGame(name, layout, build, presets, drawn_from)


def _race(numbers: Piles, add: Take, misere: bool) -> Board:
    (goal,) = numbers
    return Board.from_race(goal, add=add or ANY, misere=misere)


def _wythoff(piles: Piles, _: Take, misere: bool) -> Board:
    if len(piles) != 2:
        raise BadInput("wythoff_piles", count=len(piles))
    return Board.from_piles(*piles, piece="queen", misere=misere)


def _nim(piles: Piles, take: Take, misere: bool) -> Board | Graph:
    return nim(piles, take or None, misere)


SHELF = {
    game.name: game
    for game in (
        _board("king", (5, 5), (7, 10)),
        _board("rook", (5, 5), (7, 10)),
        _board("queen", (6, 4), (14, 9)),
        _board("knight", (6, 6), (12, 12)),
        ShelfGame("sticks", "goal", _nim, ((21,), (12,), (30,)), (range(10, 41),), take=(1, 2, 3)),
        ShelfGame("race", "goal", _race, ((100,), (21,), (50,)), (range(31, 101),), take=UP_TO_TEN),
        ShelfGame("wythoff", "pair", _wythoff, ((9, 12), (4, 6), (15, 20)), (range(3, 16),) * 2),
        ShelfGame(
            "nim", "piles", _nim, ((3, 4, 5), (1, 2, 3), (3, 5, 7)), (range(1, 8),) * 3, take=()
        ),
        ShelfGame(
            "marienbad",
            "piles",
            _nim,
            ((1, 3, 5, 7), (1, 3, 5), (3, 5, 7)),
            (range(1, 3), range(2, 5), range(3, 7), range(4, 8)),
            misere=True,
            take=(),
        ),
        _classic("kayles", "piles", ((10,), (7,), (4, 7)), range(1, 6), range(4, 9)),
        _classic("grundy", "piles", ((8,), (7,), (12,)), range(3, 7), range(5, 10)),
        _classic("chomp", "bar", ((4,) * 3, (4,) * 4, (7,) * 4), range(4, 7), *[range(1, 5)] * 2),
    )
}
