"""Each kind of game is told in its own words, and in no other's."""

import io
import re
from string import Formatter

import pytest

from driver import Driver
from gelfand import Board, Game, main
from gelfand.games.prepare import playable
from gelfand.match.match import Match
from gelfand.notation import describe
from gelfand.notation.choose import notation_of
from gelfand.support import catalogue

OF_A_BOARD = r"pawn|square|board|wall|dead end|land\w*|up-\w+|quân|ô|bàn|tường|ngõ cụt|chếch"
OF_COUNTERS = r"counter|pile|que|đống|bốc"
NOT_OF_A_GAME = rf"(?i)\b(?:{OF_A_BOARD}|{OF_COUNTERS}|piece|flag|cờ|hướng)s?\b"
NOT_OF_A_RACE = rf"(?i)\b(?:{OF_A_BOARD}|{OF_COUNTERS})s?\b"

# The sentences that any game can come to, by how their keys begin.
ANY_GAME = (
    *("hint.", "review.", "over.", "end.", "why.", "explain.", "verdict.", "watch.", "loss."),
    *("slip.", "value.", "title.", "mark.", "level.", "settings.", "rules.last.", "rules.own"),
    *("play.", "keys.", "pencil.", "solve.", "button.safe", "button.guided", "start.so_far"),
    *("lesson.rules", "lesson.not_", "lesson.seat_now", "lesson.cross_out", "lesson.land"),
    *("lesson.first_star", "lesson.next_star", "lesson.flags_lose", "error.game_over"),
)
ONLY_A_BOARD = "play.no_way", "keys.wall", "pencil.led", "solve.no_length", "solve.repeat"
TWIN = r"\.(squares|pile|piles|two|race|actions)(\.one)?$"

languages = pytest.mark.parametrize("language", catalogue.languages())


def countdown(misere=False):
    return Game(7, lambda left: [to for to in (left - 1, left - 2) if to >= 0], misere=misere)


def all_that_is_said(game, language):
    catalogue.speak(language)
    entries = catalogue.entries(language)
    said = {}
    for key in entries:
        if key.startswith(ANY_GAME) and key not in ONLY_A_BOARD and not re.search(TWIN, key):
            texts = [text for other, text in entries.items() if other.startswith(key)]
            names = {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}
            given = {name: 2 for name in names - {"goal"} if f"word.{name.lower()}" not in entries}
            said[key] = notation_of(game).tell(key, **given | {"position": game.start})
    assert len(said) > 150
    return said


@languages
def test_no_sentence_tells_a_game_as_a_board(language):
    said = all_that_is_said(playable(countdown()), language)
    assert {key: text for key, text in said.items() if re.search(NOT_OF_A_GAME, text)} == {}


@languages
def test_no_sentence_tells_a_race_as_a_board_or_as_counters(language):
    said = all_that_is_said(Board.from_race(20), language)
    assert {key: text for key, text in said.items() if re.search(NOT_OF_A_RACE, text)} == {}


@languages
@pytest.mark.parametrize("misere", [False, True])
def test_the_terminal_never_tells_a_game_as_a_board(language, misere, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("what\n7\n" + "#1\n" * 7))
    main(countdown(misere), ["--text", "--lang", language])
    main(countdown(misere), ["solve", "--lang", language])
    out = capsys.readouterr().out
    assert " wins\n" in out
    assert re.findall(NOT_OF_A_GAME, out) == []


@languages
def test_the_window_never_tells_a_game_as_a_board(language):
    game = playable(countdown())
    said = []

    def look():
        said.extend([ui.at, ui.words, ui.title])
        ui.keys("f1")
        said.append(ui.words)
        ui.keys("escape")

    ui = Driver(Match(game, ("man", "perfect")), next_game=game, language=language)
    ui.draw_only_when_asked()
    ui.settle()
    ui.right_click("6", "1")
    for act in "check", "hint", "hint", "hint", "safe":
        ui.click(act)
        look()
    ui.play_out(lambda at: game.moves(at)[-1])
    look()
    ui.click("review")
    for _ in range(4):
        look()
        ui.keys("right")
    ui = Driver(Match(game), next_game=game, watch=True, language=language)
    for _ in range(10):
        look()
        ui.keys("right")
    assert re.findall(NOT_OF_A_GAME, "\n".join(said)) == []


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (Board(3), "Landing on a1 ends the game and wins, so it is a ★."),
        (Board.from_piles(5), "Leaving 5 ends the game and wins, so it is a ★."),
        (Board.from_race(5), "Making 0 ends the game and wins, so it is a ★."),
        (countdown(), "Moving to 7 ends the game and wins, so it is a ★."),
    ],
    ids=["squares", "pile", "race", "game"],
)
def test_one_sentence_takes_the_words_of_each_notation(game, sentence):
    game = playable(game)
    assert notation_of(game).tell("explain.star.last", position=game.start) == sentence


def test_the_keys_aim_on_a_diamond_count_on_a_track_and_step_through_cards():
    games = Board(3), Board.from_piles(3, 4), Board.from_piles(5), Board.from_race(9), countdown()
    keys = [notation_of(playable(game)).keys for game in games]
    assert keys == ["arrows", "steps", "amounts", "amounts", "steps"]


def test_a_long_name_is_cut_in_a_sentence_and_whole_in_the_title():
    name = "first" + "-" * 100 + "last"
    game = playable(Game(name, lambda _: []))
    assert re.fullmatch(r"first-{,15}…-{,15}last", notation_of(game).name(game.start))
    title = describe.title(game, "turn", "MAN", game.start)
    assert title == f"Gelfand's play - 1 position - MAN to move from {name}"
