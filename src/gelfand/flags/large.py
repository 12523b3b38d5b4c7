"""The game that the flags ask for when it is past the limits of a table."""

from argparse import Namespace
from typing import cast

from gelfand.boards.amounts import amounts_in, is_any
from gelfand.boards.piece import LONGEST_ON_A_STRIP, Piece
from gelfand.boards.piles import Amounts, parse_piles, parse_total
from gelfand.game import Rules
from gelfand.games.classics.large import large_game
from gelfand.games.classics.table import SHELF
from gelfand.support.errors import BadInput, quote

# The refusals that mean only that a game is too large, and not that its flags are wrong.
PAST_THE_LIMITS = "too_large classic pile_range.1 pile_range.2 race_goal take_range takes_many"
RULES = {"sticks": "nim", "marienbad": "nim", "rook": "nim", "queen": "wythoff"}


def past_the_limits(flags: Namespace, refusal: BadInput) -> Rules | None:
    """Return the game that was refused, if that was for its size and its idea can answer."""
    if refusal.key not in PAST_THE_LIMITS.split():
        return None
    shelved = SHELF.get(flags.game)
    misere = bool(flags.misere or (shelved and shelved.misere))
    usual_take = shelved.take if shelved else None
    if flags.race is not None:
        goal = parse_total(flags.race)
        total = 0 if flags.start is None else parse_total(flags.start)
        if not goal:
            return None
        if total >= goal:
            raise BadInput("race_start", text=quote(total), high=goal - 1)
        add = _amounts(flags.add, usual_take or (1, 2, 3))
        return cast(Rules, large_game("race", (goal - total,), add, misere, goal) if add else None)
    name = flags.game or (Piece.parse(flags.piece, on_a_strip=True).name if flags.piece else "nim")
    name = RULES.get(name, name)
    if flags.piles is None or name not in ("nim", "kayles", "grundy", "wythoff"):
        return None
    typed = parse_piles(flags.piles)
    piles = tuple(filter(None, typed))
    if len(piles) == 1 and name == "wythoff":
        name = "nim"
    is_a_lone_pile = len(typed) == 1 and not (flags.game or flags.piece)
    take = _amounts(flags.take, (1, 2, 3) if is_a_lone_pile else usual_take or ())
    return cast(Rules, large_game(name, piles, take, misere))


def _amounts(typed: Amounts, usual: tuple[int, ...]) -> tuple[int, ...]:
    if typed is None:
        return usual
    return () if is_any(typed) else tuple(amounts_in(typed, LONGEST_ON_A_STRIP))
