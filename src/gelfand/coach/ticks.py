"""A game on the shelf gets a tick once the learner has won it."""

from gelfand.coach.progress import Progress
from gelfand.match.match import Match
from gelfand.match.players import FLAWLESS
from gelfand.match.setup.choice import ShelfChoice


def earned(match: Match) -> Progress:
    """Tick a game that was won against a faultless COM, by its usual rule and with any numbers."""
    is_a_win = match.beat_com and match.played and match.opponent in FLAWLESS
    choice = ShelfChoice.of(match.game) if is_a_win else None
    if not (choice and choice.has_the_usual_rule):
        return Progress()
    return Progress(shelf=frozenset([choice.shelved.name]))
