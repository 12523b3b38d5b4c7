"""Each game that has had pencil marks has a file for them, which is named after the game."""

import json
from collections.abc import Callable
from functools import cache, partial
from hashlib import blake2s

from gelfand.board import Board
from gelfand.coach.challenges import ladder
from gelfand.game import Rules
from gelfand.match.marks import NO_MARKS, Marks
from gelfand.match.setup.sizes import LARGEST
from gelfand.notation.choose import notation_of
from gelfand.storage.documents import (
    board_in,
    game_document,
    game_in,
    marks_in,
    names,
    script_prefix,
)
from gelfand.storage.file_set import FileSet, ListedFile
from gelfand.storage.folder import Document, field
from gelfand.storage.store import Change, Store


def file_name(game: Rules) -> str:
    if prefix := script_prefix(game):
        return f"{prefix}-marks.json"
    rules = json.dumps(notation_of(game).marks_label())
    return f"marks-{blake2s(rules.encode(), digest_size=8).hexdigest()}.json"


class BoardMarkStore:
    """A game's marks, kept in that game's own file."""

    checked_key = "checked"

    def __init__(self, store: Store, game: Rules, is_challenge: bool = False) -> None:
        self._store = store
        self._game = game
        self._is_challenge = is_challenge

    def read(self) -> tuple[Marks, bool]:
        return self._parse(self._document() or self._blank())

    def write(self, before: Marks, after: Marks) -> None:
        stars = set(names(self._game, after.stars - before.stars))
        crosses = set(names(self._game, after.crosses - before.crosses))
        changed = stars | crosses | set(names(self._game, before.positions - after.positions))

        def mark(document: Document) -> Document:
            return document | {
                "stars": sorted(set(document["stars"]) - changed | stars),
                "crosses": sorted(set(document["crosses"]) - changed | crosses),
            }

        self._change(mark)

    def set_checked(self, checked: bool) -> None:
        self._change(lambda document: document | {self.checked_key: checked})

    def _blank(self) -> Document:
        return game_document(self._game) | {"stars": [], "crosses": [], self.checked_key: False}

    def _parse(self, document: Document) -> tuple[Marks, bool]:
        return marks_in(document, self._game), field(document, self.checked_key, bool)

    def _checked(self, document: Document) -> Document:
        # A script's file says nothing of its game.
        if game_document(self._game) and file_name(game_in(document)) != file_name(self._game):
            raise ValueError("board")
        self._parse(document)
        return document

    def _document(self) -> Document | None:
        return self._store.read(file_name(self._game), self._checked)

    def _change(self, change: Change) -> None:
        blank = self._blank()
        last_used_as = game_document(self._game) | {"challenge": self._is_challenge}
        self._store.change(
            file_name(self._game), self._checked, lambda old: change(old or blank) | last_used_as
        )


def move_marks_from_old_game(store: Store, document: Document) -> str:
    """Add the marks in a game of version 2 or 3 to those of its board, and name their file."""
    game = board_in(document)
    its_marks = marks_in(document, game)
    board_marks = BoardMarkStore(store, game, bool(document.get("challenge")))
    stored, _ = board_marks.read()
    is_only_a_copy = document["version"] == 3 and store.read(file_name(game), dict)
    if its_marks != NO_MARKS and not is_only_a_copy:
        board_marks.write(stored, its_marks.under(stored))
    return file_name(game)


class MarkedBoards(FileSet[Board]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "marks", board_in)

    def names(self) -> list[str]:
        """List the files by name, since `recent.json` does not order marks."""
        return sorted(self._present(), reverse=True)

    def custom_boards(self) -> list[ListedFile]:
        """List the marked boards that neither a size nor a challenge leads to."""
        return [
            each
            for each in self.listing()
            if "board" in each.contents
            and (each.contents.get("stars") or each.contents.get("crosses"))
            and not (each.contents.get("challenge") or each.name in _files_of_standard_boards())
        ]

    def erase_marks(self, name: str) -> Callable[[], None]:
        """Delete a board's marks, but not the record of a check. Return a function to undo it."""
        document = self.store.read(name, dict) or {}
        self.store.change(name, dict, lambda old: old and old | {"stars": [], "crosses": []})
        return partial(self.store.change, name, dict, lambda _: document)


@cache
def _files_of_standard_boards() -> set[str]:
    plain = [Board(side) for side in range(2, LARGEST + 1)]
    return {file_name(game) for game in [*plain, *(each.game for each in ladder())]}
