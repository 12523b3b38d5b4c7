"""Play with no window: a session, a clock, and the three functions that drive it."""

from random import Random

from gelfand import Board, Square
from gelfand.match.match import Match
from gelfand.match.pencil import Pencil
from gelfand.match.session import Phase, Session
from gelfand.ui import play
from memory import MarkStore


class Sitting:
    def __init__(self, match):
        self.now = 0
        self.session = Session(match, Pencil(match.game, MarkStore()), lambda: self.now)

    def turn(self):
        self.now += 1
        play(self.session, Random(0))
        self.now += 1
        self.session.tick()
        return self.session.phase


def test_a_whole_game():
    sitting = Sitting(Match(Board(4)))
    sitting.session.match.analysis.next_slice()
    assert sitting.turn() is sitting.turn() is Phase.PERSON
    sitting.session.choose(Square(2, 2))
    assert (sitting.turn(), sitting.turn()) == (Phase.COMPUTER, Phase.FINISHED)
    assert sitting.session.sounds == ["move", "move", "move", "lose"]


def test_a_step_makes_one_move_and_pauses_again():
    sitting = Sitting(Match(Board(8), ("perfect", "easy")))
    sitting.session.match.analysis.next_slice()
    sitting.session.toggle_pause()
    sitting.session.step_once()
    assert sitting.turn() is sitting.turn() is Phase.PAUSED
    assert sitting.session.match.ply == 1


def test_the_best_try_is_worked_out_only_from_a_lost_square_and_in_slices():
    won, lost = Sitting(Match(Board(40))), Sitting(Match(Board(41)))
    for sitting in won, lost:
        while sitting.session.match.analysis.busy:
            sitting.session.match.analysis.next_slice()
    assert (won.turn(), lost.turn()) == (Phase.PERSON, Phase.COMPUTER)
    assert not won.session.match.analysis.solution.best_tries.knows(Board(40).goal)
    while lost.session.match.analysis.busy:
        lost.session.match.analysis.next_slice()
    assert lost.turn() is Phase.PERSON
