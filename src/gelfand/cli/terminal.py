"""Play in a terminal or through pipes, with one move on each line."""

import sys
from inspect import isbuiltin
from random import Random

from gelfand.game import Position
from gelfand.match import announce
from gelfand.match.match import Match
from gelfand.notation import describe
from gelfand.notation.choose import notation_of
from gelfand.support.catalogue import Phrase
from gelfand.support.errors import BadInput, Problem

QUIT = "q", "quit"
LIST_ALL = "?"
PROMPT = "> "
LONGEST_LINE = 1 << 16  # characters
MOST_SKIPPED = 1 << 26  # characters of one line, before the input is given up as endless


def play(match: Match, rng: Random) -> None:
    """Play until the game or the input ends.

    The form of the lines that give a move and the result never changes.
    """
    notation = notation_of(match.game, in_full=True)
    print(describe.summary(match.game, terse=True))
    print(describe.rules(match.game))
    while not match.over:
        mover = match.name(match.turn)
        while match.computers_turn and not match.computer_is_ready():
            match.analysis.next_slice()
        move = match.computers_move(rng) if match.computers_turn else _ask(match)
        if move is None:
            return
        before = match.position
        match.play(move)
        print(f"{mover}: {match.position}", flush=True)
        for line in notation.report(mover, before, match.position):
            print(line, flush=True)
    how, seat = announce.how_it_ended(match)
    print(notation.tell(f"end.{how}", name=match.name(seat), position=match.position))
    if rule := notation.assumed_ending():
        print(rule)
    print("Draw" if match.winner is None else f"{match.name(match.winner)} wins")


def _ask(match: Match) -> Position | None:
    """Ask until a legal move is given. Return None if the person quits or the input ends."""
    notation = notation_of(match.game, in_full=True)
    here = match.position
    print("", *notation.position(here), sep="\n")
    question = notation.question(match.name(match.turn), here)
    print(*question, sep="\n", flush=True)
    while (line := _read_line()) is not None:
        try:
            target = notation.read_move(here, line)
        except BadInput as error:  # only now is it a command, since a move may be named "q"
            if line.lower() in QUIT:
                return None
            if line == LIST_ALL and (listing := notation.all_moves(here)):
                print(*listing, sep="\n", flush=True)
                continue
            why: Phrase | None = error.phrase
        else:
            why = match.refusal(target)
        if not why:
            return target
        print(why, *question, sep="\n", flush=True)
    return None


def _read_line() -> str | None:
    """Return the next line without the spaces around it, or None if the input has ended."""
    try:
        # A notebook has no standard input, and puts its own function in the place of `input`.
        line = _read_standard_input() if isbuiltin(input) else input(PROMPT)
    except EOFError:
        return None
    except NotImplementedError:  # from a notebook that is being run with no one at it
        raise Problem("no_keyboard") from None
    except UnicodeDecodeError as error:  # see `forgive_encodings`
        raise BadInput("input_not_text", encoding=error.encoding) from None
    return line.lstrip("\ufeff").strip()


def _read_standard_input() -> str:
    """Do as `input` does, but never let an endless line fill the memory."""
    if not sys.stdin or sys.stdin.closed:
        raise EOFError
    prompted = sys.stdin.isatty() and sys.stdout.isatty()
    if prompted:
        print(PROMPT, end="", flush=True)
    line: str = sys.stdin.readline(LONGEST_LINE)
    # Skip the rest of an overlong line: its start is enough to refuse it.
    chunk = line
    skipped = 0
    while len(chunk) == LONGEST_LINE and not chunk.endswith("\n"):
        chunk = sys.stdin.readline(LONGEST_LINE)
        skipped += LONGEST_LINE
        if skipped > MOST_SKIPPED:
            raise BadInput("endless_line")
    if not line:
        if prompted:
            print()
        raise EOFError
    return line
