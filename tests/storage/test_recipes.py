"""Boards that earlier versions of the editor stored. The rows are those that version 4 showed."""

import pytest

from gelfand.match.setup.next_game import NextGame
from gelfand.storage.recipes import from_document, to_document

CODE = {"size": "6x7", "piece": "pawn", "misere": False, "start": "a1", "percent": 15}
CODE |= {"scattered_for": [], "from_code": True, "built": [], "removed": []}


@pytest.mark.parametrize(
    ("edits", "rows"),
    [
        ({"seed": 667, "built": ["a4"]}, "...#.. ..#... #..... #..#.. .#.#.. ...... ......"),
        (
            {"seed": 682, "removed": ["d5"], "piece": "rook", "scattered_for": ["pawn", "a1"]},
            "...#.. #.#... ...... ...#.. ...... .....# ...#..",
        ),
    ],
)
def test_an_edited_code_of_version_4_keeps_its_walls_and_has_no_code(edits, rows):
    recipe = from_document(CODE | edits)
    assert (recipe.game.to_text().split(), recipe.code) == (rows.split(), None)
    assert from_document(to_document(recipe)) == recipe
    next_game = NextGame(recipe)
    next_game.choose_piece("knight")
    assert next_game.game.to_text().split() == rows.split()
