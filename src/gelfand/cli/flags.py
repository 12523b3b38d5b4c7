"""The commands and their flags."""

from argparse import SUPPRESS, Namespace
from collections.abc import Sequence
from itertools import takewhile

from gelfand.coach.progress import CHAPTERS
from gelfand.flags.grammar import (
    BOARD_FLAGS,
    Parser,
    add_board_flags,
    as_typed,
    with_steps_attached,
)
from gelfand.match.players import LEVELS
from gelfand.storage.profile import PAPER_NAMES
from gelfand.support.catalogue import languages
from gelfand.support.errors import BadInput, quote
from gelfand.support.version import VERSION

WHERE_IT_WAS_LEFT = 0  # for --lesson with no chapter
COMMANDS = "solve", "sheet"
NEXT = "--next"
SIZE_HELP = "another way to give a size or a code"
RESUME_HELP = "continue the last unfinished game"
CHOOSING_A_GAME = f"{BOARD_FLAGS} top_left lesson next"
ONE_MORE_BOARD = "--size", "--piles", "--race"  # on a sheet
FOR_THE_WHOLE_SHEET = "--out", "--copies", "--paper", "--title", "--task", "--seed", "--lang"


def parse(arguments: Sequence[str], script: str = "") -> Namespace:
    """Read a command line. Flags may stand before the command's name as well as after it."""
    words = with_steps_attached(arguments)
    place = _place_of_command(words)
    command = "play" if place is None else words.pop(place)
    _refuse_loose_numbers(words)
    flags = Namespace(command=command, typed=[], script_game=None)
    if script:
        return _parse_for_a_script(script, words, flags)
    if command == "sheet":
        return _parse_sheet(words, flags)
    parser = _solve_parser() if command == "solve" else _play_parser()
    parser.parse_args(words, flags)
    if command == "solve" and flags.size is not None:
        if flags.board is not None:
            raise BadInput("conflict", flag="--size", other=quote(flags.board))
        flags.board = flags.size
    return flags


def _refuse_loose_numbers(words: list[str]) -> None:
    """Refuse `--piles 3 4 5`, which may be three piles, or one pile and two boards."""
    pieces = [piece for word in words for piece in word.split("=", 1)]
    for place, flag in enumerate(pieces):
        numbers = list(takewhile(str.isdecimal, pieces[place + 1 :]))
        if flag in ("--piles", "--take", "--add") and len(numbers) > 1:
            first, *others = numbers
            listed = f'"{", ".join(numbers)}"'
            raise BadInput("loose", flag=flag, first=first, others=" ".join(others), listed=listed)


def _parse_for_a_script(script: str, words: list[str], flags: Namespace) -> Namespace:
    """Read a script's flags. It has its own game, so any flag that chooses one is refused."""
    parser = _script_parser(script, flags.command)
    flags, left_over = parser.parse_known_args(words, flags)
    if left_over:
        flag = left_over[0].partition("=")[0]
        if flag in map(as_typed, CHOOSING_A_GAME.split()):
            raise BadInput("script_flag", flag=flag)
        if flags.command != "play" and not flag.startswith("--"):  # a size or a board file
            raise BadInput("script_flag", flag=quote(left_over[0]))
        parser.error(f"unrecognized arguments: {' '.join(left_over)}")
    return flags


def _parse_sheet(words: list[str], sheet: Namespace) -> Namespace:
    """Return the flags of the whole sheet, with those of each game in `games`.

    A game is read a board at a time, which keeps its boards in the order of their typing.
    """
    parser = _sheet_parser()
    parser.parse_args([], sheet)
    sheet.games = []
    for of_a_game in _cut_before([NEXT], words):
        game = Namespace(typed=[])
        for of_a_board in _cut_before(ONE_MORE_BOARD, of_a_game):
            parser.parse_intermixed_args(of_a_board, game)
        sheet.typed += [each for each in game.typed if each[0] in FOR_THE_WHOLE_SHEET]
        sheet.games.append(game)
    vars(sheet).update((flag.removeprefix("--"), value) for flag, value in sheet.typed)
    if sheet.out is None:
        parser.error("the following arguments are required: --out")
    return sheet


def _cut_before(flags: Sequence[str], words: list[str]) -> list[list[str]]:
    pieces: list[list[str]] = [[]]
    for word in words:
        if word.partition("=")[0] in flags:
            pieces.append([])
        pieces[-1].append(word)
    return pieces


def _place_of_command(words: list[str]) -> int | None:
    """Find the command's name among the words. In `--board solve`, it is a flag's value instead."""
    for place, word in enumerate(words):
        if word in COMMANDS:
            _, left_over = _any_flag_parser().parse_known_args(words[: place + 1])
            if word in left_over:
                return place
    return None


def _any_flag_parser() -> Parser:
    parser = Parser("gelfand", add_help=False)
    _add_play_flags(parser)
    add_board_flags(parser)
    _add_language_flag(parser)
    _add_solve_flags(parser)
    _add_sheet_flags(parser)
    return parser


def _play_parser() -> Parser:
    parser = Parser(
        "gelfand",
        description="Push a pawn to the top of the board before the computer does, "
        "or play a classic game such as Nim. A flag that sets up a game skips the start screen.",
        epilog="To be told who wins a board: gelfand solve --help. "
        "For worksheets: gelfand sheet --help",
    )
    _add_play_flags(parser)
    add_board_flags(parser)
    _add_language_flag(parser)
    return parser


def _solve_parser() -> Parser:
    parser = Parser(
        "gelfand solve",
        description="Say who wins a game, by which moves and in how many.",
        epilog="Up to 20,000 squares a side for the pawn and the queen. "
        "Other boards go up to 100, or 3,001 on one rank.",
    )
    about = "8, 8x5, a code, a board file, or - for standard input"
    parser.add_argument("board", action="store", nargs="?", help=about)
    parser.add_argument("--size", help=SIZE_HELP)
    add_board_flags(parser)
    _add_language_flag(parser)
    _add_solve_flags(parser)
    return parser


def _sheet_parser() -> Parser:
    parser = Parser(
        "gelfand sheet",
        description="Write worksheets to print, and their key.",
        epilog="For example: gelfand sheet 6 7 --walls 15 --copies 25 --out class.pdf",
    )
    about = "8, 8x5, a code or a board file"
    parser.add_argument("BOARD", nargs="*", default=SUPPRESS, help=about)
    parser.add_argument("--size", help=SIZE_HELP)
    _add_sheet_flags(parser)
    parser.add_argument(NEXT, action="store_true", help="begin another game, with its own flags")
    add_board_flags(parser)
    _add_language_flag(parser)
    return parser


def _script_parser(script: str, command: str) -> Parser:
    if command == "solve":
        about = "Say who wins this game, by which moves and in how many."
        parser = Parser(f"{script} solve", description=about)
        _add_solve_flags(parser)
    elif command == "sheet":
        about = "Write worksheets of this game to print, and their key."
        parser = Parser(f"{script} sheet", description=about)
        _add_sheet_flags(parser, for_a_script=True)
    else:
        parser = Parser(
            script,
            description="Play this game against the computer. An unfinished game is continued.",
            epilog=f"To be told who wins: {script} solve --help. "
            f"For worksheets: {script} sheet --help",
        )
        _add_match_flags(parser, shown_levels=[level for level in LEVELS if level != "diagonal"])
        parser.add_argument("--resume", action="store_true", help=RESUME_HELP)
        parser.set_defaults(lesson=None)
    # Only COM's moves are ever random here, but every command accepts a seed.
    about = "repeat the same random moves" if command == "play" else SUPPRESS
    parser.add_argument("--seed", metavar="N", type=int, help=about)
    _add_language_flag(parser)
    return parser


def _add_language_flag(parser: Parser) -> None:
    parser.add_choice("--lang", languages(), help="the language (default: the system's)")


def _add_play_flags(parser: Parser) -> None:
    add_one_of = parser.add_mutually_exclusive_group().add_argument
    add_one_of(
        "--size", help="8, or 8x5 for 8 files and 5 ranks; up to 100 a side. Or a board's code"
    )
    add_one_of("--board", metavar="FILE", help="a board file: . a square, # a wall")
    add_one_of("--resume", action="store_true", help=RESUME_HELP)
    parser.add_argument(
        "--lesson",
        metavar="CHAPTER",
        nargs="?",
        type=int,
        choices=CHAPTERS,
        const=WHERE_IT_WAS_LEFT,
        help="open the lesson: where it was left, or at the start of a chapter",
    )
    _add_match_flags(parser, shown_levels=list(LEVELS))


def _add_match_flags(parser: Parser, shown_levels: list[str]) -> None:
    parser.add_choice("--first", ("com", "man"), help="who moves first (default: com)")
    parser.add_choice("--second", ("com", "man"), help="who moves second (default: the other kind)")
    levels = "{" + ",".join(shown_levels) + "}"
    about = "how well COM plays (default: perfect)"
    parser.add_choice("--level", list(LEVELS), metavar=levels, help=about)
    add = parser.add_argument
    add("--watch", action="store_true", help="open Watch it solve on that game")
    add("--idea", action="store_true", help="open the idea behind that game")
    add("--no-hints", action="store_true", help="show no hints, answers or explanations")
    add("--text", action="store_true", help="play in the terminal")
    add("--version", action="version", version=f"gelfand {VERSION}")


def _add_solve_flags(parser: Parser) -> None:
    add = parser.add_argument
    add("--json", action="store_true", help="print one JSON object")
    add("--image", metavar="FILE.png", help="draw the game, to print as a handout")
    add("--blank", action="store_true", help="leave the answers off the image")


def _add_sheet_flags(parser: Parser, for_a_script: bool = False) -> None:
    add = parser.add_argument
    about = "where to write, and also FILE-key.pdf (required)"
    add("--out", metavar="FILE.pdf", required=for_a_script, help=about)
    walls = "" if for_a_script else ". With --walls, each has different walls"
    add("--copies", metavar="N", type=int, help=f"a numbered sheet for each pupil{walls}")
    add("--title", metavar="TEXT", default="", help="your own title for each page")
    add("--task", metavar="TEXT", default="", help="your own task, in place of the usual one")
    about = "one game in your own words, in place of its rule and the task"
    add("--problem", metavar="TEXT", default="", help=about)
    about = "your own answer to one problem, for the key"
    add("--answer", metavar="TEXT", default="", help=about)
    add("--upright", action="store_true", help="print one game's grid upright, as books do")
    add("--no-map", action="store_true", help="show pupils only where one game starts, and no map")
    parser.add_choice("--paper", PAPER_NAMES, default="a4", help="(default: a4)")
