"""A script's files, moved from the names that format version 5 gave them."""

from contextlib import suppress

from gelfand.game import Rules
from gelfand.notation.choose import notation_of
from gelfand.storage.documents import SCRIPT_PREFIX, script_prefix
from gelfand.storage.folder import Document, list_field
from gelfand.storage.store import Store


def rename_files_of(game: Rules, store: Store) -> None:
    """Move that game's marks and matches, if there are any under a former name."""
    notation = notation_of(game)
    prefix = script_prefix(game)
    others = [name for name in store.folder.names(SCRIPT_PREFIX) if not name.startswith(prefix)]
    former = notation.former_names() if others else None
    if former is None:
        return
    fingerprint, places = former
    former_prefix = SCRIPT_PREFIX + fingerprint[:16]
    for name in store.folder.names(former_prefix):
        document = store.read(name, dict) or {}
        with suppress(KeyError, ValueError):  # damage is reported when the file is next read
            for key in {"stars", "crosses"}.intersection(document):
                marked = map(places.__getitem__, list_field(document, key, str))
                document[key] = sorted(map(notation.stored_place, marked))
        _move(store, name, name.replace(former_prefix, prefix), document)


def _move(store: Store, name: str, new_name: str, document: Document) -> None:
    if document and not store.read(new_name, dict):
        store.change(new_name, dict, lambda stored: stored or document)
        store.remove(name, after=new_name)
