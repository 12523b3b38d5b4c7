import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brute import PIECES, Brute
from gelfand import Board
from gelfand.games.classics.growing import growing_piles
from gelfand.games.prepare import playable
from gelfand.notation import describe
from gelfand.support import catalogue


@pytest.mark.parametrize(
    ("piece", "words"),
    [
        ("1,0 2,0 3,0 0,1 0,2 0,3", "jump 1, 2 or 3 squares up-left or up-right"),
        ("1,0+ 0,2", "jump 2 squares up-left; or slide any distance up-right"),
        ("1 4 9 16 25 36", "jump 1, 4, 9, 16, 25 or 36 squares up-right"),
        ("-1,2+", "jump 2 up-left and 1 down-left, as many times as you like"),
    ],
)
def test_a_piece_in_words(piece, words):
    assert f": {words}." in describe.rules(Board(50, piece=piece)).replace("\xa0", " ")


@given(
    st.lists(PIECES, min_size=40, max_size=40),
    st.sampled_from(catalogue.languages()),
    st.booleans(),
)
@settings(max_examples=25)
def test_two_pieces_that_move_differently_never_get_the_same_words(pieces, language, in_counters):
    catalogue.speak(language)
    pieces += ["1,0+ 0,1 0,2 1,1 1,2 2,1", "0,1+ 1,0 2,0 1,1 1,2 2,1"]
    moves_told = {}
    for piece in pieces:
        brute = Brute(30, 30, [] if in_counters else [(11, 10), (10, 12), (13, 13)], piece)
        game = Board(30, piece=piece)
        if in_counters:
            game = growing_piles((29, 29), piece, False) or Board.from_piles(29, 29, piece=piece)
        words = describe.turn(playable(game))
        assert moves_told.setdefault(words, brute.moves((10, 10))) == brute.moves((10, 10))


@given(PIECES)
def test_what_is_said_of_walls_is_true(piece):
    """Try a wall on every square near the piece, and see which moves it takes away."""
    here, near = (8, 8), [(f, r) for f in range(6, 13) for r in range(6, 13)]
    open_moves = set(Brute(13, 13, (), piece).moves(here))
    stops = False
    for wall in set(near) - {here, (12, 12)}:
        lost = open_moves - set(Brute(13, 13, [wall], piece).moves(here))
        stops |= bool(lost - {wall})
    passes = any(max(abs(step[0]), abs(step[1])) > 1 for step in steps_in(piece))
    words = describe.rules(Board(13, walls=["b1"], piece=piece))
    assert ("over a wall" in words) == passes
    if stops:
        assert "A wall stops a slide" in words or "Walls block" in words or "each time" in words
    if "A wall stops a slide" in words:
        assert any(max(map(abs, step)) == 1 for step in steps_in(piece, slides=True))


def steps_in(piece, slides=False):
    chosen = (step for step in Brute(1, 1, (), piece).steps if step.endswith("+") or not slides)
    return [tuple(map(int, step.rstrip("+").split(","))) for step in chosen]
