"""The names of the files that hold a script's games and marks.

A function cannot be stored, so these files say nothing of the rules. They are named after a
fingerprint of the moves, and only a script that has the same moves ever looks for them.
"""

from gelfand.game import Rules
from gelfand.notation.choose import notation_of

SCRIPT_PREFIX = "script-"


def needs_its_script(game: Rules) -> bool:
    """Say whether no file can describe this game."""
    return not notation_of(game).document()


def prefix(game: Rules) -> str:
    """Return how the names of this game's files begin."""
    return SCRIPT_PREFIX + notation_of(game).fingerprint()[:16]
