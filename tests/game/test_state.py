import pytest

from gelfand import Board, Square
from gelfand.game.state import Game


def played(moves, seats=("perfect", "man")):
    game = Game(Board(6), seats)
    for name in moves.split():
        game.move(Square.parse(name))
    return game


@pytest.mark.parametrize(
    ("seats", "stops"),
    [
        (("perfect", "man"), [5, 3, 1]),
        (("man", "easy"), [5, 4, 2, 0]),
        (("man", "man"), [5, 4, 3, 2, 1, 0]),
    ],
)
def test_undo_and_redo_stop_at_the_persons_turns(seats, stops):
    game = played("b2 c3 d4 e5 f6", seats)
    for ply in stops[1:]:
        assert game.undo_ply == ply
        game.go_to(ply)
    assert game.undo_ply is None
    for ply in reversed(stops[:-1]):
        assert game.redo_ply == ply
        game.go_to(ply)
    assert (game.redo_ply, game.winner) == (None, 0)


def test_the_same_move_keeps_the_redo_and_another_drops_it():
    game = played("b2 c3 d4 e5")
    game.go_to(1)
    game.move(Square.parse("c3"))
    assert len(game.path) == 5
    game.move(Square.parse("c4"))
    assert " ".join(map(str, game.path)) == "a1 b2 c3 c4"


def test_no_move_is_accepted_after_the_end():
    with pytest.raises(ValueError, match="game is over"):
        played("b2 c3 d4 e5 f6 f6")


def test_two_of_a_kind_are_numbered():
    names = [
        played("", seats).name(1) for seats in [("man", "man"), ("easy", "hard"), ("man", "hard")]
    ]
    assert names == ["MAN 2", "COM 2", "COM"]
