"""The ideas of the named pieces, on an open board where the last move wins."""

from gelfand.games.ideas.copying import EqualPiles, EvenDistances
from gelfand.games.ideas.idea import Idea
from gelfand.games.ideas.wythoff import WythoffPairs

IDEAS: dict[str, type[Idea]] = {"pawn": EvenDistances, "rook": EqualPiles, "queen": WythoffPairs}


def piece_idea(piece: str, variant: str) -> Idea | None:
    return IDEAS[piece](variant) if piece in IDEAS else None
