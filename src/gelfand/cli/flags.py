"""The command line's grammar."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any, NoReturn

from gelfand import __version__
from gelfand.board import PIECES
from gelfand.game.players import LEVELS
from gelfand.game.scatter import MAX_PERCENT
from gelfand.text.catalogue import languages
from gelfand.text.errors import BadInput, printable, quote


class _Parser(ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str) -> None:
        # An abbreviation that works today would stop working when a like flag is added.
        super().__init__(prog, description=description, epilog=epilog, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise BadInput("usage", problem=printable(message), command=self.prog)

    def add_choice(self, flag: str, choices: Sequence[str], **options: Any) -> None:
        self.add_argument(flag, type=str.lower, choices=choices, **options)

    def add_shared(self) -> None:
        self.add_choice("--piece", list(PIECES), help="a queen slides any distance (default: pawn)")
        self.add_argument("--misere", action="store_true", help="whoever moves last loses")
        self.add_choice("--lang", languages(), help="the language (default: the system's)")


def parse(arguments: Sequence[str]) -> Namespace:
    solving = list(arguments[:1]) == ["solve"]
    parser = _solve_parser() if solving else _play_parser()
    return parser.parse_args(arguments[solving:], Namespace(solving=solving))


def _play_parser() -> _Parser:
    parser = _Parser(
        "gelfand",
        "Push a pawn to the top of the board before the computer does. "
        "A flag that sets up a game skips the start screen.",
        "To be told who wins a board: gelfand solve --help",
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--size", help="8, or 8x5 for 8 files and 5 ranks; 2 to 100 a side")
    where.add_argument("--board", metavar="FILE", help="a board file: . a square, # a wall")
    where.add_argument("--resume", action="store_true", help="continue the last unfinished game")
    parser.add_choice("--first", ("com", "man"), help="who moves first (default: com)")
    parser.add_choice("--second", ("com", "man"), help="who moves second (default: the other kind)")
    parser.add_choice("--level", list(LEVELS), help="how well COM plays (default: perfect)")
    parser.add_shared()
    parser.add_argument("--walls", metavar="PERCENT", help=f"scatter walls, 0 to {MAX_PERCENT}")
    parser.add_argument("--seed", metavar="N", type=int, help="repeat the same walls and moves")
    parser.add_argument(
        "--no-hints", action="store_true", help="no hints, safe squares, review or lesson"
    )
    parser.add_argument("--text", action="store_true", help="play in the terminal")
    parser.add_argument("--version", action="version", version=f"gelfand {__version__}")
    return parser


def _solve_parser() -> _Parser:
    parser = _Parser(
        "gelfand solve",
        "Say who wins a board, by which moves and in how many.",
        "Up to 20,000 squares a side. Move counts and images go up to 100.",
    )
    parser.add_argument("board", nargs="?", help="8, 8x5, a board file, or - for standard input")
    parser.add_shared()
    parser.add_argument("--from", dest="square", help="where the piece stands (default: a1)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--image", metavar="FILE.png", help="draw the board, to print as a handout")
    parser.add_argument("--blank", action="store_true", help="leave the answers off the image")
    return parser


def parse_percent(text: str) -> int:
    digits = text.strip().removesuffix("%")
    if not (digits.isdecimal() and len(digits) < 9 and int(digits) <= MAX_PERCENT):
        raise BadInput("percent", text=quote(text), high=MAX_PERCENT)
    return int(digits)
