"""Where the lesson was left, and the board, marks and game of each step that is under way."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from gelfand.board import Board
from gelfand.coach.lesson import STEPS
from gelfand.coach.tasks import Attempt
from gelfand.game.help import Help
from gelfand.game.notes import Notes
from gelfand.storage import saves
from gelfand.storage.folder import Document, Folder, LeftAlone, field

NAME = "lesson.json"


class Bookmark(NamedTuple):
    step: str
    attempts: dict[str, Attempt]  # by the step's name


def _attempt_document(attempt: Attempt) -> Document:
    game = saves.to_document(attempt.game) if attempt.game else None
    own = {"helped": attempt.help.taken, "game": game}
    return saves.board_document(attempt.board) | saves.marks_document(attempt.notes) | own


def _parse_attempt(document: Document) -> Attempt:
    board = saves.board_in(document)
    game = saves.from_document(field(document, "game", dict)) if document.get("game") else None
    if game and (game.board != board or game.person is None):
        raise ValueError("game")
    notes = Notes(saves.marks_in(document, board))
    return Attempt(board, notes, Help(field(document, "helped", bool)), game)


def _parse(document: Document) -> Bookmark:
    stored = field(document, "attempts", dict)
    attempts = {}
    for step in STEPS:
        if step.name in stored:
            attempt = _parse_attempt(field(stored, step.name, dict))
            if not isinstance(step.board, Board) or step.board == attempt.board:
                attempts[step.name] = attempt
    return Bookmark(field(document, "step", str), attempts)


class LessonFile:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._written: Document | None = None
        self._is_ours = False  # not if it is from a newer version, or cannot be read
        self.bookmark = Bookmark("", {})
        with suppress(LeftAlone):
            self.bookmark = folder.read(NAME, _parse) or self.bookmark
            self._is_ours = True

    def keep(self, step: str, attempt: Attempt | None) -> None:
        """Record where the learner is. With no attempt, that step will begin afresh."""
        attempts = {name: each for name, each in self.bookmark.attempts.items() if name != step}
        if attempt:
            attempts[step] = attempt
        self.bookmark = Bookmark(step, attempts)
        stored = {name: _attempt_document(each) for name, each in attempts.items()}
        document = {"step": step, "attempts": stored}
        if self._is_ours and document != self._written:
            self._write(document)

    def _write(self, document: Document) -> None:
        self._written = document
        self._folder.cancel_retries(NAME)
        if not self._folder.write(NAME, document):
            self._folder.retry_later(NAME, partial(self._write, document))

    def forget(self) -> bool:
        """Erase it, and say whether that worked."""
        self.bookmark = Bookmark("", {})
        self._written = None
        self._folder.cancel_retries(NAME)
        return not self._is_ours or self._folder.remove(NAME)
