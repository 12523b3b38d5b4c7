"""A game on the shelf gets a tick once the learner has won it."""

from gelfand.coach.progress import Progress
from gelfand.games.classics.table import shelved_as
from gelfand.match.match import Match
from gelfand.match.players import FLAWLESS


def earned(match: Match) -> Progress:
    """Tick a game that was won against a faultless COM, by its usual rule and with any numbers."""
    is_a_win = match.beat_com and match.played and match.opponent in FLAWLESS
    found = shelved_as(match.game) if is_a_win else None
    if found is None:
        return Progress()
    shelved, _ = found
    return Progress(shelf=frozenset([shelved.name]))
