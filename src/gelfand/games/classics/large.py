"""Games that are past the limits of a table. They cannot be played, but their ideas answer."""

from typing import NamedTuple

from gelfand.games.classics.classic import Numbers
from gelfand.games.classics.grundy import GRUNDY_WORTHS
from gelfand.games.classics.kayles import KAYLES_WORTHS, Runs
from gelfand.games.classics.nim import nim_idea
from gelfand.games.figures.figure import Piles
from gelfand.games.ideas.idea import Idea
from gelfand.games.ideas.remainders import Remainders
from gelfand.games.ideas.values import LARGEST_SPLIT, LONGEST_SEARCH, take_outcomes, take_worths
from gelfand.games.ideas.wythoff import WythoffPairs
from gelfand.support.errors import BadInput

MOST_PILES = 100
LARGEST_PILE = 10**18


class LargeGame(NamedTuple):
    """All of `Rules` that an answer or a sheet asks of a game which has no table."""

    name: str  # "nim", "kayles", "grundy", "wythoff" or "race"
    start: Numbers  # in a race, what is still to be added
    take: tuple[int, ...]
    misere: bool
    goal: int
    idea: Idea

    def is_ending(self, piles: Piles) -> bool:
        return max(piles) < (3 if self.name == "grundy" else min(self.take, default=1))

    def winning_moves(self) -> list[Numbers]:
        """List them in the order of the smaller games, where two piles are a board."""
        wins = list(map(type(self.start), self.idea.winning_moves(self.start)))
        if self.name in ("nim", "wythoff") and len(self.start) == 2:
            first, second = self.start
            wins.sort(key=lambda win: (win[1] == second, win[0] != first))
        return wins


def large_game(
    name: str, piles: Piles, take: tuple[int, ...], misere: bool, goal: int = 0
) -> LargeGame | None:
    """Make the game if it has an idea, and refuse it if it is too large even for that."""
    idea: Idea | None
    largest = LARGEST_PILE
    if name in ("nim", "race"):
        idea = Remainders(take, misere, goal) if goal else nim_idea(len(piles), take, misere)
        if idea and take and max(piles) > LONGEST_SEARCH:
            values = take_outcomes(take, misere) if len(piles) == 1 else take_worths(take)
            largest = LARGEST_PILE if values.repeat else LONGEST_SEARCH
    elif name == "wythoff":
        idea = None if misere else WythoffPairs()
    else:
        idea = None if misere else {"kayles": KAYLES_WORTHS, "grundy": GRUNDY_WORTHS}[name]
        largest = LARGEST_SPLIT
    if idea is None:
        return None
    if len(piles) > MOST_PILES:
        raise BadInput("large.piles", count=len(piles), high=MOST_PILES)
    if max(*piles, goal if largest == LARGEST_PILE else 0) > largest:
        raise BadInput("large.no_repeat" if largest == LONGEST_SEARCH else "large", high=largest)
    start = Runs(piles) if name == "kayles" else Numbers(piles)
    return LargeGame(name, start, take, misere, goal, idea)
