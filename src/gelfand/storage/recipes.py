"""The boards last made in the editor, whether or not they were saved as board files."""

from collections.abc import Callable

from gelfand.board import Board
from gelfand.boards.piece import NAMED_PIECES, Piece
from gelfand.boards.square import Square
from gelfand.boards.walls import MAX_SIDE
from gelfand.playable.survey import is_classic
from gelfand.setup.next_game import Recipe
from gelfand.setup.scatter import MAX_PERCENT
from gelfand.setup.sizes import check_playable, parse_size
from gelfand.storage import marks
from gelfand.storage.documents import telling_document, told_in
from gelfand.storage.file_set import FileSet, SaveFile, Worth
from gelfand.storage.folder import Document, field, words_in
from gelfand.storage.store import Store

STORE_AFTER_SECONDS = 0.5


def to_document(recipe: Recipe) -> Document:
    return {
        "size": f"{recipe.game.files}x{recipe.game.ranks}",
        "piece": recipe.piece,
        "misere": recipe.misere,
        "start": str(recipe.start),
        "percent": recipe.percent,
        "seed": recipe.seed,
        "scattered_for": [str(each) for each in recipe.scattered_for or ()],
        "from_code": recipe.from_code,
        **telling_document(recipe.told_in),
        "built": [str(wall) for wall in sorted(recipe.built)],
        "removed": [str(wall) for wall in sorted(recipe.removed)],
        "marks": marks.file_name(recipe.game),  # so that a list need not make the board to know
    }


def from_document(document: Document) -> Recipe:
    percent = field(document, "percent", int)
    if not 0 <= percent <= MAX_PERCENT:
        raise ValueError("percent")
    if not 0 <= field(document, "seed", int) < 10**20:
        raise ValueError("seed")
    size = field(document, "size", str)
    files, ranks = parse_size(size, MAX_SIDE)
    board = Board(files, ranks, piece=field(document, "piece", str)).retold(told_in(document))
    check_playable(board)
    return Recipe(
        field(document, "seed", int),
        (files, ranks),
        board.piece,
        field(document, "misere", bool),
        Square.parse(field(document, "start", str)),
        percent,
        frozenset(map(Square.parse, words_in(document, "built"))),
        frozenset(map(Square.parse, words_in(document, "removed"))),
        told_in=board.told_in,
        scattered_for=_scattered_for(document, ranks),
        from_code=field({"from_code": False} | document, "from_code", bool),
    )


def _scattered_for(document: Document, ranks: int) -> tuple[str, Square] | None:
    words = words_in({"scattered_for": []} | document, "scattered_for")
    if not words:
        return None
    piece, start = words
    return str(Piece.parse(piece, on_a_strip=ranks == 1)), Square.parse(start)


def _worth(document: Document) -> Worth:
    by_hand = document.get("built") or document.get("removed")
    is_a_board = told_in(document) == Recipe().told_in
    is_invented = is_a_board and field(document, "piece", str) not in NAMED_PIECES
    if by_hand or is_invented:
        return Worth.MADE
    return Worth.SLIGHT if document.get("percent") else Worth.ORDINARY


def saved_recipes(store: Store) -> FileSet[Recipe]:
    return FileSet(store, "board", from_document, _worth)


class EditedBoards:
    """Stores the editor's board, in another file after each fresh start."""

    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.stored = saved_recipes(store)
        self._clock = clock
        self._files: dict[int, SaveFile[Recipe]] = {}
        self._waiting: Recipe | None = None
        self._due_at = 0.0

    def changed(self, recipe: Recipe) -> None:
        """Store a board once it has been left alone, or at once if another replaces it."""
        if self._waiting and self._waiting.fresh_start != recipe.fresh_start:
            self.store()
        self._waiting = recipe
        self._due_at = self._clock() + STORE_AFTER_SECONDS

    def store_if_due(self) -> None:
        if self._clock() > self._due_at:
            self.store()

    def store(self) -> None:
        recipe = self._waiting
        self._waiting = None
        if recipe and not is_classic(recipe.game):
            file = self._files.setdefault(recipe.fresh_start, SaveFile(self.stored))
            file.keep(to_document(recipe), renew=True)
