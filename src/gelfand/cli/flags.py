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

SWITCHES = "--misere", "--top-left", "--json", "--blank", "--text", "--resume", "--no-hints", "--"


class _Parser(ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str) -> None:
        # An abbreviation that works today would stop working when a like flag is added.
        super().__init__(prog, description=description, epilog=epilog, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise BadInput("usage", problem=printable(message), command=self.prog)

    def add_choice(self, flag: str, choices: Sequence[str], **options: Any) -> None:
        self.add_argument(flag, type=str.lower, choices=choices, **options)

    def add_board_flags(self) -> None:
        add = self.add_argument
        add("--piece", metavar="NAME|STEPS", help=f"{', '.join(PIECES)}, or steps: '1,0 0,1+'")
        add("--misere", action="store_true", default=None, help="whoever moves last loses")
        add("--from", dest="start", metavar="SQUARE", help="where the piece starts (default: a1)")
        add("--walls", metavar="PERCENT", help=f"scatter walls, 0 to {MAX_PERCENT}")
        add("--seed", metavar="N", type=int, help="repeat the same walls and moves")
        add("--top-left", action="store_true", help="a board file's first row is rank 1")
        add = self.add_mutually_exclusive_group().add_argument
        add("--challenge", metavar="N", type=int, help="that challenge's board and rules")
        add("--endless", metavar="N", type=int, help="that endless board")
        self.add_choice("--lang", languages(), help="the language (default: the system's)")


def parse(arguments: Sequence[str]) -> Namespace:
    """Flags may stand before the command's name as well as after it."""
    words, command = list[str](), "play"
    for word in arguments:
        before = words[-1] if words else ""
        is_a_value = before.startswith("--") and "=" not in before and before not in SWITCHES
        if word in ("solve", "sheet") and command == "play" and not is_a_value:
            command = word
        elif before == "--piece" and not word.startswith("--"):
            words[-1] += f"={word}"  # or the step -1,2 would be taken for a flag
        else:
            words.append(word)
    parser = {"play": _play_parser, "solve": _solve_parser, "sheet": _sheet_parser}[command]()
    read = parser.parse_intermixed_args if command == "sheet" else parser.parse_args
    return read(words, Namespace(command=command))


def _play_parser() -> _Parser:
    parser = _Parser(
        "gelfand",
        "Push a pawn to the top of the board before the computer does. "
        "A flag that sets up a game skips the start screen.",
        "To be told who wins a board: gelfand solve --help. For worksheets: gelfand sheet --help",
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--size", help="8, or 8x5 for 8 files and 5 ranks; up to 100 a side")
    where.add_argument("--board", metavar="FILE", help="a board file: . a square, # a wall")
    where.add_argument("--resume", action="store_true", help="continue the last unfinished game")
    parser.add_choice("--first", ("com", "man"), help="who moves first (default: com)")
    parser.add_choice("--second", ("com", "man"), help="who moves second (default: the other kind)")
    parser.add_choice("--level", list(LEVELS), help="how well COM plays (default: perfect)")
    parser.add_board_flags()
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
        "Up to 20,000 squares a side for the pawn and the queen. All else goes up to 100.",
    )
    parser.add_argument("board", nargs="?", help="8, 8x5, a board file, or - for standard input")
    parser.add_board_flags()
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--image", metavar="FILE.png", help="draw the board, to print as a handout")
    parser.add_argument("--blank", action="store_true", help="leave the answers off the image")
    return parser


def _sheet_parser() -> _Parser:
    parser = _Parser(
        "gelfand sheet",
        "Write worksheets to print, and their key.",
        "For example: gelfand sheet 6 7 --walls 15 --copies 25 --out class.pdf",
    )
    parser.add_argument("boards", metavar="BOARD", nargs="*", help="8, 8x5 or a board file")
    parser.add_argument("--out", metavar="FILE.pdf", required=True, help="also writes FILE-key.pdf")
    parser.add_argument("--copies", metavar="N", type=int, help="pupils, each with different walls")
    parser.add_choice("--paper", ("a4", "letter"), default="a4", help="(default: a4)")
    parser.add_board_flags()
    return parser


def parse_percent(text: str) -> int:
    digits = text.strip().removesuffix("%")
    if not (digits.isdecimal() and len(digits) < 9 and int(digits) <= MAX_PERCENT):
        raise BadInput("percent", text=quote(text), high=MAX_PERCENT)
    return int(digits)
