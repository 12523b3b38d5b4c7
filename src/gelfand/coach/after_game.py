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
    game = session.game
    name = {None: "swap", 0: "second", 1: "first"}[game.person]
    return [Offer(name, game.seats[::-1])] if can_swap(game) else []


def offers(session: Session, hints_allowed: bool, is_challenge: bool) -> list[Offer]:
    game = session.game
    again, swap = [Offer("again", game.seats)], other_seat(session)
    review = [Offer("review")] if hints_allowed else []

    def opponent(name: str, level: str) -> list[Offer]:
        seats = against(level, game.person or 0)
        return [Offer(name, seats, level)] if level and not is_challenge else []

    easier = (
        opponent("easier", players.easier(game.opponent, game.analysis)) if game.lost_to_com else []
    )
    if game.person is None or (game.beat_com and not game.ply):
        found = again + swap + review
    elif game.beat_com and is_challenge:
        found = [Offer("next_challenge"), *again, *review]
    elif game.beat_com:
        harder = opponent("harder", players.HARDER.get(game.opponent, ""))
        found = (harder or [Offer("challenges")]) + again + swap + review
    elif not hints_allowed:  # which seat wins is the very answer that is being kept back
        found = again + swap + easier
    elif own_mistakes(game):
        found = (again + review if session.explained else review + again) + easier
    elif session.explained:
        found = [*swap, *again, Offer("why"), *easier]
    else:
        found = [Offer("why"), *swap, *again, *easier]
    return [*found, Offer("undo")][:MOST_OFFERS] if game.undo_ply is not None else found
