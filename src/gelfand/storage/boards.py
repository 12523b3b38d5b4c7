"""Board files on disk: reading one in any usual encoding, and saving one that was built."""

import codecs
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from gelfand import Board
from gelfand.board import from_masks
from gelfand.engine.grid import parse_ranks
from gelfand.engine.masks import MAX_SIDE
from gelfand.game.sizes import LARGEST, parse_size, size_name
from gelfand.text.errors import BadInput, Problem, printable, reason

MAX_MEGABYTES = 32
MAX_BYTES = MAX_MEGABYTES << 20
STANDARD_INPUT = "-"


def load(name: str, piece: str = "pawn", misere: bool = False, largest: int = MAX_SIDE) -> Board:
    try:
        return from_masks(*parse_ranks(_decode(_read(name)), largest), piece, misere)
    except BadInput as error:
        where = "stdin" if name == STANDARD_INPUT else printable(name)
        raise BadInput("in_file", file=where, problem=error.phrase) from None


def playable(name: str) -> Board:
    """The board in a file, if it is of a size to play on."""
    board = load(name, largest=LARGEST)
    parse_size(size_name(board))
    return board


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
    """A byte that cannot be decoded is harmless in a title, and a stray character in a row."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data.count(0) * 3 > len(data):  # UTF-16 with no mark: every other byte is 0
        encoding = "utf-16-be" if data[0::2].count(0) > data[1::2].count(0) else "utf-16-le"
    else:
        encoding = "utf-8"
    return data.decode(encoding, "replace")


def boards_folder() -> Path:
    import platformdirs

    return platformdirs.user_documents_path() / "Gelfand"


def save(board: Board) -> Path:
    """Write the board under a name that is not yet taken."""
    folder = boards_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = (folder / f"board-{n}.txt" for n in count(1))
        path = next(path for path in names if not path.exists())
        with path.open("x", encoding="utf-8") as file:
            file.write(board.to_text())
    except OSError as error:
        raise Problem("cannot_write", file=printable(folder), reason=reason(error)) from None
    return path


def saved_boards() -> list[Path]:
    return newest_first(boards_folder(), "*.txt")


def newest_first(folder: Path, pattern: str) -> list[Path]:
    """The files that match. Those dated in the future, by a wrong clock, count as the oldest."""
    dated, soon = [], time.time() + 60
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):  # a broken link, or a file that has just been removed
                changed = path.stat().st_mtime
                dated.append((changed < soon, changed, path))
    return [path for *_, path in sorted(dated, reverse=True)]
