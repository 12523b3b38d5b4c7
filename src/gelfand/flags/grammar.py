"""The board flags, and the parser that reads them."""

from argparse import Action, ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from typing import Any, NoReturn

from gelfand.boards.piece import NAMED_PIECES
from gelfand.match.setup.scatter import MAX_PERCENT
from gelfand.support.catalogue import Phrase
from gelfand.support.errors import BadInput, printable, quote

GAMES = "king, rook, queen, knight, sticks, race, wythoff, nim, marienbad, kayles, grundy, chomp"
BOARD_FLAGS = "game size board piece piles take race add misere start walls challenge endless"


class _StoreAndList(Action):
    """An action that also lists each value in `typed`, so that a repeated flag is seen."""

    def __call__(self, _: Any, flags: Namespace, value: Any, flag: str | None = None) -> None:
        typed = vars(flags).setdefault("typed", [])
        if flag:
            setattr(flags, self.dest, value)
            typed.append((flag, value))
        else:  # a sheet's boards
            typed += [(None, name) for name in value]


class Parser(ArgumentParser):
    def __init__(self, prog: str, **options: Any) -> None:
        # An abbreviation that works today would stop working when a like flag is added.
        super().__init__(prog, allow_abbrev=False, **options)
        self.register("action", None, _StoreAndList)

    def error(self, message: str) -> NoReturn:
        raise BadInput("usage", problem=printable(message), command=self.prog)

    def add_choice(self, flag: str, choices: Sequence[str], **options: Any) -> None:
        self.add_argument(flag, type=str.lower, choices=choices, **options)


def add_board_flags(parser: Parser) -> None:
    add = parser.add_argument
    add("--game", metavar="NAME", type=str.lower, help=f"a classic game: {GAMES}")
    add("--piece", metavar="NAME|STEPS", help=", ".join(NAMED_PIECES) + ', or steps: "1,0 0,1+"')
    add("--piles", metavar="N[,N...]", help="play with counters, in up to 8 piles")
    add("--take", metavar="NUMBERS", help="what a turn may take from a pile: 1-3, 1,3,4 or any")
    add("--race", metavar="GOAL", help="add in turn to one total, and race to that goal")
    add("--add", metavar="NUMBERS", help="what a turn may add in a race (default: 1-3)")
    add("--misere", action="store_true", default=None, help="whoever moves last loses")
    add(
        "--from", dest="start", metavar="SQUARE", help="where to start: a square, or a race's total"
    )
    add("--walls", metavar="PERCENT", help=f"scatter walls, 0 to {MAX_PERCENT}")
    add("--seed", metavar="N", type=int, help="repeat the same walls and moves")
    add("--top-left", action="store_true", help="a board file's first row is rank 1")
    add("--challenge", metavar="N", type=int, help="that challenge's board and rules")
    add("--endless", metavar="N", type=int, help="that endless board")


def dropped(flags: Namespace, but: Sequence[str] = ()) -> Iterator[Phrase]:
    """Yield a warning for each flag that was given several values, since only the last counts."""
    for flag, last in dict(flags.typed).items():
        earlier = [quote(value) for name, value in flags.typed if name == flag and value != last]
        if earlier and flag not in (None, "--game", *but):  # a second game is refused instead
            yield Phrase("cli.dropped", flag=flag, last=quote(last), dropped=", ".join(earlier))


def given(flags: Namespace, names: str) -> list[str]:
    """List those of the named flags that were given, spelled as they are typed."""
    values = {name: getattr(flags, name, None) for name in names.split()}
    present = (name for name, value in values.items() if value is not None and value is not False)
    return [as_typed(name) for name in present]


def as_typed(name: str) -> str:
    """Spell a flag as it is typed. `--from` is stored as `start`, since `from` is a keyword."""
    return "--from" if name == "start" else "--" + name.replace("_", "-")


def with_steps_attached(arguments: Sequence[str]) -> list[str]:
    """Write `--piece -1,2` as `--piece=-1,2`, or argparse would take the step for a flag."""
    words: list[str] = []
    for word in arguments:
        if words[-1:] == ["--piece"] and not word.startswith("--"):
            words[-1] += f"={word}"
        else:
            words.append(word)
    return words


def parse_percent(text: str) -> int:
    digits = text.strip().removesuffix("%")
    if not (digits.isdecimal() and len(digits) < 9 and int(digits) <= MAX_PERCENT):
        raise BadInput("percent", text=quote(text), high=MAX_PERCENT)
    return int(digits)
