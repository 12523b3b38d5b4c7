"""Play in a terminal, or through pipes: one move a line in, whole lines out."""

import re
import sys
import textwrap
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from gelfand.game import describe, movement, telling
from gelfand.game.state import Game
from gelfand.game.survey import piece_of, rays
from gelfand.game.telling import tell
from gelfand.square import COMPASS, Square, file_name
from gelfand.text.catalogue import say
from gelfand.text.errors import BadInput, quote

LETTERS = dict(zip("lur", COMPASS, strict=True))
QUIT = "q", "quit"
LONGEST_LINE = 1 << 16  # characters
MOST_SKIPPED = 1 << 26  # characters of one line, before the input is given up as endless
MOST_COUNTERS = 50
MOST_SHOWN = 12  # squares a side. Of a larger board, only the part ahead of the piece is drawn


def play(game: Game, rng: Random) -> None:
    """Play until the game or the input ends.

    The form of the lines that give a move and the result never changes.
    """
    print(describe.summary(game.board, terse=True))
    print(describe.rules(game.board))
    while (winner := game.winner) is None:
        mover = game.name(game.turn)
        while game.computers_turn and not game.computer_is_ready():
            game.analysis.work()
        move = game.computers_move(rng) if game.computers_turn else _ask(game)
        if move is None:
            return
        before = game.square
        game.move(move)
        print(f"{mover}: {move}", flush=True)
        if game.board.in_counters:
            taken = telling.taken(game.board, before, move)
            print(tell(game.board, "text.took", name=mover, taken=taken, square=move), flush=True)
    how, seat = describe.how_it_ended(game)
    print(tell(game.board, f"end.{how}", name=game.name(seat), square=game.square))
    print(f"{game.name(winner)} wins")


def _moves_by_letter(game: Game) -> bool:
    """Say whether the piece moves in just the directions that have a letter."""
    return piece_of(game.board).directions == COMPASS


def _ask(game: Game) -> Square | None:
    """Ask until a legal move is given. Return None if the person quits or the input ends."""
    board = game.board
    if board.in_counters:
        print("", *_piles(game), sep="\n")
        question = "text.ask.take" if board.ranks == 1 else "text.ask.take.two"
        moves = say("text.takes", takes=movement.takes(board))
    else:
        print("", *_picture(game), say("text.legend"), sep="\n")
        question = "text.ask" if _moves_by_letter(game) else "text.ask.square"
        moves = say("text.moves", moves="; ".join(_choices(game)))
    while True:
        print(tell(board, question, name=game.name(game.turn), square=game.square))
        print(moves, flush=True)
        line = _read_line()
        if line is None or line.lower() in QUIT:
            return None
        try:
            return _parse_move(game, line)
        except BadInput as refusal:
            print(refusal.phrase)


def _read_line() -> str | None:
    if not sys.stdin:
        return None
    prompted = sys.stdin.isatty() and sys.stdout.isatty()
    if prompted:
        print("> ", end="", flush=True)
    line: str = sys.stdin.readline(LONGEST_LINE)
    # Skip the rest of an overlong line: its start is enough to refuse it.
    chunk = line
    skipped = 0
    while len(chunk) == LONGEST_LINE and not chunk.endswith("\n"):
        chunk = sys.stdin.readline(LONGEST_LINE)
        skipped += LONGEST_LINE
        if skipped > MOST_SKIPPED:
            raise BadInput("endless_line")
    if prompted and not line:
        print()
    return line.lstrip("\ufeff").strip() if line else None


def _parse_move(game: Game, line: str) -> Square:
    if direction := LETTERS.get(line.lower()):
        ray = game.board.ray(game.square, direction)
        target = next(iter(ray), game.step(direction))
    elif game.board.in_counters and not line[:1].isalpha():
        target = game.step(_parse_take(game, line))
    else:
        try:
            target = Square.parse(line)
        except BadInput:
            if game.board.in_counters:
                _parse_take(game, line)  # for its message
            key = "not_a_move" if _moves_by_letter(game) else "not_a_move.square"
            raise BadInput(key, text=quote(line)) from None
    game.check(target)
    return target


def _parse_take(game: Game, line: str) -> tuple[int, int]:
    """Read what to take: `3` from one pile, or `0,2` from two."""
    words = line.strip("()").replace(",", " ").split()
    piles = len(game.board.counters(game.square))
    if len(words) != piles or not all(re.fullmatch(r"-?\d{1,9}", word) for word in words):
        raise BadInput(f"not_a_move.piles.{piles}", text=quote(line))
    return int(words[0]), int(words[1]) if piles == 2 else 0


def _piles(game: Game) -> Iterator[str]:
    """Draw each pile in fives, while it is small enough to count."""
    for left in game.board.counters(game.square):
        fives = textwrap.wrap("o" * left, 5) if left <= MOST_COUNTERS else []
        yield " ".join([f"{left:>4}", *fives])


def _choices(game: Game) -> Iterator[str]:
    """Yield the moves in each direction, with a long and evenly spaced run cut short."""
    prefixes = {direction: f"{letter} = " for letter, direction in LETTERS.items()}
    for direction, ray in rays(game.board, game.square).items():
        strides = {sum(farther) - sum(nearer) for nearer, farther in pairwise(ray)}
        evenly = len(strides) == 1
        squares = [*ray[:2], "...", ray[-1]] if evenly and len(ray) > MOST_SHOWN else ray
        yield prefixes.get(direction, "") + " ".join(map(str, squares))


def _picture(game: Game) -> Iterator[str]:
    """Draw the board on its corner, as in the window, with coordinates along the lower edges."""
    board = game.board
    here = game.square
    files = _shown(board.files, here.file)
    ranks = _shown(board.ranks, here.rank)
    marks = dict.fromkeys(board.moves(here), "o") | {board.goal: "F", here: "@"}
    cells: dict[tuple[int, int], str] = {}
    for file in files:
        for rank in ranks:
            is_wall = board.is_wall((file, rank))
            cells[file, rank] = "#" if is_wall else marks.get(Square(file, rank), ".")
    for file in files:
        cells[file, ranks[0] - 1] = file_name(file)
    for rank in ranks:
        cells[files[0] - 1, rank] = str(rank + 1)
    lines: dict[int, str] = {}
    for (file, rank), mark in sorted(cells.items()):
        row = file + rank
        column = 3 * (file - files[0] + ranks[-1] - rank + 1) + 1
        lines[row] = lines.get(row, "").ljust(column) + mark
    return (lines[row] for row in sorted(lines, reverse=True))


def _shown(side: int, at: int) -> range:
    """Return the files or ranks to draw, given how many there are and the piece's own."""
    first = max(0, min(at, side - MOST_SHOWN))
    return range(first, min(side, first + MOST_SHOWN))
