"""Which games of the shelf a learner has won."""

from gelfand.classics.table import shelved_as
from gelfand.coach.progress import Progress
from gelfand.match.match import Match
from gelfand.match.players import FLAWLESS


def earned(match: Match) -> Progress:
    """A game is ticked for a win against a faultless COM by its usual rule, with any numbers."""
    is_a_win = match.beat_com and match.played and match.opponent in FLAWLESS
    found = shelved_as(match.game) if is_a_win else None
    if found is None:
        return Progress()
    shelved, _ = found
    return Progress(shelf=frozenset([shelved.name]))
