import re
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from brute import brutes
from gelfand import Board, Square
from gelfand.coach.verdict import judge
from gelfand.match.marks import Mark
from gelfand.match.match import Match, against
from gelfand.match.pencil import Pencil
from gelfand.match.session import Session
from memory import MarkStore

A = "..#... .....# .#.... ...... ...... .....#", "f6 d6 b6 f4 d4 a4 b3 f2 d2 b1"
B = "...... ...... .#...# ...... #..#.. ......", "f6 d6 b6 e4 c4 a4 f3 c2 f1 d1 a1"


def sit(board, seat, stars, crosses, level="perfect"):
    pencil = Pencil(board, MarkStore())
    pencil.put(Mark.CROSS, crosses)
    pencil.put(Mark.STAR, stars)
    return Session(Match(board, against(level, seat)), pencil, lambda: 0)


@pytest.mark.parametrize(
    ("case", "more", "less", "seat", "move", "told", "untold"),
    [
        (A, "", A[1], 1, "", "Going second lost the game.* work back from the flag", "missing"),
        (B, "a6", "", 0, "", "Going first lost the game.* own ★ on the start was right", "a6"),
        (A, "", "f2", 0, "a2", "a2 was a mistake.* own ★ on b1 was right", "f2"),
        (A, "a1", "", 1, "", "the start is a ×, so go first. Your ★ on the start misled", "land"),
        (A, "b2 a6", "", 0, "b2", "b2 was a mistake.* Your ★ on b2 misled you", "a6"),
    ],
)
def test_the_decision_comes_first_and_only_a_mark_that_led_to_it_is_blamed(
    case, more, less, seat, move, told, untold
):
    rows, right = case
    board = Board.from_text(rows.replace(" ", "\n"))
    stars = {*right.split(), *more.split()} - set(less.split())
    session = sit(board, seat, map(Square.parse, stars), ())
    match = session.match
    if move:
        session.move(Square.parse(move))
    while not match.over:
        session.move(match.analysis.solution.best_move(match.position))
    words = judge(match, session.pencil).words
    assert re.search(told, words) and untold not in words


@given(brutes(smallest=2), st.integers(0, 10**6), st.integers(0, 1))
@settings(max_examples=400)
def test_the_decision_did_lose_and_a_blamed_mark_is_wrong_and_lay_behind_it(brute, seed, seat):
    rng = Random(seed)
    board = brute.game
    squares = [each for each in board.squares_from_goal() if rng.random() < 0.8]
    stars = {each for each in squares if brute.wins(each) == (rng.random() < 0.25)}
    session = sit(board, seat, stars, set(squares) - stars)
    match = session.match
    while not match.over:
        moves = board.moves(match.position)
        liked = [
            to for to in moves if (not brute.wins(to) if match.computers_turn else to in stars)
        ]
        session.move(rng.choice(liked if liked and rng.random() < 0.9 else moves))
    assume(match.lost_to_com)
    session.pencil.put(None, squares)  # which comes too late to count

    verdict = judge(match, session.pencil)
    ply = verdict.ply
    held = [brute.wins(square) == (at % 2 == seat) for at, square in enumerate(match.path)]
    assert not any(held[ply:])
    assert not ply or (held[ply - 1] and (ply - 1) % 2 == seat)
    here = match.path[max(0, ply - 1)]
    for blamed in filter(None, [verdict.misled_by, verdict.slip]):
        assert blamed in squares and (blamed in stars) == brute.wins(blamed)
    if verdict.misled_by:
        assert verdict.misled_by in (board.moves(here) if ply else (here, *board.moves(here)))
        assert not ply or (verdict.misled_by in stars) == (verdict.misled_by == match.path[ply])
        ahead = {verdict.misled_by}
        for square in reversed(list(board.squares_from_goal())):
            ahead.update(board.moves(square) if square in ahead else ())
        assert verdict.slip in ahead
    if verdict.ignored:
        assert (verdict.ignored in stars) != brute.wins(verdict.ignored)
    if ply and match.path[ply] in stars:
        assert verdict.misled_by == match.path[ply]
    assert verdict.words and verdict.scene().noted_stars == stars
