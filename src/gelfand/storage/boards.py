"""Board files, read in any usual encoding, and the saving of boards and worksheets."""

import json
import re
import sys
from collections.abc import Callable
from pathlib import Path

import platformdirs

from gelfand.board import Board
from gelfand.boards.grid import Grid, read_grid
from gelfand.boards.walls import MAX_SIDE
from gelfand.match.setup.next_game import NextGame
from gelfand.match.setup.sizes import LARGEST, check_playable
from gelfand.storage.files import claimed, key_beside, reporting_errors, write_files
from gelfand.support.catalogue import Phrase
from gelfand.support.errors import BadInput, printable, reason

MAX_MEGABYTES = 32
MAX_BYTES = MAX_MEGABYTES << 20
LARGEST_LISTED = 1 << 20  # bytes: many times any board to play on, and quick enough to preview
STANDARD_INPUT = "-"


def load(
    name: str,
    piece: str | None = None,
    misere: bool | None = None,
    start: str | None = None,
    top_left: bool = False,
    largest: int = MAX_SIDE,
) -> tuple[Board, Grid]:
    """Return the board in a file, and all else that the file says. Warnings name the file."""
    where = "stdin" if name == STANDARD_INPUT else printable(name)
    try:
        grid = read_grid(_decode(_read(name)), largest, top_left)
        board = Board.from_grid(grid, piece, misere, start)
    except BadInput as error:
        raise BadInput("in_file", file=where, problem=error.phrase) from None
    doubts = (Phrase("error.in_file", file=where, problem=doubt) for doubt in grid.warnings)
    return board, grid._replace(warnings=tuple(doubts))


def playable(name: str, like: NextGame) -> tuple[Board, Grid]:
    """Load a board for the window. `like` supplies a piece or misère that the file leaves out."""
    board, grid = load(name, largest=LARGEST)
    check_playable(board)
    misere = like.game.misere if grid.misere is None else grid.misere
    return Board.from_grid(grid, grid.piece or like.game.piece, misere), grid


def _read(name: str) -> bytes:
    path = Path(name)
    try:
        if name == STANDARD_INPUT:
            data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        elif path.is_dir():
            raise BadInput("file_is_folder")
        elif path.stat().st_size > MAX_BYTES:
            raise BadInput("file_too_big", high=MAX_MEGABYTES)
        else:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)  # a pipe tells no size beforehand
    except FileNotFoundError:
        raise BadInput("file_missing") from None
    except OSError as error:
        raise BadInput("file_unreadable", reason=reason(error)) from None
    if len(data) > MAX_BYTES:
        raise BadInput("file_too_big", high=MAX_MEGABYTES)
    return data


def _decode(data: bytes) -> str:
    """Decode a file in whichever usual encoding it has, replacing any byte that does not fit.

    Such a byte is harmless in a title, and is reported as a stray character in a row.
    """
    text = data.decode(json.detect_encoding(data), "replace")
    if "\0.\0" in text:  # UTF-16 with no mark passes for UTF-8 if it begins with a letter like Đ
        raise BadInput("file_encoding")
    return text


def boards_folder() -> Path:
    return platformdirs.user_documents_path() / "Gelfand"


def _save_as_next(stem: str, suffix: str, files: Callable[[Path], dict[Path, bytes]]) -> Path:
    """Write under a free name, numbered after all others of its kind."""
    folder = boards_folder()
    with reporting_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
        number = max((_number(path) for path in folder.glob(f"{stem}-*{suffix}")), default=0)
    while True:
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
        with claimed(path) as is_free:
            if is_free:
                write_files(files(path))
                return path


def _number(path: Path) -> int:
    found = re.match(r"[a-z]+-([0-9]{1,18})", path.name)
    return int(found[1]) if found else 0


def as_file(board: Board) -> str:
    misere = "yes" if board.misere else "no"
    return f"{board.to_text()}piece: {board.piece}\nstart: {board.start}\nmisere: {misere}\n"


def save(board: Board) -> Path:
    return _save_as_next("board", ".txt", lambda path: {path: as_file(board).encode()})


def save_sheets(for_pupils: bytes, key: bytes) -> Path:
    return _save_as_next("sheet", ".pdf", lambda path: {path: for_pupils, key_beside(path): key})


def _may_be_a_board(path: Path) -> bool:
    """Say whether a file is small, and is not a worksheet, a draft or one of the system's own."""
    is_hidden = path.name.startswith(".") or path.name.lower() in ("desktop.ini", "thumbs.db")
    if is_hidden or path.suffix.lower() in (".pdf", ".png", ".tmp") or not path.is_file():
        return False
    return path.stat().st_size <= LARGEST_LISTED


def saved_boards() -> list[Path]:
    """List the board files, the highest number first and those with no number last.

    The highest number is the newest, whatever the clock says.
    """
    try:
        files = [path for path in boards_folder().iterdir() if _may_be_a_board(path)]
    except OSError:
        return []
    return sorted(files, key=lambda path: (-_number(path), path.name))
