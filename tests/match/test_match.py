import pytest

from gelfand import Board, Square
from gelfand.match.match import Match


def played(moves, seats=("perfect", "man")):
    match = Match(Board(6), seats)
    for name in moves.split():
        match.play(Square.parse(name))
    return match


@pytest.mark.parametrize(
    ("seats", "stops"),
    [
        (("perfect", "man"), [5, 3, 1]),
        (("man", "easy"), [5, 4, 2, 0]),
        (("man", "man"), [5, 4, 3, 2, 1, 0]),
    ],
)
def test_undo_and_redo_stop_at_the_persons_turns(seats, stops):
    match = played("b2 c3 d4 e5 f6", seats)
    for ply in stops[1:]:
        assert match.undo_ply == ply
        match.go_to(ply)
    assert match.undo_ply is None
    for ply in reversed(stops[:-1]):
        assert match.redo_ply == ply
        match.go_to(ply)
    assert (match.redo_ply, match.winner) == (None, 0)


def test_the_same_move_keeps_the_redo_and_another_drops_it():
    match = played("b2 c3 d4 e5")
    match.go_to(1)
    match.play(Square.parse("c3"))
    assert len(match.path) == 5
    match.play(Square.parse("c4"))
    assert " ".join(map(str, match.path)) == "a1 b2 c3 c4"


def test_no_move_is_accepted_after_the_end():
    with pytest.raises(ValueError, match="game is over"):
        played("b2 c3 d4 e5 f6 f6")


def test_two_of_a_kind_are_numbered():
    names = [
        played("", seats).name(1) for seats in [("man", "man"), ("easy", "hard"), ("man", "hard")]
    ]
    assert names == ["MAN 2", "COM 2", "COM"]
