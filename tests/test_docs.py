"""The manual's examples run, and its links lead somewhere."""

import doctest
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import gelfand
from gelfand.cli import main

ROOT = Path(__file__).parents[1]
PAGES = {p: p.read_text("utf-8") for p in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])}


def blocks(kind):
    pattern = rf"^```{kind}\n(.*?)^```"
    return [block for text in PAGES.values() for block in re.findall(pattern, text, re.S | re.M)]


def shell(command):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "PYTHONUTF8": "1", "COLUMNS": "80"}
    return subprocess.run(command, shell=True, env=env, capture_output=True, encoding="utf-8")


def test_the_library_examples():
    for result in (
        doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False, encoding="utf-8"),
        doctest.testmod(gelfand),
    ):
        assert result.attempted > result.failed == 0


@pytest.mark.skipif(os.name == "nt", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.split("\n")[0])
def test_the_command_line_examples(block):
    command, expected = block.removeprefix("$ ").split("\n", 1)
    done = shell(command)
    assert done.stdout + done.stderr == expected


def test_the_worksheet_examples():
    block = "".join(block for block in blocks("sh") if block.startswith("gelfand sheet"))
    for line in block.replace("25", "2").splitlines():
        if line.startswith("gelfand sheet"):
            assert main(shlex.split(line)[1:]) == 0
    assert len(list(Path().glob("*.pdf"))) == 6


def test_each_classic_game_has_the_winner_that_the_page_says(capsys):
    rows = re.findall(r"\| `gelfand (.*)` \| (first|second)", PAGES[ROOT / "docs/teaching.md"])
    assert len(rows) > 8
    for flags, winner in rows:
        assert main(["solve", *shlex.split(flags.replace("--size", "")), "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["winning"] == (winner == "first")


def test_each_stated_pattern_is_just_the_safe_numbers(run):
    row = r"`gelfand (.*)` \| \w+: \w+ (?:(.*) more than a )?multiples? of (\d+)"
    rows = re.findall(row, PAGES[ROOT / "docs/teaching.md"])
    assert len(rows) == 8
    for flags, remainders, period in rows:
        chart = run(f"solve {flags}").out.split("\n\n")[1]
        for number, star in re.findall(r"(\d+)]?(\*?)", chart):
            assert bool(star) == (str(int(number) % int(period)) in (remainders or "0").split())


def test_the_board_file_example():
    assert (ROOT / "tests/samples/board-with-rules.txt").read_text() in blocks("text")


def test_ci_calls_the_readmes_test_command():
    [command] = re.findall(r"^python3 .*pytest$", PAGES[ROOT / "README.md"], re.M)
    workflow = (ROOT / ".github/workflows/systems.yml").read_text()
    assert command in (ROOT / ".ci/run").read_text()
    assert command in workflow
    for_windows = blocks("bat")[0].splitlines()
    assert [line for line in for_windows[:1] + for_windows[3:] if line not in workflow] == []


def test_every_command_can_be_typed_into_cmd_and_the_windows_ones_into_powershell(run):
    examples = [block.split("\n")[0] for block in blocks("console")] + blocks("sh") + blocks("bat")
    examples += re.findall(r"`((?:gelfand |--).*?)`", "".join(PAGES.values()))
    assert [each for each in examples if "'" in each] == []
    assert not any("&&" in block for block in blocks("bat"))
    assert '"1,0 0,1+"' in " ".join(run("--help").out.split())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / file).resolve() if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[target], re.M)
            assert anchor in [each.lower().replace(" ", "-").replace("'", "") for each in headings]


def test_every_picture_is_on_a_page():
    shown = set(re.findall(r"images/([\w-]+\.png)", "".join(PAGES.values())))
    assert shown == {picture.name for picture in (ROOT / "docs/images").glob("*.png")}
