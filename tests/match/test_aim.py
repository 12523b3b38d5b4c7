from hypothesis import given

from brute import brutes
from gelfand.match.aim import KEYS, aimed


@given(brutes())
def test_the_arrow_keys_reach_every_move_of_any_piece_and_nothing_else(brute):
    board, keys = brute.game, [*KEYS, "down"]
    for square in board.squares_from_goal():
        seen = set()
        new = {None}
        while new:
            seen |= new
            new = {aimed(board, square, aim, key) for aim in new for key in keys} - seen
        assert seen == {None, *brute.moves(square)}
