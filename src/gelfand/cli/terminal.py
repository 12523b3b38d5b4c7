"""Play in a terminal, or through pipes: one move a line in, whole lines out."""

import sys
from random import Random

from gelfand.game import announce
from gelfand.game.state import Game
from gelfand.square import Square
from gelfand.text.errors import BadInput
from gelfand.words import describe
from gelfand.words.telling import tell, telling_of

QUIT = "q", "quit"
LONGEST_LINE = 1 << 16  # characters
MOST_SKIPPED = 1 << 26  # characters of one line, before the input is given up as endless


def play(game: Game, rng: Random) -> None:
    """Play until the game or the input ends.

    The form of the lines that give a move and the result never changes.
    """
    telling = telling_of(game.board)
    print(describe.summary(game.board, terse=True))
    print(describe.rules(game.board))
    while (winner := game.winner) is None:
        mover = game.name(game.turn)
        while game.computers_turn and not game.computer_is_ready():
            game.analysis.next_slice()
        move = game.computers_move(rng) if game.computers_turn else _ask(game)
        if move is None:
            return
        before = game.square
        game.move(move)
        print(f"{mover}: {move}", flush=True)
        for line in telling.report(mover, before, move):
            print(line, flush=True)
    how, seat = announce.how_it_ended(game)
    print(tell(game.board, f"end.{how}", name=game.name(seat), square=game.square))
    print(f"{game.name(winner)} wins")


def _ask(game: Game) -> Square | None:
    """Ask until a legal move is given. Return None if the person quits or the input ends."""
    telling = telling_of(game.board)
    print("", *telling.position(game.square), sep="\n")
    while True:
        print(*telling.question(game.name(game.turn), game.square), sep="\n", flush=True)
        line = _read_line()
        if line is None or line.lower() in QUIT:
            return None
        try:
            target = telling.read_move(game.square, line)
        except BadInput as error:
            print(error.phrase)
            continue
        if not (why := game.refusal(target)):
            return target
        print(why)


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
