"""What to offer when a game is over. The offers never change their order."""

from typing import NamedTuple

from gelfand.coach.challenges import can_swap
from gelfand.coach.idea_steps import steps_for
from gelfand.coach.review import mistakes, own_mistakes
from gelfand.match import players
from gelfand.match.match import Match, Seats, against
from gelfand.match.session import Session
from gelfand.match.setup.choice import ShelfChoice

MOST_OFFERS = 4


class Offer(NamedTuple):
    name: str
    seats: Seats | None = None  # of the new game, if it is one
    level: str = ""  # of a new opponent


def other_seat(session: Session) -> list[Offer]:
    """Offer the same game with the seats swapped, if they can be."""
    match = session.match
    if not can_swap(match):
        return []
    name = {None: "swap", 0: "second", 1: "first"}[match.person]
    first, second = match.seats
    return [Offer(name, (second, first))]


def most_useful(session: Session, offered: list[Offer]) -> Offer:
    """Return the offer for the blue button: the first, unless its explanation has been seen."""
    first, *others = offered
    is_seen = session.explained and first.name in ("why", "review")
    return others[0] if is_seen else first


def offers(
    session: Session, hints_allowed: bool, is_challenge: bool, has_menus: bool = True
) -> list[Offer]:
    match = session.match
    again = [Offer("again", match.seats)]
    swap = other_seat(session)
    review = [Offer("review")] if hints_allowed else []

    def opponent(name: str, level: str) -> list[Offer]:
        if not level or is_challenge:
            return []
        return [Offer(name, against(level, match.person or 0), level)]

    easier = []
    if match.lost_to_com:
        easier = opponent("easier", players.easier(match.opponent, match.analysis))

    if match.person is None or (match.beat_com and not match.ply):
        found = again + swap + review
    elif match.beat_com and is_challenge:
        found = [Offer("next_challenge"), *again, *review]
    elif match.beat_com:
        harder = opponent("harder", players.HARDER.get(match.opponent, ""))
        challenges = [Offer("challenges")] if has_menus else []
        more_games = [Offer("more_games")] if has_menus else []
        found = (harder or challenges) + more_games + again + review + swap
    elif not hints_allowed:  # which seat wins is the very answer that is being kept back
        found = again + swap + easier
    elif own_mistakes(match) or (match.drawn and mistakes(match)):
        found = review + again + easier
    else:
        found = [Offer("why"), *swap, *again, *easier]

    if match.undo_ply is not None:
        found.append(Offer("undo"))
    return found[:MOST_OFFERS]


def on_the_shelf(
    offered: list[Offer], match: Match, hints_allowed: bool, medals: frozenset[str]
) -> list[Offer]:
    """After a win over a faultless COM, offer the game's idea and new numbers before the rest."""
    is_a_win = match.beat_com and match.played and match.opponent in players.FLAWLESS
    if not (is_a_win and ShelfChoice.of(match.game)):
        return offered
    first = [Offer("new_numbers")]
    if hints_allowed and (steps := steps_for(match.game)):
        is_proved = steps[0].idea in medals
        first = [*first, Offer("idea")] if is_proved else [Offer("idea"), *first]
    rest = [offer for offer in offered if offer.name not in ("harder", "challenges")]
    return (first + rest)[:MOST_OFFERS]
