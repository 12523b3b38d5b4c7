"""A match's players, moves and ending, in words."""

from itertools import pairwise

from gelfand.match.match import PERSON, Match
from gelfand.notation.choose import notation_of, phrase
from gelfand.notation.describe import outcome
from gelfand.support.catalogue import Phrase


def about(match: Match, seat: int, key: str, **fields: object) -> Phrase:
    """Return a sentence about a player, who is "you" against COM and "Player 1" otherwise."""
    if seat == match.person:
        return phrase(match.game, f"{key}.you", **fields)
    is_person = match.seats[seat] == PERSON
    name = Phrase("seat.player", number=seat + 1) if is_person else match.name(seat)
    return phrase(match.game, key, name=name, **fields)


def how_it_ended(match: Match) -> tuple[str, int]:
    """Return the end of the catalogue key for how the game ended, and the seat it speaks of."""
    if notation_of(match.game).has_result:
        how = match.game.result_at(match.position) if match.ply else "at_once"
        return f"result.{how}", 1 - match.turn
    if not match.ply:
        return f"no_move.{outcome(match.game)}", 0
    place = "flag" if notation_of(match.game).is_goal(match.position) else "dead_end"
    return f"{place}.{outcome(match.game)}", 1 - match.turn


def ending(match: Match) -> Phrase:
    """Say how the game ended."""
    how, seat = how_it_ended(match)
    return about(match, seat, f"over.{how}", position=match.position)


def move_list(match: Match) -> list[str]:
    notation = notation_of(match.game)
    return [notation.listed_move(*move) for move in pairwise(match.path)]
