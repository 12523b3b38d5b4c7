"""One file holds where the lesson was left, and the game, marks and match of each open step."""

from typing import TYPE_CHECKING

from gelfand.coach.progress import Progress
from gelfand.game import Rules
from gelfand.match.match import Match
from gelfand.storage import recent, saves
from gelfand.storage.documents import game_document, game_in, marks_in
from gelfand.storage.folder import Document, field
from gelfand.storage.marks import BoardMarkStore
from gelfand.storage.store import Change, Store

if TYPE_CHECKING:
    from gelfand.coach.tasks import LessonStep

NAME = "lesson.json"
IDEAS = "ideas.json"  # a second file of the same kind, for the steps of the ideas


def _are_one_game(game: Rules, other: Rules) -> bool:
    return game_document(game) == game_document(other)


def _match_in(document: Document, game: Rules) -> Match:
    match = saves.from_document(document, game)
    if match.person is None or not _are_one_game(game_in(document), game):
        raise ValueError("game")
    return match


def _attempt_in(document: Document) -> tuple[Rules, Match | None]:
    game = game_in(document)
    match = _match_in(field(document, "game", dict), game) if document.get("game") else None
    marks_in(document, game)
    field(document, "helped", bool)
    return game, match


def _checked(document: Document) -> Document:
    field(document, "step", str)
    field(document, "attempts", dict)
    return document


class LessonFile:
    def __init__(self, store: Store, name: str = NAME) -> None:
        self._store = store
        self._name = name
        self._attempts: Document = {}  # the attempts as this window last saw them undamaged
        self.read()

    def read(self) -> None:
        document = self._store.read(self._name, _checked) or {"step": "", "attempts": {}}
        self.left_at: str = document["step"]
        self._attempts = self._without_damage(document["attempts"])

    def _without_damage(self, attempts: Document) -> Document:
        """Leave out each damaged step, or put this window's undamaged copy in its place."""
        undamaged = {}
        for name, attempt in attempts.items():
            try:
                if attempt != self._attempts.get(name):
                    _attempt_in(field(attempts, name, dict))
                undamaged[name] = field(attempts, name, dict)
            except ValueError:
                self._store.folder.keep_a_damaged_copy(self._name)
                if name in self._attempts:
                    undamaged[name] = self._attempts[name]
        return undamaged

    @property
    def is_mid_step(self) -> bool:
        return self.left_at in self._attempts

    def step_to_continue(self, progress: Progress) -> "LessonStep | None":
        """Return the step that Continue the lesson leads to, unless it has not been begun."""
        if not (self.left_at or progress.lesson):
            return None
        from gelfand.coach.lesson import step_to_continue

        return step_to_continue(progress, self.left_at, self.is_mid_step)

    def is_being_mended(self, step: "LessonStep") -> bool:
        return bool(self._attempts.get(step.name, {}).get("helped"))

    def document(self, step: "LessonStep") -> Document:
        """Return that step as it is stored now, or an empty document if it is not under way."""
        self.read()
        attempt: Document = self._attempts.get(step.name, {})
        return attempt

    def attempt(self, step: "LessonStep") -> tuple[Rules, Match | None] | None:
        """Return the game and the match of that step, if it is under way."""
        if document := self.document(step):
            game, match = _attempt_in(document)
            if callable(step.game) or _are_one_game(step.game, game):
                return game, match
        return None

    def change(self, step: "LessonStep", change: Change) -> None:
        """Change one step, and record that the learner is there."""

        def with_that_step(document: Document) -> Document:
            attempts = self._without_damage(document.get("attempts", {}))
            if attempt := change(attempts.pop(step.name, {})):
                attempts[step.name] = attempt
            return {"step": step.name, "attempts": attempts}

        self._store.change(self._name, _checked, with_that_step)
        if self._name == NAME:  # Continue leads to the lesson, but not to an idea
            recent.note(self._store, NAME)
        self.read()

    def mark_store(self, step: "LessonStep", game: Rules) -> "LessonMarkStore":
        return LessonMarkStore(self._store, game, self, step)


class LessonMarkStore(BoardMarkStore):
    """A step's marks, kept in the lesson's file, apart from those of its board."""

    checked_key = "helped"

    def __init__(self, store: Store, game: Rules, file: LessonFile, step: "LessonStep") -> None:
        super().__init__(store, game)
        self._file = file
        self._step = step
        self._held = self._blank()  # used if another window ends the step or draws a new board

    def keep(self, match: Match | None) -> None:
        document = saves.to_document(match) if match else None
        self._change(lambda attempt: attempt | {"game": document})

    def finish(self) -> None:
        """Forget the step's game and marks, so that it begins afresh next time."""
        self._file.change(self._step, lambda _: {})

    def _of_this_game(self, attempt: Document) -> Document:
        is_this_game = attempt and _are_one_game(game_in(attempt), self._game)
        return attempt if is_this_game else self._held

    def _document(self) -> Document:
        self._held = self._of_this_game(self._file.document(self._step))
        return self._held

    def _change(self, change: Change) -> None:
        self._file.change(self._step, lambda attempt: change(self._of_this_game(attempt)))
        self._document()
