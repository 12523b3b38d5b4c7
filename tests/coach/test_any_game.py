"""The coach on Nim, against the rule that solves it."""

from random import Random

import pytest

from gelfand.coach import hints, review, slips, why
from gelfand.coach.guide import SEAT_NOW, Guide
from gelfand.coach.verdict import judge
from gelfand.coach.walkthrough import Walkthrough
from gelfand.match.analysis import analyse
from gelfand.match.marks import Mark, Marks
from gelfand.match.match import Match
from gelfand.match.pencil import Pencil
from gelfand.match.session import Session
from gelfand.match.slices import finish
from memory import MarkStore
from nim import is_safe, nim, takes

WITH_A_MAP = [nim(4, 2, 3), nim(4, 2, 3, keyed=True), nim(4, 2, 3, keyed=True, misere=True)]
NO_MAP = nim(8, 7, 6)


def hint(game, position, step):
    while not (advice := hints.hint(game, position, step)):
        analyse(game).next_slice()
    return advice


def sitting(game, seats):
    finish(analyse(game).solving())
    return Session(Match(game, seats), Pencil(game, MarkStore()), lambda: 0)


def play_out(session, rng):
    match = session.match
    while not match.over:
        session.move(match.computers_move(rng) if match.computers_turn else rng.choice(match.moves))
    return match


@pytest.mark.parametrize("game", [*WITH_A_MAP, NO_MAP])
def test_hints_are_true_and_name_a_move_that_can_be_played(game):
    for seed in range(4):
        match = play_out(sitting(game, ("man", "man")), Random(seed))
        for position in match.path[:-1]:
            is_lost = is_safe(position.value, game.misere)
            assert str(hint(game, position, 1).phrase).startswith("No win") == is_lost
            assert all(is_safe(star.value, game.misere) for star in hint(game, position, 2).stars)
            last = hint(game, position, 3)
            assert last.move.value in takes(position.value)
            assert str(last.move.value) in str(last.phrase)
            assert is_safe(last.move.value, game.misere) != is_lost


def test_with_no_map_the_second_hint_narrows_the_moves_down():
    advice = hint(NO_MAP, NO_MAP.start, 2)
    assert sorted(is_safe(move.value) for move in advice.among) == [False, False, True]
    assert all(str(move) in str(advice.phrase) for move in advice.among)
    assert not advice.stars


@pytest.mark.parametrize("game", [*WITH_A_MAP, NO_MAP])
def test_a_review_finds_each_mistake_and_a_better_move_from_there(game):
    found = 0
    for seed in range(4):
        match = play_out(sitting(game, ("man", "man")), Random(seed))
        safe = [is_safe(position.value, game.misere) for position in match.path]
        thrown_away = [ply for ply in range(1, len(safe)) if not (safe[ply - 1] or safe[ply])]
        assert review.mistakes(match) == thrown_away
        for ply in thrown_away:
            better = review.better_move(match, ply).end.value
            assert better in takes(match.path[ply - 1].value)
            assert is_safe(better, game.misere)
            found += 1
    assert found


def test_the_verdict_names_an_ignored_star_as_the_move_that_it_was():
    game = nim(3, 3, 1, keyed=True)
    session = sitting(game, ("man", "perfect"))
    session.pencil.put(Mark.STAR, [game.node((0, 3, 3))])
    session.move(game.node((3, 0, 1)))
    words = judge(play_out(session, Random(0)), session.pencil).words
    assert "a win by (3, 3, 0)" in words
    assert "you went against it" in words


def test_why_tells_the_last_moves_as_they_were_played():
    game = nim(3, 2, 1, keyed=True)
    for seed in range(6):
        session = sitting(game, ("man", "perfect"))
        match = play_out(session, Random(seed))
        _, _, (words, _), *_ = why.pages(match, judge(match, session.pencil))
        assert f"{match.path[-2].value}, your opponent" in words
        assert str(match.path[-1].value) in words


@pytest.mark.parametrize("game", WITH_A_MAP)
def test_following_the_guide_marks_every_position_rightly(game):
    pencil = Pencil(game, MarkStore())
    guide = Guide(pencil, pytest.fail)
    while (prompt := guide.prompt) != SEAT_NOW:
        assert (prompt.mark is Mark.STAR) == is_safe(prompt.position.value, game.misere)
        pencil.put(prompt.mark, [prompt.position])
    assert game.start in pencil.marks.positions


@pytest.mark.parametrize("game", WITH_A_MAP)
def test_a_walkthrough_settles_each_position_once_and_after_its_moves(game):
    walkthrough = Walkthrough(game)
    assert len(walkthrough.order) == game.size
    for index, position in enumerate(walkthrough.order):
        assert set(game.moves(position)) <= set(walkthrough.order[:index])
        words, _ = walkthrough.answer(index)
        assert str(words).endswith("★.") == is_safe(position.value, game.misere)


def test_with_no_map_a_walkthrough_marks_the_moves_and_keeps_the_answer_back():
    finish(analyse(NO_MAP).solving())
    walkthrough = Walkthrough(NO_MAP)
    for index in 0, 1, 250, 503:
        position = walkthrough.order[index]
        _, asked = walkthrough.question(index)
        _, answered = walkthrough.answer(index)
        assert set(NO_MAP.moves(position)) <= asked.stars | asked.crosses
        assert position not in asked.stars | asked.crosses
        assert position in (answered.stars if is_safe(position.value) else answered.crosses)


@pytest.mark.parametrize("game", [nim(4, 2, 3, keyed=True), NO_MAP])
def test_a_check_finds_the_slip_nearest_the_end_and_what_follows_from_it(game):
    analysis = analyse(game)
    finish(analysis.solving())
    end, one, two = (game.node(piles) for piles in [(0, 0, 0), (0, 0, 1), (0, 1, 1)])
    right = Marks(frozenset([end]), frozenset([one]))
    assert finish(slips.check(analysis, game, right)) is None
    slip = finish(slips.check(analysis, game, Marks(frozenset([end, one]), frozenset([two]))))
    assert (slip.position, slip.consequences) == (one, {two})
