import ast
import json
import re
import unicodedata
from pathlib import Path
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

import gelfand
from driver import Driver
from gelfand import Board
from gelfand.coach.lesson import STEPS
from gelfand.support import catalogue
from gelfand.support.assets import ASSETS, SYMBOLS
from gelfand.support.language import system_language

ENGLISH = catalogue.entries("en")
TWINS = "squares|pile|piles|two|race|actions"
SOURCE = [ast.parse(path.read_bytes()) for path in Path(gelfand.__file__).parent.rglob("*.py")]
NODES = [node for tree in SOURCE for node in ast.walk(tree)]


def sentences(code):
    return {key: text for key, text in catalogue.entries(code).items() if key[:5] != "word."}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def words_in(text, code):
    return {
        name for name in placeholders(text) if f"word.{name.lower()}" in catalogue.entries(code)
    }


@pytest.mark.parametrize("code", catalogue.languages())
def test_catalogues_have_the_same_sentences_with_the_same_fields(code):
    """Each language has a vocabulary of its own, since each has its own grammar."""
    assert sentences(code).keys() == sentences("en").keys()
    for key, text in sentences(code).items():
        english = placeholders(ENGLISH[key]) - words_in(ENGLISH[key], "en")
        assert placeholders(text) - words_in(text, code) == english, key
    for key, text in catalogue.entries(code).items():
        assert text == unicodedata.normalize("NFC", text), key


def test_few_sentences_have_a_twin_for_one_kind_of_game():
    twins = [key for key in sentences("en") if re.search(rf"\.({TWINS})(\.one)?$", key)]
    assert 0 < len(twins) <= 85


def test_a_sentence_that_takes_words_from_the_vocabulary_is_asked_of_a_notation():
    """Said without one, it would call a square a position."""
    said = {
        node.args[0].value
        for node in NODES
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) in ("say", "Phrase")
        and isinstance(node.args[0], ast.Constant)
    }
    for code in catalogue.languages():
        assert [key for key in said if words_in(sentences(code)[key], code)] == []


def test_every_key_that_the_source_names_is_in_the_catalogue():
    prefixes = {"say": "", "Phrase": "", "BadInput": "error.", "Problem": "error."}
    named = {
        prefixes[node.func.id] + node.args[0].value
        for node in NODES
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) in prefixes
        and isinstance(node.args[0], ast.Constant)
    }
    assert len(named) > 100
    assert named <= ENGLISH.keys()


def test_and_so_is_every_key_that_it_asks_a_notation_for():
    named = {
        argument.value
        for node in NODES
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", getattr(node.func, "attr", None)) in ("tell", "phrase")
        for argument in node.args[:2]
        if isinstance(argument, ast.Constant)
    }
    assert len(named) > 30
    assert named <= ENGLISH.keys()


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.name)
def test_every_step_of_the_lesson_has_all_its_words(step):
    parts = ["name", "task", "done", *["unaided"] * step.unaided]
    assert [part for part in parts if f"lesson.{step.name}.{part}" not in ENGLISH] == []


@pytest.mark.parametrize(
    "font", sorted((ASSETS / "fonts").glob("Inter*.ttf")), ids=lambda p: p.name
)
def test_the_font_has_every_character(font):
    texts = [text for code in catalogue.languages() for text in catalogue.entries(code).values()]
    texts += [n.value for n in NODES if isinstance(n, ast.Constant) and isinstance(n.value, str)]
    with TTFont(font) as opened:
        have = set(map(chr, opened.getBestCmap()))
    assert set(filter(str.isprintable, SYMBOLS.sub("", "".join(texts)))) <= have
    assert not SYMBOLS.search("".join(have))  # so the second font draws only what this one lacks


def test_adding_a_language_is_adding_a_folder(two_languages):
    (two_languages / "eo").mkdir()
    (two_languages / "eo" / "screens.json").write_text(
        json.dumps({"language.name": "Esperanto", "button.play": "Ludi"})
    )
    ui = Driver()
    ui.click("language")
    assert "Ludi" in ui.words
    assert "Board size" in ui.words


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ("LANG=vi_VN.UTF-8", "vi"),
        ("LANG=vi_VN LC_ALL=en_GB.UTF-8", "en"),
        ("LANG=en_US LC_MESSAGES=vi_VN", "vi"),
        ("LANG=vi_VN LC_ALL=C.UTF-8", "vi"),
        ("LANG=vi_VN LANGUAGE=vi LC_ALL=C", "en"),
        ("LANG=en_US LANGUAGE=fr:vi:en", "vi"),
        ("LANG=de_DE", "en"),
    ],
)
def test_the_language_follows_the_system(two_languages, monkeypatch, variables, code):
    for name in "LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES":
        monkeypatch.delenv(name, raising=False)
    for pair in variables.split():
        monkeypatch.setenv(*pair.split("="))
    assert system_language() == code


def test_json_and_the_librarys_errors_never_change_language(run):
    assert run("solve 8 --json --lang en") == run("solve 8 --json --lang vi")
    with pytest.raises(ValueError, match="out of range"):
        Board(0)
