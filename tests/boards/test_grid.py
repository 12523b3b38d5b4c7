import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brute import brutes
from gelfand import Board
from gelfand.storage.boards import as_file

pytestmark = pytest.mark.filterwarnings("error")

BOARD = Board(4, 3, walls=[(1, 2), (3, 1)])


def test_the_start_is_bottom_left_and_the_goal_top_right():
    assert BOARD.to_text() == ".#..\n...#\n....\n"


@given(brutes())
def test_from_text_reverses_to_text(brute):
    board = brute.game
    assert (
        Board.from_text(board.to_text(), board.start, piece=board.piece, misere=board.misere)
        == board
    )
    assert Board.from_text(as_file(board)) == board


@pytest.mark.parametrize(
    "text",
    [
        ".#..\r\n...#\r\n....",
        ".#..\r...#\r....\r",
        ".#..\r\r\n...#\r\r\n....\r\r\n",
        "\ufeff.#..\n...#\n....",
        "\n \n  .#.. \n\t...#\n    ....\t\n\n\n",
        ". # . .\n. . . #\n. . . .",
        ".\t#\t.\t.\n.\t.\t.\t#\n.\t.\t.\t.",
        ".,#,.,.\n.,.,.,#\n.,.,.,.",
        ".; #; .; .;\n.; .; .; #;\n.; .; .; .;",
        '".","#",".","."\n".",".",".","#"\n".",".",".","."',
        "Bàn cờ no. 1\n.#..\n...#\n....",
        "```\n.#..\n...#\n....\n```",
        "A maze\n\n```text\n.#..\n...#\n....\n```\n",
        ".#..\n\n...#\n\n....\n\n",
        "No. 1\n.#..\n...#\n....",
        "12\n.#..\n...#\n....",
        "----\n.#..\n...#\n....",
        '.#..\n...#\n....\n\n"Piece: 0,1 1,1 1,0",,\nstart:,a1\nmisère: No',
        ".,#,\xa0,.,.\n.,.,.,#\n.,.,.,.",
        "# My board\n\n.#..\n...#\n....",
        "Maze,,,,\n,,,,\n,.,#,.,.\n,.,.,.,#\n,.,.,.,.\n,,,,",
    ],
)
def test_the_ways_people_save_a_board(text):
    assert Board.from_text(text) == BOARD


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        (" \n,,\n", "is empty"),
        ("hello", "line 1 reads as a title"),
        ("....\n...\n....", "Line 2 has 3 squares, but other rows have 4"),
        ("\n...\n....\n....", "Line 2 has 3 squares"),
        (".x..\n....", 'Line 1 has "x"'),
        ("xx..\n....", 'Line 1 has "x"'),
        ("…\n...\n...", 'Line 1 has "…"'),
        ("Title\nSubtitle\n..", 'Line 2 has "S"'),
        ("..\n.\0", r'Line 2 has "\\x00"'),
        ("..\n\n..\n..", "Line 2 is blank"),
        (".,.\n,\n.,.", "Line 2 is blank"),
        (",,,\n,#,#,\n,,,", r"Empty cells must be filled with \."),
        ("2 3\n..#\n...", "The goal, c2, cannot be a wall.* --top-left"),
        ("```\n..\n```\n..", "Line 4 comes after"),
        ("..\npiece: rook\n..", "Line 3 comes after"),
        ("..\nmisere: maybe", "Line 2 has .maybe."),
        ("..\nstart: a1\nstart: b1", "Line 3 names start a second time"),
        ("..\npiece: 0,0", "does not climb"),
        pytest.param("." + "," * 2_000_000 + ".", "Line 1 is over the limit", id="commas"),
        (".,.,.\n.,,.,.\n.,.,.", "Line 2 has its empty cells"),
        ("..\n#.", "The start, a1, cannot be a wall"),
        (".#\n..", "The goal, b2, cannot be a wall"),
        pytest.param("." * 20_001, "limit of 20,000", id="wide"),
        pytest.param(".\n" * 20_001, "Line 20001 takes the board over", id="tall"),
        (b"..", "must be a str"),
    ],
)
def test_a_doubtful_board_is_refused_with_the_reason(text, message):
    with pytest.raises(ValueError, match=message):
        Board.from_text(text)


@pytest.mark.filterwarnings("ignore")
@given(st.text() | st.text('....##\n\n\r ,;\t"x\ufeff'))
@settings(max_examples=500)
def test_any_text_is_a_board_or_a_value_error(text):
    try:
        board = Board.from_text(text)
    except ValueError as error:
        assert str(error).endswith(".")
    else:
        squares = [c for c in text if c in ".#"]
        assert "".join(squares).endswith(board.to_text().replace("\n", ""))


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("3 4/.#../..../..#.", "--top-left"),
        ("4 3/.#../..../..#.", "--top-left"),
        ("3/.#./.../...", "--top-left"),
        ("4 4/..../.#../....", "size line and the rows disagree"),
        ("XX./.../...", "Line 1 looks like a row"),
        ("piece: rook/.../...", "Rules go below"),
    ],
)
def test_a_doubtful_title_keeps_its_reading_and_gets_a_warning(text, warning):
    title, *rows = text.split("/")
    with pytest.warns(UserWarning, match=warning):
        assert Board.from_text("\n".join([title, *rows])).to_text().split() == rows


def test_top_left_gives_the_contests_reading_with_no_warning():
    assert Board.from_text("3 4\n.#..\n....\n..#.", top_left=True) == Board(
        4, 3, walls=["b1", "c3"]
    )


def test_an_argument_wins_over_the_rules_in_the_text():
    text = ".#..\n...#\n#...\npiece: rook\nstart: b1\nmisere: yes"
    assert repr(Board.from_text(text)) == "<Board 4x3, rook, misère, from b1, 3 walls>"
    assert (
        repr(Board.from_text(text, "c1", piece="pawn", misere=False))
        == "<Board 4x3, pawn, from c1, 3 walls>"
    )
