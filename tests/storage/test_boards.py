import os
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gelfand import Board
from gelfand.storage import boards

BOARD = Board(4, 3, walls=[(1, 2), (3, 1)])


def test_the_sample_board_file_opens():
    assert boards.load(str(Path(__file__).parents[1] / "samples" / "board.txt"))[0] == BOARD


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_usual_encoding(tmp_path, encoding):
    path = tmp_path / "board.txt"
    path.write_text("Misère\n" + BOARD.to_text(), encoding, newline="\r\n")
    assert boards.load(str(path))[0] == BOARD


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", [".", "..", "Bàn cờ\n.."])
def test_utf16_with_no_mark_however_short(tmp_path, encoding, text):
    (tmp_path / "board.txt").write_text(text, encoding)
    assert boards.load("board.txt")[0] == Board.from_text(text)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["Đố vui\n..", "迷路\n....\n...."])
def test_utf16_that_begins_past_latin_1_needs_its_mark(tmp_path, encoding, text):
    (tmp_path / "board.txt").write_text("\ufeff" + text, encoding)
    assert boards.load("board.txt")[0] == Board.from_text(text)
    (tmp_path / "board.txt").write_text(text, encoding)
    with pytest.raises(ValueError, match=r"board\.txt: .* UTF-16 .* Save it as UTF-8"):
        boards.load("board.txt")


def test_a_file_over_32_mb_is_refused_unread(tmp_path, monkeypatch):
    with (path := tmp_path / "big.txt").open("wb") as file:
        file.truncate(32 * 2**20 + 1)
    opened, open_file = [], Path.open
    monkeypatch.setattr(
        Path, "open", lambda at, *a, **k: opened.append(at) or open_file(at, *a, **k)
    )
    with pytest.raises(ValueError, match=r"big\.txt: The file is over the limit of 32 MB"):
        boards.load(str(path))
    assert path not in opened


@pytest.mark.parametrize(("name", "message"), [("gone.txt", "no such file"), ("", "is a folder")])
def test_what_is_not_a_file(tmp_path, name, message):
    with pytest.raises(ValueError, match=message):
        boards.load(str(tmp_path / name))[0]


@given(data=st.binary())
def test_any_bytes_are_a_board_or_a_value_error(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "fuzz.txt"
    path.write_bytes(data)
    try:
        assert boards.load(str(path))[0].files <= len(data)
    except ValueError as error:
        assert "fuzz.txt: " in str(error)


def test_saving_never_overwrites():
    first, second = boards.save(BOARD), boards.save(Board(4, 3))
    assert (boards.load(str(first))[0], boards.load(str(second))[0]) == (BOARD, Board(4, 3))


def test_a_broken_link_hides_no_saved_board():
    saved = boards.save(BOARD)
    link = saved.parent / "link.txt"
    with suppress(OSError):  # an ordinary user of Windows may not make one
        link.symlink_to("nowhere")
    if not link.is_symlink():
        pytest.skip("this user cannot make a symbolic link")
    assert boards.saved_boards() == [saved]


def test_the_sample_with_rules_opens():
    board, grid = boards.load(str(Path(__file__).parents[1] / "samples" / "board-with-rules.txt"))
    assert board == Board(4, 3, walls=["b3", "d2"], piece="rook", start="b1", misere=True)
    assert grid.title == "A small maze"


def test_the_newest_saved_board_comes_first_whatever_its_date():
    paths = [boards.save(BOARD) for _ in range(11)]
    paths.pop(2).unlink()
    paths.append(boards.save(BOARD))
    os.utime(paths[-1], (0, 0))
    assert boards.saved_boards() == paths[::-1]
