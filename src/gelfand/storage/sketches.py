"""The boards last made in the editor, whether or not they were saved as board files."""

from gelfand import Board, Square
from gelfand.game.draft import Design
from gelfand.game.scatter import MAX_PERCENT
from gelfand.game.sizes import check_playable, parse_size, size_name
from gelfand.storage.folder import Document, Folder, field, words_in
from gelfand.storage.saves import names
from gelfand.storage.shelf import Shelf


def to_document(design: Design) -> Document:
    return {
        "size": size_name(design.board, "x"),
        "piece": design.piece,
        "misere": design.misere,
        "start": str(design.start),
        "percent": design.percent,
        "seed": design.seed,
        "built": names(design.built),
        "removed": names(design.removed),
    }


def from_document(document: Document) -> Design:
    if not 0 <= (percent := field(document, "percent", int)) <= MAX_PERCENT:
        raise ValueError("percent")
    return Design(
        field(document, "seed", int),
        check_playable(*parse_size(field(document, "size", str))),
        Board(1, piece=field(document, "piece", str)).piece,
        field(document, "misere", bool),
        Square.parse(field(document, "start", str)),
        percent,
        frozenset(map(Square.parse, words_in(document, "built"))),
        frozenset(map(Square.parse, words_in(document, "removed"))),
    )


def saved_sketches(folder: Folder) -> Shelf[Design]:
    return Shelf(folder, "board", from_document)
