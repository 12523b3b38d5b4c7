"""The window holds its unfinished games in memory, and keeps a copy of each on disk.

A game is stored once a person has done something in it, and stays until it ends or is deleted.
"""

import json
from collections.abc import Callable
from functools import partial
from hashlib import blake2s
from typing import NamedTuple

from gelfand.game import Rules
from gelfand.match.match import Help, Match, Seats
from gelfand.storage import marks, recent, saves
from gelfand.storage.documents import describes, game_document, script_prefix
from gelfand.storage.file_set import FileSet, SaveFile
from gelfand.storage.folder import Document
from gelfand.storage.store import Store

LABELLED_PREFIX = "game-of-"  # how a name begins if it says which game or challenge the file holds
PLAY_KEYS = "moves", "ply", "pencilled"


class GameFiles(FileSet[Match]):
    """The files of one script's games, or of every game that needs no script."""

    def __init__(self, store: Store, kind: str) -> None:
        super().__init__(store, kind, saves.from_document)

    def read(self, name: str) -> Document:
        """Read a game. Versions 2 and 3 kept marks in it, so move those to their board's file."""
        document = super().read(name)
        if "stars" not in document:
            return document
        try:
            marks_file = marks.move_marks_from_old_game(self.store, document)
        except ValueError:  # the damage is reported when the game is opened
            return document
        self.store.change(
            name, dict, lambda stored: saves.without_marks(stored or document), after=marks_file
        )
        return super().read(name)

    def sort_key(self, name: str) -> tuple[int, str]:
        """Sort last any game in which no person did anything, as older versions stored those."""
        return super().sort_key(name) if self.parsed(name, saves.has_work) else (-1, name)


class _OpenMatch(NamedTuple):
    file: SaveFile[Match]
    document: Document  # the match as it was when it was last read or kept


class UnfinishedGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._file_sets = {"game": GameFiles(store, "game")}
        self._held: dict[Match, _OpenMatch] = {}

    def all(self) -> list["Unfinished"]:
        """List the games that need no script, newest first."""
        files = self._file_sets["game"]
        return [Unfinished(self, files, name) for name in self._names(files)]

    def of_game(self, game: Rules, challenge: str = "") -> list["Unfinished"]:
        """List the matches of one game, or the attempts at one challenge, newest first."""
        files = self._files_of(game)
        prefix = _prefix(game, challenge)

        def belongs(name: str) -> bool:
            if name.startswith((prefix, LABELLED_PREFIX)):
                return name.startswith(prefix)
            document = files.read(name)
            is_right_kind = document.get("challenge") == challenge
            return is_right_kind and bool(challenge or describes(document, game))

        given = None if challenge else game  # a script may have put its rule in its own words
        return [
            Unfinished(self, files, name, given) for name in self._names(files) if belongs(name)
        ]

    def match_to_continue(self, game: Rules, seats: Seats | None) -> Match | None:
        """Return a game's newest match that was not restarted. Any `seats` given must match."""
        for each in self.of_game(game):
            summary = each.summary()
            if summary and seats in (None, summary.seats):
                match = each.open()
                if match and not match.restarted and (match.played or match.pencilled):
                    return match
        return None

    def keep(self, match: Match) -> None:
        """Store a match as it is now, or let it go if it has ended or holds no work."""
        document = saves.to_document(match)
        file, before = self._held.get(match) or (self._file_for(match), {})
        if document == before:
            return
        if match.over or not saves.has_work(document):
            file.remove()
            self._held.pop(match, None)
            return
        # What another window has ended or gone on with is stored again only if it is played on.
        is_played_on = any(document[key] != before.get(key) for key in PLAY_KEYS)
        if is_played_on or file.is_intact:
            file.keep(document)
            self._held[match] = _OpenMatch(file, document)

    def make_newest(self, match: Match) -> None:
        if match in self._held:
            recent.note(self._store, self._held[match].file.name)

    def load(self, stored: "Unfinished") -> Match | None:
        """Return the match that the window holds, unless another window has changed its file."""
        for held, (file, document) in self._held.items():
            if file.name == stored.name and file.is_intact:
                held.help = Help(document["helped"])  # a win in another try does not clear this
                return held
        match = stored.files.parsed(stored.name, partial(saves.from_document, game=stored.game))
        if match:
            self._held[match] = _OpenMatch(
                self._file_for(match, stored.name), saves.to_document(match)
            )
        return match

    def _names(self, files: GameFiles) -> list[str]:
        """List the files, after storing again from memory any game whose file was damaged."""
        for match, (file, document) in list(self._held.items()):
            if not file.files.read(file.name) and self._store.folder.was_set_aside(file.name):
                self._held[match] = _OpenMatch(self._file_for(match), document)
                self._held[match].file.keep(document)
        return files.names()

    def _files_of(self, game: Rules) -> GameFiles:
        kind = _prefix(game) if script_prefix(game) else "game"
        return self._file_sets.setdefault(kind, GameFiles(self._store, kind))

    def _file_for(self, match: Match, name: str = "") -> SaveFile[Match]:
        return SaveFile(self._files_of(match.game), name, _prefix(match.game, match.challenge))


class Unfinished(NamedTuple):
    """A game in a list. Its file is read only when it is asked about."""

    owner: UnfinishedGames
    files: GameFiles
    name: str
    game: Rules | None = None  # its rules, if they are not to be read from the file

    def summary(self) -> saves.Summary | None:
        return self.files.parsed(self.name, partial(saves.summary_of, game=self.game))

    def open(self) -> Match | None:
        """Return the match, or None if it has gone or turns out to be damaged."""
        return self.owner.load(self)

    def delete(self) -> Callable[[], None]:
        """Delete the game, and return a function that brings it back."""
        return self.files.delete(self.name)


def newest_summary(games: list[Unfinished]) -> saves.Summary | None:
    return next(filter(None, map(Unfinished.summary, games)), None)


def newest_match(games: list[Unfinished]) -> Match | None:
    return next(filter(None, map(Unfinished.open, games)), None)


def _prefix(game: Rules, challenge: str = "") -> str:
    """Return how the files of a game or a challenge are named, so that no other need be read."""
    if prefix := script_prefix(game):
        return f"{prefix}-game"
    label = json.dumps(challenge or game_document(game))
    return LABELLED_PREFIX + blake2s(label.encode(), digest_size=8).hexdigest()
