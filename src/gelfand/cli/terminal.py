"""Play in a terminal, or through pipes: one move a line in, whole lines out."""

import sys
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from gelfand.game import describe
from gelfand.game.state import Game
from gelfand.game.survey import piece_of, rays
from gelfand.square import COMPASS, Square, file_name
from gelfand.text.catalogue import say
from gelfand.text.errors import BadInput, quote

LETTERS = dict(zip("lur", COMPASS, strict=True))
QUIT = "q", "quit"
LONGEST_LINE, MOST_SKIPPED = 1 << 16, 1 << 26  # characters
MOST_SHOWN = 12  # squares a side. Of a larger board, only the part ahead of the piece is drawn


def play(game: Game, rng: Random) -> None:
    """Returns at the end of the game, or of the input. The move and result lines never change."""
    print(describe.summary(game.board, terse=True))
    print(describe.rules(game.board))
    while (winner := game.winner) is None:
        mover = game.name(game.turn)
        move = game.computers_move(rng) if game.computers_turn else _ask(game)
        if move is None:
            return
        game.move(move)
        print(f"{mover}: {move}", flush=True)
    how, seat = describe.how_it_ended(game)
    print(say(f"end.{how}", name=game.name(seat), square=game.square))
    print(f"{game.name(winner)} wins")


def _ask(game: Game) -> Square | None:
    print("", *_picture(game), say("text.legend"), sep="\n")
    while True:
        print(
            say(
                "text.ask" if piece_of(game.board).directions == COMPASS else "text.ask.square",
                name=game.name(game.turn),
                square=game.square,
            )
        )
        print(say("text.moves", moves="; ".join(_choices(game))), flush=True)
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
    if prompted := sys.stdin.isatty() and sys.stdout.isatty():
        print("> ", end="", flush=True)
    line: str = sys.stdin.readline(LONGEST_LINE)
    piece, skipped = line, 0
    while len(piece) == LONGEST_LINE and not piece.endswith("\n"):  # its start is refusal enough
        piece, skipped = sys.stdin.readline(LONGEST_LINE), skipped + LONGEST_LINE
        if skipped > MOST_SKIPPED:
            raise BadInput("endless_line")
    if prompted and not line:
        print()
    return line.lstrip("\ufeff").strip() if line else None


def _parse_move(game: Game, line: str) -> Square:
    if direction := LETTERS.get(line.lower()):
        target = next(iter(game.board.ray(game.square, direction)), game.step(direction))
    else:
        try:
            target = Square.parse(line)
        except BadInput:
            key = (
                "not_a_move" if piece_of(game.board).directions == COMPASS else "not_a_move.square"
            )
            raise BadInput(key, text=quote(line)) from None
    game.check(target)
    return target


def _choices(game: Game) -> Iterator[str]:
    prefixes = {direction: f"{letter} = " for letter, direction in LETTERS.items()}
    for direction, ray in rays(game.board, game.square).items():
        evenly = len({sum(b) - sum(a) for a, b in pairwise(ray)}) == 1
        squares = [*ray[:2], "...", ray[-1]] if evenly and len(ray) > MOST_SHOWN else ray
        yield prefixes.get(direction, "") + " ".join(map(str, squares))


def _picture(game: Game) -> Iterator[str]:
    """The board on its corner, as in the window, with its coordinates along the lower edges."""
    board, here = game.board, game.square
    files, ranks = _shown(board.files, here.file), _shown(board.ranks, here.rank)
    marks = dict.fromkeys(board.moves(here), "o") | {board.goal: "F", here: "@"}
    cells = {
        (f, r): "#" if board.is_wall((f, r)) else marks.get(Square(f, r), ".")
        for f in files
        for r in ranks
    }
    cells |= {(f, ranks[0] - 1): file_name(f) for f in files}
    cells |= {(files[0] - 1, r): str(r + 1) for r in ranks}
    lines: dict[int, str] = {}
    for (f, r), mark in sorted(cells.items()):
        column = 3 * (f - files[0] + ranks[-1] - r + 1) + 1
        lines[f + r] = lines.get(f + r, "").ljust(column) + mark
    return (lines[row] for row in sorted(lines, reverse=True))


def _shown(side: int, at: int) -> range:
    first = max(0, min(at, side - MOST_SHOWN))
    return range(first, min(side, first + MOST_SHOWN))
