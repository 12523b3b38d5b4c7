"""Where the lesson was left, and the board, marks and game of each step that is under way."""

from contextlib import suppress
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
        self.bookmark = Bookmark("", {})
        self._unsaved: dict[str, Document | None] = {}  # by the step's name
        with suppress(LeftAlone):
            self.bookmark = folder.read(NAME, _parse) or self.bookmark

    def keep(self, step: str, attempt: Attempt | None) -> None:
        """Record where the learner is. With no attempt, that step will begin afresh."""
        attempts = {name: each for name, each in self.bookmark.attempts.items() if name != step}
        if attempt:
            attempts[step] = attempt
        self.bookmark = Bookmark(step, attempts)
        self._unsaved[step] = _attempt_document(attempt) if attempt else None
        self._write()

    def _write(self) -> None:
        """Change only the steps that this window has worked on, since another may be open."""
        self._folder.cancel_retries(NAME)
        try:
            stored = self._folder.read(NAME, lambda document: field(document, "attempts", dict))
        except LeftAlone:
            return
        attempts = {name: each for name, each in ((stored or {}) | self._unsaved).items() if each}
        if self._folder.write(NAME, {"step": self.bookmark.step, "attempts": attempts}):
            self._unsaved = {}
        else:
            self._folder.retry_later(NAME, self._write)

    def forget(self) -> bool:
        """Erase it, and say whether that worked. A newer version's file is left alone."""
        self.bookmark = Bookmark("", {})
        self._unsaved = {}
        self._folder.cancel_retries(NAME)
        with suppress(LeftAlone):
            self._folder.read(NAME, dict)
            return self._folder.remove(NAME)
        return True
