"""What to offer when a game is over. The first offer is the blue button."""

from typing import NamedTuple

from gelfand.coach.challenges import can_swap
from gelfand.coach.review import own_mistakes
from gelfand.game import players
from gelfand.game.session import Session
from gelfand.game.state import Seats, against

MOST_OFFERS = 4


class Offer(NamedTuple):
    name: str
    seats: Seats | None = None  # of the new game, if it is one
    level: str = ""  # of a new opponent


def other_seat(session: Session) -> list[Offer]:
    """Offer the same game with the seats swapped, if they can be."""
    game = session.game
    if not can_swap(game):
        return []
    name = {None: "swap", 0: "second", 1: "first"}[game.person]
    first, second = game.seats
    return [Offer(name, (second, first))]


def offers(session: Session, hints_allowed: bool, is_challenge: bool) -> list[Offer]:
    """List what to offer after this game, the most useful first."""
    game = session.game
    again = [Offer("again", game.seats)]
    swap = other_seat(session)
    review = [Offer("review")] if hints_allowed else []

    def opponent(name: str, level: str) -> list[Offer]:
        if not level or is_challenge:
            return []
        return [Offer(name, against(level, game.person or 0), level)]

    easier = []
    if game.lost_to_com:
        easier = opponent("easier", players.easier(game.opponent, game.analysis))

    if game.person is None or (game.beat_com and not game.ply):
        found = again + swap + review
    elif game.beat_com and is_challenge:
        found = [Offer("next_challenge"), *again, *review]
    elif game.beat_com:
        harder = opponent("harder", players.HARDER.get(game.opponent, ""))
        step_up = harder or [Offer("challenges")]
        found = step_up + again + swap + review
    elif not hints_allowed:  # which seat wins is the very answer that is being kept back
        found = again + swap + easier
    elif own_mistakes(game):
        found = again + review if session.explained else review + again
        found += easier
    elif session.explained:
        found = [*swap, *again, Offer("why"), *easier]
    else:
        found = [Offer("why"), *swap, *again, *easier]

    if game.undo_ply is None:
        return found
    found.append(Offer("undo"))
    return found[:MOST_OFFERS]
