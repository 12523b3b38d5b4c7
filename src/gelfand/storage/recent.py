"""Which game, board or lesson was worked on last. Each kind has an order only among its own."""

from gelfand.storage.folder import Document, words_in
from gelfand.storage.store import Store

NAME = "recent.json"
MOST_REMEMBERED = 50


def _names_in(document: Document) -> list[str]:
    return words_in(document, "files")


def names(store: Store) -> list[str]:
    """The names of their files, newest first."""
    return store.read(NAME, _names_in) or []


def note(store: Store, name: str) -> None:
    def put_first(document: Document) -> Document:
        others = [each for each in document.get("files", []) if each != name]
        return {"files": [name, *others][:MOST_REMEMBERED]}

    store.change(NAME, _names_in, put_first)
