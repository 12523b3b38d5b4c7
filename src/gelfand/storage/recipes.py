"""The boards last made in the editor, whether or not they were saved as board files."""

from gelfand.game.next_game import Recipe
from gelfand.game.scatter import MAX_PERCENT
from gelfand.game.sizes import LARGEST, check_playable, parse_size, size_name
from gelfand.rules.piece import Piece
from gelfand.rules.piles import largest_pile
from gelfand.square import Square
from gelfand.storage.file_set import FileSet, SaveFile
from gelfand.storage.folder import Document, Folder, field, words_in
from gelfand.storage.saves import names


def to_document(recipe: Recipe) -> Document:
    return {
        "size": size_name(recipe.board, "x"),
        "piece": recipe.piece,
        "misere": recipe.misere,
        "start": str(recipe.start),
        "percent": recipe.percent,
        "seed": recipe.seed,
        "counters": recipe.in_counters,
        "built": names(recipe.built),
        "removed": names(recipe.removed),
    }


def from_document(document: Document) -> Recipe:
    percent = field(document, "percent", int)
    if not 0 <= percent <= MAX_PERCENT:
        raise ValueError("percent")
    in_counters = field({"counters": False} | document, "counters", bool)
    size = field(document, "size", str)
    is_one_pile = in_counters and size.endswith("x1")
    files, ranks = parse_size(size, largest_pile(1) + 1 if is_one_pile else LARGEST)
    return Recipe(
        field(document, "seed", int),
        check_playable(files, ranks),
        str(Piece.parse(field(document, "piece", str), on_a_strip=ranks == 1)),
        field(document, "misere", bool),
        Square.parse(field(document, "start", str)),
        percent,
        frozenset(map(Square.parse, words_in(document, "built"))),
        frozenset(map(Square.parse, words_in(document, "removed"))),
        in_counters=in_counters,
    )


def saved_recipes(folder: Folder) -> FileSet[Recipe]:
    return FileSet(folder, "board", from_document)


class EditedBoards:
    """Stores the editor's board, in another file after each fresh start."""

    def __init__(self, folder: Folder) -> None:
        self.stored = saved_recipes(folder)
        self._files: dict[int, SaveFile[Recipe]] = {}

    def keep(self, recipe: Recipe) -> None:
        file = self._files.setdefault(recipe.fresh_start, SaveFile(self.stored))
        file.keep(to_document(recipe), renew=True)
