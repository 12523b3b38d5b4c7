"""The game worked out again from its rules, top down, sharing no code with the package."""

from fractions import Fraction
from functools import cache
from math import atan2, hypot

from hypothesis import strategies as st

from gelfand import Board

NAMED = {
    "pawn": "0,1 1,1 1,0",
    "rook": "0,1+ 1,0+",
    "queen": "0,1+ 1,1+ 1,0+",
    "knight": "-1,2 1,2 2,1 2,-1",
}


class Brute:
    def __init__(self, files, ranks, walls=(), piece="pawn", misere=False, start=(0, 0)):
        self.game = Board(files, ranks, walls=walls, piece=piece, misere=misere, start=start)
        self.squares = {(f, r) for f in range(files) for r in range(ranks)} - set(walls)
        self.steps, self.misere, self.start = NAMED.get(piece, piece).split(), misere, start
        for name in "moves", "ahead", "wins", "remoteness", "com_chance", "slipper_chance":
            setattr(self, name, cache(getattr(self, name)))

    def __repr__(self):
        return f"{self.game!r} {sorted(self.squares)}"

    def moves(self, square):
        found = set()
        for step in self.steps:
            df, dr = map(int, f"{step.rstrip('+')},0".split(",")[:2])
            to = square[0] + df, square[1] + dr
            while to in self.squares:
                found.add(to)
                to = (to[0] + df, to[1] + dr) if "+" in step else None

        def leftness(to):
            df, dr = to[0] - square[0], to[1] - square[1]
            return round(atan2(df - dr, df + dr), 9), hypot(df, dr)

        return sorted(found, key=leftness)

    def ahead(self, square):
        """Every square that any number of moves can lead to."""
        return {far for move in self.moves(square) for far in (move, *self.ahead(move))}

    def wins(self, square):
        if not self.moves(square):
            return self.misere
        return any(not self.wins(move) for move in self.moves(square))

    def winning_moves(self, square):
        return [move for move in self.moves(square) if not self.wins(move)]

    def remoteness(self, square):
        if self.winning_moves(square):
            return 1 + min(map(self.remoteness, self.winning_moves(square)))
        return 1 + max(map(self.remoteness, self.moves(square)), default=-1)

    def slips(self, square):
        """The person who slips: each move with its chance."""
        moves = self.moves(square)
        if on_the_spot := [m for m in moves if not self.moves(m) and not self.misere]:
            return [(move, Fraction(1, len(on_the_spot))) for move in on_the_spot]
        good = self.winning_moves(square) or moves
        careless = [(move, Fraction(1, 4 * len(moves))) for move in moves]
        return careless + [(move, Fraction(3, 4 * len(good))) for move in good]

    def com_chance(self, square):
        """COM's best chance against that person, with COM to move."""
        return max(map(self.slipper_chance, self.moves(square)), default=int(self.misere))

    def slipper_chance(self, square):
        """The same, with the person to move."""
        if not self.moves(square):
            return int(not self.misere)
        return sum(chance * self.com_chance(move) for move, chance in self.slips(square))

    def best_move(self, square):
        if self.winning_moves(square):
            return min(self.winning_moves(square), key=self.remoteness)
        moves = self.moves(square)
        return max(moves, key=lambda m: (self.slipper_chance(m), self.remoteness(m)), default=None)


_steps = st.tuples(st.integers(-2, 4), st.integers(-2, 4), st.sampled_from(["", "", "+"]))
PIECES = st.sampled_from(["pawn", *NAMED]) | st.lists(
    _steps.filter(lambda step: step[0] + step[1] > 0).map("{0[0]},{0[1]}{0[2]}".format),
    min_size=1,
    max_size=5,
).map(" ".join)


@st.composite
def brutes(draw, smallest=1, largest=8, pieces=PIECES):
    """Random boards under every rule."""
    files, ranks = (draw(st.integers(smallest, largest)) for _ in range(2))
    dice, share = draw(st.randoms(use_true_random=True)), draw(st.sampled_from([0, 0.1, 0.25, 0.5]))
    places = [(f, r) for f in range(files) for r in range(ranks)]
    start = dice.choice([(0, 0), (0, 0), dice.choice(places)])
    walls = [square for square in places[:-1] if square != start and dice.random() < share]
    return Brute(files, ranks, walls, draw(pieces), draw(st.booleans()), start)


def brute_of(board):
    places = [(f, r) for f in range(board.files) for r in range(board.ranks)]
    walls = [*filter(board.is_wall, places)]
    return Brute(board.files, board.ranks, walls, board.piece, board.misere, board.start)
