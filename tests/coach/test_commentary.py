"""Every sentence about a game, and what is offered after it, against brute force."""

from hypothesis import given, settings
from hypothesis import strategies as st

from brute import brutes
from gelfand.coach import after_game, commentary, why
from gelfand.coach.verdict import judge
from gelfand.match import announce
from gelfand.match.match import Match, against
from gelfand.match.pencil import Pencil
from gelfand.match.session import Session
from memory import MarkStore

LEVELS = st.sampled_from(["easy", "hard", "perfect", "tricky"])


def positions(brute, level, seat, rng):
    match = Match(brute.game, against(level, seat))
    session = Session(match, Pencil(match.game, MarkStore()), lambda: 0, animated=False)
    match.analysis.next_slice()
    while not match.over:
        yield session
        guess = rng.choice(match.game.moves(match.position))
        session.move(match.computers_move(rng) if match.computers_turn else guess)
        session.tick()
    yield session


@given(brutes(), LEVELS, st.integers(0, 1), st.randoms())
def test_what_is_said_during_a_game(brute, level, seat, rng):
    for session in positions(brute, level, seat, rng):
        if (match := session.match).over:
            break
        yours, wins = match.turn == seat, brute.wins(match.position)
        assert ("Click" in commentary.message(session, "Click")[0]) == yours
        session.toggle_safe()
        words = commentary.message(session, "Click")[0]
        assert words.startswith("A ★" if wins else "No ★")
        assert f"{'You' if wins == yours else 'COM'} can force a win" in words
        assert f"with {brute.remoteness(match.position)} move" in words
        session.toggle_safe()


@given(brutes(), LEVELS, st.integers(0, 1), st.randoms())
@settings(max_examples=300)
def test_what_is_said_and_offered_after_it(brute, level, seat, rng):
    *_, session = positions(brute, level, seat, rng)
    match = session.match
    words, offers = commentary.ending(match, True), after_game.offers(session, True, False)
    won = brute.wins(match.position) == (match.turn == seat)
    had_it = any(brute.wins(at) == (ply % 2 == seat) for ply, at in enumerate(match.path))
    assert "MAN" not in words
    assert len(offers) <= 4
    assert ("dead end" in words) == (match.ply > 0 and match.position != brute.game.goal)
    assert ("here" in str(announce.ending(match)).split()) == brute.misere
    assert ("You had a sure win" in words) == (had_it and not won)
    flawless = level in ("perfect", "tricky")
    assert ("can always win" in words) == (flawless and not had_it and match.ply > 0)
    harder = "challenges" if level == "tricky" else "harder"
    harder = harder if match.ply else "again"
    assert offers[0].name == (harder if won else "review" if had_it else "why")
    if not had_it:
        _, *landings, (last_words, last_scene) = why.pages(match, judge(match, session.pencil))
        assert last_scene.stars == {s for s in brute.squares if not brute.wins(s)}
        assert ("goes first" in last_words) == brute.wins(brute.start)
        for words, scene in landings:
            assert scene.stars <= last_scene.stars
            assert not scene.crosses & last_scene.stars
            assert (words.endswith("is a ×.")) == brute.wins(scene.cursor)
            assert words.startswith("COM") == (match.path.index(scene.cursor) % 2 == seat)
            assert ("ends the game" in words) == (not brute.moves(scene.cursor))
