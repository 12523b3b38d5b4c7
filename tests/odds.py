"""A level's exact chance of winning, found by weighing every choice that either side can make."""

import subprocess
from functools import cache

from gelfand.match.analysis import analyse
from gelfand.match.slices import finish
from xserver import need


class _AllChoices:
    """Stands in for the dice, and hands back everything that they could have picked."""

    def choice(self, options):
        return list(options)


def _evenly(moves, weight=1):
    return [(move, weight / len(moves)) for move in moves]


def slipper(brute):
    return brute.slips


def beginner(brute):
    """Takes the goal when it is in reach, and otherwise moves at random."""
    goal = brute.game.goal
    return lambda square: _evenly([goal] if goal in brute.moves(square) else brute.moves(square))


def chance(player, brute, person, com_first=True):
    analysis, persons_moves = solved(brute.game), person(brute)

    def coms_moves(square):
        picked = player(analysis, [brute.game.check(square)], _AllChoices())
        return _evenly(picked if isinstance(picked, list) else [picked])

    @cache
    def com_wins(square, coms_turn):
        if not brute.moves(square):
            return coms_turn == brute.misere
        options = coms_moves(square) if coms_turn else persons_moves(square)
        return sum(float(odds) * com_wins(move, not coms_turn) for move, odds in options)

    return com_wins((0, 0), com_first)


def solved(board):
    """Its analysis, with every answer ready."""
    analysis = analyse(board)
    finish(analysis.solving())
    return analysis


def words(name):
    """What a PDF reader finds on each page."""
    need(pdftotext="poppler-utils")
    done = subprocess.run(["pdftotext", "-raw", name, "-"], capture_output=True, check=True)
    assert done.stderr == b""
    return [" ".join(page.split()) for page in done.stdout.decode().split("\f")[:-1]]
