from random import Random

import pytest

from gelfand import Board
from gelfand.analysis import Analysis
from gelfand.players import LEVELS


def com_wins_every_line(board, starts):
    """Follow COM's reply to every move that a person could make."""
    analysis, seen, waiting = Analysis(board), set(starts), list(starts)
    while waiting:
        square = waiting.pop()
        if square == board.goal:
            return False
        replies = set(board.moves(LEVELS["perfect"](analysis, square, Random(0)))) - seen
        seen |= replies
        waiting += replies
    return True


@pytest.mark.parametrize("n", range(2, 101))
def test_com_wins_every_line_starting_on_even_boards_and_going_second_on_odd(n):
    board = Board(n)
    assert com_wins_every_line(board, board.moves(board.start) if n % 2 else [board.start])


def test_com_can_be_beaten_from_the_other_seat():
    assert not com_wins_every_line(Board(7), [(0, 0)])


def test_com_wins_as_soon_as_the_person_slips():
    board = Board(9)
    slips = [(f, r) for f in range(9) for r in range(9) if f % 2 or r % 2]
    assert com_wins_every_line(board, slips)
