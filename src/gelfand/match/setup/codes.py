"""A code such as 6-15-3377752899 names a random board by its size, its walls and a seed."""

import re
from typing import NamedTuple

from gelfand.board import Board
from gelfand.match.setup.scatter import MAX_PERCENT
from gelfand.match.setup.sizes import playable_size
from gelfand.support.errors import BadInput, quote

_CODE = re.compile(r"([0-9]+(?:[xX×][0-9]+)?)-([0-9]{1,9})-([0-9]{1,20})")


class Code(NamedTuple):
    size: tuple[int, int]
    percent: int
    number: int  # the seed for `scatter`

    def __str__(self) -> str:
        files, ranks = self.size
        size = str(files) if files == ranks else f"{files}x{ranks}"
        return f"{size}-{self.percent}-{self.number}"

    def with_rules(self, board: Board) -> str:
        """Return the code as it is typed for this board, with the flags for any unusual rules."""
        words = [str(self)]
        if board.piece != "pawn":
            piece = board.piece if board.piece.isalpha() else f'"{board.piece}"'
            words.append(f"--piece {piece}")
        if any(board.start):
            words.append(f"--from {board.start}")
        if board.misere:
            words.append("--misere")
        return " ".join(words)


def parse_code(text: str) -> Code | None:
    """Return the code in that text, or None if the text does not have the form of one."""
    found = _CODE.fullmatch(text.strip().replace("\u2013", "-"))
    if not found:
        return None
    if int(found[2]) > MAX_PERCENT:
        raise BadInput("code_percent", text=quote(text), high=MAX_PERCENT)
    return Code(playable_size(found[1]), int(found[2]), int(found[3]))
