"""The boards last made in the editor are kept, even if they were not saved as board files."""

from collections.abc import Callable

from gelfand.board import Board
from gelfand.boards.square import Square
from gelfand.boards.walls import MAX_SIDE
from gelfand.match.setup.next_game import Recipe
from gelfand.match.setup.scatter import MAX_PERCENT
from gelfand.match.setup.sizes import check_playable, parse_size
from gelfand.notation.choose import is_classic
from gelfand.storage import marks
from gelfand.storage.documents import told_in, told_in_document
from gelfand.storage.file_set import FileSet, SaveFile
from gelfand.storage.folder import Document, field, list_field
from gelfand.storage.store import Store

STORE_AFTER_SECONDS = 0.5
UNEDITED_FILE = "board-chosen.json"  # the last board that was chosen and not edited


def to_document(recipe: Recipe) -> Document:
    return {
        "size": f"{recipe.game.files}x{recipe.game.ranks}",
        "piece": recipe.piece,
        "misere": recipe.misere,
        "start": str(recipe.start),
        "percent": recipe.percent,
        "seed": recipe.seed,
        **told_in_document(recipe.told_in),
        "built": _names(recipe.built),
        "removed": _names(recipe.removed),
        "scattered": None if recipe.scattered is None else _names(recipe.scattered),
        "marks": marks.file_name(recipe.game),  # so that a list finds them without making the board
    }


def _names(walls: frozenset[Square]) -> list[str]:
    return [str(wall) for wall in sorted(walls)]


def _walls_in(document: Document, key: str) -> frozenset[Square]:
    return frozenset(map(Square.parse, list_field(document, key, str)))


def from_document(document: Document) -> Recipe:
    percent = field(document, "percent", int)
    if not 0 <= percent <= MAX_PERCENT:
        raise ValueError("percent")
    seed = field(document, "seed", int)
    if not 0 <= seed < 10**20:
        raise ValueError("seed")
    size = field(document, "size", str)
    files, ranks = parse_size(size, MAX_SIDE)
    board = Board(files, ranks, piece=field(document, "piece", str)).retold(told_in(document))
    check_playable(board)
    recipe = Recipe(
        seed=seed,
        size=(files, ranks),
        piece=board.piece,
        misere=field(document, "misere", bool),
        start=Square.parse(field(document, "start", str)),
        percent=percent,
        built=_walls_in(document, "built"),
        removed=_walls_in(document, "removed"),
        told_in=board.told_in,
    )
    if "scattered" not in document:
        return _with_older_walls(recipe, document)
    if document["scattered"] is None:
        return recipe
    return recipe._replace(scattered=_walls_in(document, "scattered"))


def _with_older_walls(recipe: Recipe, document: Document) -> Recipe:
    """Scatter the walls again, since versions 2 to 4 stored only how they were made."""
    document = {"scattered_for": [], "from_code": False} | document
    then = recipe
    if words := list_field(document, "scattered_for", str):
        piece, start = words
        then = recipe._replace(piece=piece, start=Square.parse(start))
    elif field(document, "from_code", bool) and not (recipe.built or recipe.removed):
        return recipe
    return recipe._replace(scattered=then.with_walls_fixed().scattered)


def saved_recipes(store: Store) -> FileSet[Recipe]:
    return FileSet(store, "board", from_document)


class EditedBoards:
    """The editor's boards, stored in a file for each draft."""

    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.stored = saved_recipes(store)
        self._clock = clock
        self._files: dict[int, SaveFile[Recipe]] = {}
        self._waiting: Recipe | None = None
        self._due_at = 0.0

    def changed(self, recipe: Recipe) -> None:
        """Store a board soon after its last change, or at once if another board replaces it."""
        if self._waiting and self._waiting.draft != recipe.draft:
            self.store()
        self._waiting = recipe
        self._due_at = self._clock() + STORE_AFTER_SECONDS

    def store_if_due(self) -> None:
        if self._clock() > self._due_at:
            self.store()

    def store(self) -> None:
        recipe = self._waiting
        self._waiting = None
        if recipe is None or is_classic(recipe.game):
            return
        if recipe.draft:
            file = self._files.setdefault(recipe.draft, SaveFile(self.stored))
            file.keep(to_document(recipe))
        else:
            self.stored.write(UNEDITED_FILE, to_document(recipe))
