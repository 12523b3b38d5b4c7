import pytest

from gelfand import Board, solve
from gelfand.boards.piece import NAMED_PIECES, Piece
from gelfand.draw.outlines import PICTURES
from gelfand.support.catalogue import entries, languages


@pytest.mark.parametrize(
    ("text", "piece"),
    [
        (" Rook ", "rook"),
        ("1,0 0,1 1,1", "pawn"),
        ("2,-1 2,1 1,2 -1,2", "knight"),
        ("2 1,0 0,1 1,0+", "0,1 1,0+ 2,0"),
        ("3 1 2 2", "1,0 2,0 3,0"),
    ],
)
def test_a_piece_has_one_spelling(text, piece):
    assert Board(3, piece=text).piece == piece


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,0 1,-1", '"1,-1" does not climb'),
        ("0", '"0" does not climb'),
        ("1,0 1;2", '"1;2" is not a piece'),
        ("", '"" is not a piece'),
        (None, '"None" is not a piece'),
        ("100,0", '"100,0" is too long'),
        (" ".join(map(str, range(1, 26))), "25 steps, and a piece may have 24"),
    ],
)
def test_a_bad_step_is_quoted(text, cause):
    with pytest.raises(ValueError, match=cause):
        Board(3, piece=text)


def test_a_jump_passes_a_wall_that_stops_a_slide_and_no_square_is_listed_twice():
    board = Board(9, 1, walls=["e1"], piece="2+ 3 2 5")
    assert " ".join(map(str, board.moves("a1"))) == "c1 d1 f1"
    assert " ".join(map(str, Board(9, 1, piece="2+ 3 4").moves("a1"))) == "c1 d1 e1 g1 i1"


def test_the_classics_have_the_answers_in_the_books():
    def wins(board):
        return [str(move) for move in solve(board).winning_moves(board.start)]

    assert wins(Board(8, piece="rook")) == []
    assert wins(Board(4, 6, piece="rook")) == ["a3"]  # from piles of 3 and 5, even them up
    assert wins(Board(22, 1, piece="1 2 3")) == ["b1"]  # leave 20
    assert wins(Board(8, piece="queen", start="c1")) == ["c5", "e3", "d1"]  # (5, 3), (3, 5), (4, 7)


@pytest.mark.parametrize("name", NAMED_PIECES)
def test_a_named_piece_has_its_picture_and_its_words(name):
    keys = f"piece.{name}", f"button.{name}", f"rules.{name}", f"error.move_far.{name}"
    missing = [
        f"{key} in {code}.json" for code in languages() for key in keys if key not in entries(code)
    ]
    if name not in PICTURES:
        missing.append(f"{name} in PICTURES, in draw/outlines.py")
    assert not missing, f"still to be written: {', '.join(missing)}"
    assert Piece.parse(NAMED_PIECES[name]).name == name
