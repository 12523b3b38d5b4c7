"""Pencil marks, a file for each board that has any, named after the board."""

import json
from contextlib import suppress
from functools import partial
from hashlib import blake2s

from gelfand.board import Board
from gelfand.game.notes import NO_MARKS, Mark, Marks, Notes
from gelfand.game.survey import CLASSIC_BOARD
from gelfand.storage import saves
from gelfand.storage.folder import Document, Folder, LeftAlone, field

MOST_REMEMBERED = 50  # boards with no marks, which are looked at in passing


def _name(board: Board) -> str:
    """The same for a pile game as for the plain board that it equals."""
    rules = json.dumps([board.to_text(), board.piece, board.misere, board.start])
    return f"marks-{blake2s(rules.encode(), digest_size=8).hexdigest()}.json"


def _parse(document: Document) -> Notes:
    notes = Notes(saves.marks_in(document, saves.board_in(document)))
    notes.checked = field(document, "checked", bool)
    return notes


class StoredMarks:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._notes: dict[Board, Notes] = {}
        self._stored: dict[Board, tuple[Marks, bool]] = {}  # as this window last read or wrote
        self._tried: dict[Board, tuple[Marks, bool]] = {}

    def on(self, board: Board) -> Notes:
        """A board's marks. Every screen that asks gets the same ones."""
        if board not in self._notes:
            self._let_go_of_blank_boards()
            notes = Notes()
            with suppress(LeftAlone):
                notes = self._read(board)
            notes.put_away = bool(notes.marked) and board == CLASSIC_BOARD
            self._notes[board] = notes
            self._stored[board] = self._tried[board] = notes.marks, notes.checked
        return self._notes[board]

    def _let_go_of_blank_boards(self) -> None:
        nothing = NO_MARKS, False
        blank = [each for each in self._notes if self._stored[each] == self._tried[each] == nothing]
        for board in blank[:-MOST_REMEMBERED]:
            del self._notes[board], self._stored[board], self._tried[board]

    def _read(self, board: Board) -> Notes:
        return self._folder.read(_name(board), partial(self._parse_for, board)) or Notes()

    @staticmethod
    def _parse_for(board: Board, document: Document) -> Notes:
        if saves.board_in(document) != board:
            raise ValueError("board")
        return _parse(document)

    def store_changes(self) -> None:
        for board, notes in self._notes.items():
            if (notes.marks, notes.checked) != self._tried[board]:
                self._store(board)

    def _store(self, board: Board) -> None:
        """Write only what has changed here, since another window may be marking the same board."""
        notes = self._notes[board]
        name = _name(board)
        self._tried[board] = notes.marks, notes.checked
        self._folder.cancel_retries(name)
        try:
            merged = self._read(board)
        except LeftAlone:
            return
        (stars, crosses), _ = self._stored[board]
        merged.put(None, (stars | crosses) - notes.marked)
        merged.put(Mark.STAR, notes.stars - stars)
        merged.put(Mark.CROSS, notes.crosses - crosses)
        document = saves.board_document(board) | saves.marks_document(merged)
        if merged.marked or notes.checked:
            written = self._folder.write(name, document | {"checked": notes.checked})
        else:
            written = self._folder.remove(name)
        if written:
            self._stored[board] = self._tried[board]
        else:
            self._folder.retry_later(name, partial(self._store, board))

    def forget(self) -> bool:
        """Erase the marks of every board, and say whether that worked."""
        self._notes, self._stored, self._tried = {}, {}, {}
        self._folder.cancel_retries("marks-")
        erased = True
        for name in self._folder.stamps("marks-*.json"):
            with suppress(LeftAlone):
                if self._folder.read(name, dict) is not None:
                    erased &= self._folder.remove(name)
        return erased
