"""Boards on which a person can beat COM: a fixed ladder, then fresh ones without end."""

import re
from functools import cache, lru_cache
from itertools import count
from random import Random
from typing import NamedTuple

from gelfand import Board, Square, solve
from gelfand.coach.progress import Progress
from gelfand.engine.survey import without_walls
from gelfand.game.scatter import scatter
from gelfand.game.session import Session
from gelfand.game.state import PERSON, Game
from gelfand.text.catalogue import say


class Challenge(NamedTuple):
    name: str  # progress is stored under it, so it never changes
    topic: str  # finds its title and its tip in the catalogues
    board: Board
    seat: int | None = None  # the person's, unless choosing it is part of the challenge
    level: str = "perfect"

    def game(self, seat: int) -> Game:
        seats = (self.level, PERSON) if seat else (PERSON, self.level)
        return Game(self.board, seats, challenge=self.name)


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
    )


def fresh_name(number: int) -> str:
    return f"fresh-{number}"


def next_fresh(progress: Progress) -> int:
    return next(number for number in count(1) if fresh_name(number) not in progress.won)


@lru_cache(maxsize=4)
def fresh(number: int) -> Challenge:
    """A walled board that grows with its number, and is the same for everyone in a class."""
    rng, side = Random(number), min(12, 6 + number // 4)
    while True:
        files, ranks = side + rng.randrange(2), side + rng.randrange(2)
        walls = scatter(Board(files, ranks), rng.randrange(12, 24), rng.getrandbits(32))
        board = Board(files, ranks, walls=walls)
        if solve(board).remoteness(board.start) >= side and not pattern_is_enough(board):
            return Challenge(fresh_name(number), "fresh", board)


def find(name: str) -> Challenge | None:
    if numbered := re.fullmatch(r"fresh-([1-9][0-9]{0,8})", name):
        return fresh(int(numbered[1]))
    return next((challenge for challenge in ladder() if challenge.name == name), None)


def is_attempt(game: Game) -> bool:
    """Whether a saved game really is the challenge that it names."""
    challenge = find(game.challenge)
    if challenge is None or game.person is None or challenge.seat not in (None, game.person):
        return False
    return (challenge.board, challenge.level) == (game.board, game.seats[1 - game.person])


def pattern_is_enough(board: Board) -> bool:
    """Whether a person in the winning seat could beat COM by the plain board's safe squares.

    They are given every benefit: they must take such a square when one is in reach, but may
    choose which, and may play any move when none is.
    """
    solution = solve(board)
    plain = solve(without_walls(board))

    @cache
    def wins(square: Square, persons_turn: bool) -> bool:
        reply = solution.best_move(square)
        if reply is None:
            return persons_turn == solution.is_winning(square)
        if not persons_turn:
            return wins(reply, True)
        moves = board.moves(square)
        by_pattern = [move for move in moves if not plain.is_winning(move)]
        return any(wins(move, False) for move in by_pattern or moves)

    return wins(board.start, solution.is_winning(board.start))


def earned(session: Session) -> Progress:
    """What a challenge has earned so far."""
    game = session.game
    won = frozenset([game.challenge] if game.over and not game.lost_to_com else [])
    return Progress(won=won, medals=won if session.unaided else frozenset())


def can_swap(game: Game) -> bool:
    challenge = find(game.challenge)
    return challenge.seat is None if challenge else game.seats[0] != game.seats[1]


def standing(game: Game) -> str:
    """Which challenge this is, and whether its medal can still be had."""
    names = [challenge.name for challenge in ladder()]
    which = say("challenge.fresh.name")
    if game.challenge in names:
        which = say("challenge.numbered", count=names.index(game.challenge) + 1)
    medal = say("challenge.no_medal" if game.helped else "challenge.medal_open")
    return which if game.over else f"{which} · {medal}"
