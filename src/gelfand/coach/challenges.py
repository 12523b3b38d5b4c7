"""A challenge is a board on which COM can be beaten. A fixed ladder leads to endless ones."""

import re
from functools import cache, lru_cache
from itertools import count
from random import Random
from typing import NamedTuple

from gelfand.board import Board
from gelfand.coach.progress import Progress
from gelfand.match.match import Match, against
from gelfand.match.setup.scatter import walled
from gelfand.notation.choose import is_classic
from gelfand.solver import solve
from gelfand.support.catalogue import say

_FRESH_NAME = re.compile(r"fresh-([1-9][0-9]{0,8})")


class Challenge(NamedTuple):
    name: str  # progress is stored under it, so it never changes
    topic: str  # finds its tip in the catalogues
    game: Board
    seat: int | None = None  # the person's seat, or None if choosing it is part of the challenge
    level: str = "tricky"

    @property
    def own_title(self) -> str:
        return title(self.name) if self.topic == "fresh" else say(f"challenge.title.{self.name}")

    def match(self, seat: int) -> Match:
        return Match(self.game, against(self.level, seat), challenge=self.name)


def _walled(rows: str, piece: str = "pawn", misere: bool = False) -> Board:
    return Board.from_text(rows.replace(" ", "\n"), piece=piece, misere=misere)


@cache
def ladder() -> tuple[Challenge, ...]:
    return (
        Challenge("odd-3", "odd", Board(3), seat=1),
        Challenge("odd-5", "odd", Board(5), seat=1),
        Challenge("odd-7", "odd", Board(7), seat=1),
        Challenge("seat-6", "seat", Board(6)),
        Challenge("seat-9", "seat", Board(9)),
        Challenge("seat-12", "seat", Board(12)),
        Challenge("rectangle-4x3", "rectangle", Board(4, 3), seat=0),
        Challenge("rectangle-7x5", "rectangle", Board(7, 5)),
        Challenge("rectangle-9x6", "rectangle", Board(9, 6)),
        Challenge("diagonal-8", "diagonal", Board(8), seat=1, level="diagonal"),
        Challenge("walls-4", "walls", _walled(".#.. .... .... ..#."), seat=0),
        Challenge("walls-5", "walls", _walled("..... ...#. ..#.. ...#. .....")),
        Challenge("walls-6", "walls", _walled("...... #..#.. .....# ...#.. ...... ..#...")),
        Challenge(
            "walls-8",
            "walls",
            _walled("###..... #....... #....... #..##... ........ .......# .......# ........"),
        ),
        Challenge("misere-3", "misere", Board(3, misere=True)),
        Challenge("misere-6", "misere", Board(6, misere=True)),
        Challenge("misere-8x5", "misere", Board(8, 5, misere=True)),
        Challenge("queen-5x4", "queen", Board(5, 4, piece="queen"), seat=0),
        Challenge("queen-8x5", "queen", Board(8, 5, piece="queen")),
        Challenge("queen-12x9", "queen", Board(12, 9, piece="queen")),
        Challenge("mixed-misere-queen", "mixed", Board(14, 10, piece="queen", misere=True)),
        Challenge(
            "mixed-misere-walls",
            "mixed",
            _walled("..##... .....#. ......# ...#... ....... ....... ...##..", misere=True),
        ),
        Challenge(
            "mixed-queen-walls",
            "mixed",
            _walled(
                "....#.... ##.....#. ......... .#..#.... #.......# ......... .......#. .......#.",
                "queen",
            ),
        ),
        Challenge(
            "mixed-all",
            "mixed",
            _walled(
                ".......... #.......#. .......##. .......... ...#...#.# "
                "...#...... ......#.#. ..#....... ........##",
                "queen",
                misere=True,
            ),
        ),
        Challenge("rook-8", "rook", Board.from_piles(7, 7)),
        Challenge("queen-c1", "wythoff", Board(8, piece="queen", start="c1")),
        Challenge("knight-8", "knight", Board(8, piece="knight")),
        Challenge("sticks-21", "sticks", Board.from_piles(21)),
    )


def groups() -> dict[str, list[int]]:
    """Map the name of each group of challenges to their indexes in the ladder."""
    joined = {"odd": "squares", "seat": "squares", "diagonal": "rectangle"}
    joined |= dict.fromkeys(["rook", "wythoff", "knight", "sticks"], "classics")
    found: dict[str, list[int]] = {}
    for index, challenge in enumerate(ladder()):
        group = joined.get(challenge.topic, challenge.topic)
        found.setdefault(group, []).append(index)
    return found


def first_untaught() -> int:
    """Return the index of the first challenge that the lesson does not teach."""
    return next(index for index, each in enumerate(ladder()) if not is_classic(each.game))


def fresh_name(number: int) -> str:
    return f"fresh-{number}"


def next_fresh(progress: Progress) -> int:
    return next(number for number in count(1) if fresh_name(number) not in progress.won)


@lru_cache(maxsize=4)
def fresh(number: int) -> Challenge:
    """Make a walled board that grows with its number, and is the same for everyone in a class."""
    from gelfand.coach.luck import pattern_is_enough

    rng = Random(number)
    side = min(12, 6 + number // 4)
    while True:
        files = side + rng.randrange(2)
        ranks = side + rng.randrange(2)
        percent = rng.randrange(12, 24)
        board = walled(Board(files, ranks), percent, rng.getrandbits(32))
        if solve(board).remoteness(board.start) >= side and not pattern_is_enough(board):
            return Challenge(fresh_name(number), "fresh", board)


def find(name: str) -> Challenge | None:
    if not name:  # most games are not challenges, and need not wait for the ladder
        return None
    if numbered := _FRESH_NAME.fullmatch(name):
        return fresh(int(numbered[1]))
    return next((challenge for challenge in ladder() if challenge.name == name), None)


def exists(name: str) -> bool:
    """Say whether a challenge has that name. Unlike `find`, this makes no board, so it is quick."""
    return bool(_FRESH_NAME.fullmatch(name)) or any(each.name == name for each in ladder())


def is_attempt(match: Match) -> bool:
    """Say whether a match really is the challenge that it names."""
    challenge = find(match.challenge)
    if challenge is None or match.person is None or challenge.seat not in (None, match.person):
        return False
    # Earlier versions saved a challenge's opponent as "perfect".
    level = "tricky" if match.opponent == "perfect" else match.opponent
    return challenge.game == match.game and challenge.level == level


def earned(match: Match) -> Progress:
    """Return the win and the medal that this attempt at a challenge has earned so far."""
    won = frozenset([match.challenge] if match.beat_com else [])
    medals = won if match.help.won_without else frozenset()
    return Progress(won=won, medals=medals)


def can_swap(match: Match) -> bool:
    """Say whether the players may change seats. Some challenges fix them."""
    challenge = find(match.challenge)
    if challenge:
        return challenge.seat is None
    return match.seats[0] != match.seats[1]


def title(name: str) -> str:
    names = [challenge.name for challenge in ladder()]
    if name in names:
        return say("challenge.numbered", count=names.index(name) + 1)
    return say("challenge.endless", count=name.removeprefix("fresh-"))


def status_line(match: Match, marks_were_checked: bool, is_at_stake: bool) -> str:
    """Say which challenge this is, and whether its medal can still be had."""
    name = title(match.challenge)
    if is_at_stake:
        key = "challenge.medal_open.over" if match.over else "challenge.medal_open"
        return f"{name} · {say(key)}"
    if not match.over and (match.help.taken or marks_were_checked):
        return f"{name} · {say('challenge.no_medal')}"
    return name
