"""Unfinished games, a file each, so that no two windows ever write the same one."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress

from gelfand import Square
from gelfand.board import from_grid
from gelfand.engine.grid import read_grid
from gelfand.game.players import LEVELS
from gelfand.game.sizes import LARGEST, check_playable
from gelfand.game.state import PERSON, Game
from gelfand.storage.boards import newest_first
from gelfand.storage.folder import Document, Folder, LeftAlone, field, words_in

MOST_KEPT = 20
NEW_IN_2: Document = {"start": "a1", "stars": [], "crosses": []}


def to_document(game: Game) -> Document:
    return {
        "board": game.board.to_text().split(),
        "piece": game.board.piece,
        "misere": game.board.misere,
        "start": str(game.board.start),
        "seats": list(game.seats),
        "moves": [str(square) for square in game.path[1:]],
        "ply": game.ply,
        "challenge": game.challenge,
        "helped": game.helped,
        "stars": [str(square) for square in sorted(game.notes.stars)],
        "crosses": [str(square) for square in sorted(game.notes.crosses)],
    }


def from_document(document: Document) -> Game:
    """The moves are replayed through the ordinary check, so a save cannot hold an illegal game."""
    document = NEW_IN_2 | document
    rows = words_in(document, "board")
    rules = field(document, "piece", str), field(document, "misere", bool)
    board = from_grid(read_grid("\n".join(rows), LARGEST), *rules, field(document, "start", str))
    if board.to_text().split() != rows:
        raise ValueError("board")
    check_playable(board.files, board.ranks)
    first, second = words_in(document, "seats")
    if not {first, second} <= {PERSON, *LEVELS}:
        raise ValueError("seats")
    game = Game(board, (first, second), field(document, "challenge", str))
    for name in words_in(document, "moves"):
        game.move(Square.parse(name))
    if not 0 <= (ply := field(document, "ply", int)) <= game.ply:
        raise ValueError("ply")
    game.go_to(ply)
    game.helped = field(document, "helped", bool)
    stars, crosses = (
        frozenset(board.check(Square.parse(name)) for name in words_in(document, key))
        for key in ("stars", "crosses")
    )
    game.notes.stars, game.notes.crosses = stars, crosses - stars
    return game


class Slot:
    """Where one screen keeps its game, through any number of restarts."""

    def __init__(self, saves: "Saves", replaces: str | None = None) -> None:
        self._saves, self._replaces = saves, replaces
        self._name = f"game-{time.time_ns()}-{os.urandom(3).hex()}.json"
        self._written: Document | None = None

    def keep(self, game: Game) -> None:
        """A game that is finished, or not begun, leaves nothing to continue."""
        folder = self._saves.folder
        document = to_document(game) if (game.begun or game.path[1:]) and not game.over else None
        taken = document and not folder.has(self._name)  # by another window that continued it
        if document == self._written and not taken:
            return
        if document is None:
            folder.remove(self._name)
        elif not folder.write(self._name, document):
            return
        elif self._written is None:
            if self._replaces:
                folder.remove(self._replaces)
            self._saves.forget(all_but=MOST_KEPT)
        self._written, self._replaces = document, None


class Saves:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder

    def latest(self) -> tuple[str, Game] | None:
        """The game to continue, and its file's name."""
        return next(self._games(), None)

    def forget(self, all_but: int = 0) -> bool:
        """Say whether it worked. Only files that this version can read are removed."""
        surplus = list(self._games())[all_but:] if len(self._names()) > all_but else []
        return all(self.folder.remove(name) for name, _ in surplus)

    def _names(self) -> list[str]:
        return [path.name for path in newest_first(self.folder.path, "game-*.json")]

    def _games(self) -> Iterator[tuple[str, Game]]:
        """Newest first, except that a stray Enter never hides a game that a person has played."""
        untouched = []
        for name in self._names():
            with suppress(LeftAlone):
                game = self.folder.read(name, from_document)
                if game and game.begun and not game.over:
                    yield name, game
                elif game and not game.over:
                    untouched.append((name, game))
        yield from untouched
