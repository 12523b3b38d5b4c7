"""The game that `--game` names, and the flags that may stand beside it."""

from argparse import Namespace

from gelfand.board import Board
from gelfand.boards.grid import COUNTERS
from gelfand.boards.piles import parse_piles, size_with_an_empty_pile
from gelfand.flags.grammar import BOARD_FLAGS, as_typed, given
from gelfand.games.classics.chomp import Chomp
from gelfand.games.classics.growing import growing_piles
from gelfand.games.classics.table import SHELF, ShelfGame, nim
from gelfand.games.graph import Graph
from gelfand.match.setup.sizes import parse_size
from gelfand.support.errors import BadInput, quote

# The flags that may change a game, beside --misere. Any other game takes --piles alone.
FLAGS_BY_LAYOUT = {"board": "size start walls", "bar": "size piles"}
FLAGS_BY_NAME = {"sticks": "piles take", "nim": "piles take", "race": "race add start"}


def shelved_game(flags: Namespace, size: str | None, file: str | None) -> ShelfGame:
    """Return the game that `--game` names, or refuse whatever does not go with it."""
    named = [quote(value) for flag, value in flags.typed if flag == "--game"]
    if len(named) > 1:
        raise BadInput("two_games", first=named[0], second=named[1])
    if flags.game not in SHELF:
        raise BadInput("no_such_game", text=quote(flags.game), names=", ".join(SHELF))
    shelved = SHELF[flags.game]
    names = FLAGS_BY_NAME.get(shelved.name) or FLAGS_BY_LAYOUT.get(shelved.layout, "piles")
    own = [as_typed(name) for name in names.split()]
    others = given(flags, f"{BOARD_FLAGS} top_left")
    allowed = "--game", "--misere", "--board", *own  # a file is refused by its name, below
    refused = [flag for flag in others if flag not in allowed]
    if file is not None or (size is not None and "--size" not in own):
        refused.append(quote(size or file, longest=200))
    if refused:
        raise BadInput("not_its_flag", game=shelved.name, other=refused[0], flags=", ".join(own))
    return shelved


def game_with_piles(shelved: ShelfGame, flags: Namespace, size: str | None) -> Board | Graph:
    """Make a game of the shelf from `--piles`, or from a bar's size."""
    if size is not None and flags.piles is not None:
        raise BadInput("piles_and_board", flag="--piles", text=quote(size))
    piles = list(shelved.usual) if flags.piles is None else parse_piles(flags.piles)
    if size is not None:
        wide, high = parse_size(size, Chomp.largest_pile)
        piles = [wide] * high
    if shelved.name == "wythoff" and len(piles) == 2:
        return with_a_piece(piles, "queen", bool(flags.misere))
    if shelved.layout != "bar" or piles == sorted(piles, reverse=True):
        piles = [pile for pile in piles if pile]
    if flags.take is not None:
        return nim(piles, flags.take, bool(flags.misere))
    return shelved.make(piles, flags.misere)


def with_a_piece(piles: list[int], piece: str, misere: bool) -> Board | Graph:
    """Make a game of piles from a piece's steps. They tell the piles apart, so none is left out."""
    if len(piles) > 2:
        raise BadInput("piece_and_piles", count=len(piles))
    if game := growing_piles(tuple(piles), piece, misere):
        return game
    if all(piles):
        return Board.from_piles(*piles, piece=piece, misere=misere)
    return Board(*size_with_an_empty_pile(piles), piece=piece, misere=misere).retold(COUNTERS)
