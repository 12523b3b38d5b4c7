"""One file lists the games, the edited boards and the lesson, most recently used first."""

from collections.abc import Callable

from gelfand.storage.folder import VERSION, Document, list_field
from gelfand.storage.store import Store

NAME = "recent.json"


def _names_in(document: Document) -> list[str]:
    return list(dict.fromkeys(list_field(document, "files", str)))


def names(store: Store) -> list[str]:
    """List the names of the files, newest first."""
    return store.read(NAME, _names_in) or []


def note(store: Store, name: str) -> None:
    """Make that file the newest."""
    _change(store, lambda files: [name, *files])


def put_last(store: Store, older: list[str]) -> None:
    _change(store, lambda files: files + older)


def forget(store: Store, name: str) -> None:
    _change(store, lambda files: [each for each in files if each != name])


def _change(store: Store, change: Callable[[list[str]], list[str]]) -> None:
    def changed(document: Document) -> Document:
        files = change(document.get("files", []))
        return {"version": VERSION, "files": list(dict.fromkeys(files))}

    store.change(NAME, _names_in, changed)
