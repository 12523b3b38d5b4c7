"""A board whose moves are its own goes through all of the inner code."""

from itertools import count, cycle

import pytest

from driver import Driver
from gelfand import Board, Square, main, solve
from gelfand.coach.explanation import explain
from gelfand.games.board_facts import can_reach_goal, endings
from gelfand.games.prepare import playable
from gelfand.match.match import Match
from gelfand.notation import describe


class TakeAtMostHalf(Board):
    def moves(self, square):
        left = self.goal.file - square.file
        return [(square.file + taken, 0) for taken in range(1, left // 2 + 1)]


STRIP = TakeAtMostHalf(17, 1)
PILE = TakeAtMostHalf.from_piles(16)


@pytest.mark.parametrize("board", [STRIP, PILE])
def test_com_against_com_stops_where_its_moves_end(board):
    ui = Driver(Match(board, ("perfect", "easy")))
    ui.settle()
    assert (ui.match.position, ui.match.winner) == ((15, 0), 0)
    assert ui.scene.endings == endings(playable(board)) == {(15, 0), (16, 0)}
    assert not can_reach_goal(playable(board))


def test_the_buttons_offer_all_eight_moves_and_no_other():
    ui = Driver(Match(PILE, ("man", "man")))
    labels = []
    for _ in range(9):
        ui.click("more")
        labels.append(ui.widget("go").label)
    assert labels == [f"Take {amount}" for amount in (1, 2, 3, 4, 5, 6, 7, 8, 8)]


def test_a_hint_stars_only_what_can_be_reached():
    ui = Driver(Match(TakeAtMostHalf.from_piles(16, misere=True), ("man", "man")))
    ui.keys("h h h")
    assert {ui.match.game.counters(star) for star in ui.scene.stars} <= {(2,), (5,), (11,)}
    assert "take 5, leaving 11" in ui.words


def test_neither_the_rules_nor_a_refusal_speaks_of_another_game():
    for board in STRIP, PILE:
        words = describe.rules(playable(board)) + describe.summary(playable(board))
        assert "pawn" not in words and "1, 2 or 3" not in words
    assert str(Match(STRIP).refusal(Square(9, 0))) == "There is no move from here to j1."
    assert str(Match(PILE).refusal(Square(9, 0))).endswith("You may take 1 to 8.")


def test_a_subclass_that_changes_both_ray_and_moves_builds_on_its_own_ray():
    class ShortRook(Board):
        def ray(self, square, direction):
            return super().ray(square, direction)[:2]

        def moves(self, square):
            return super().moves(square)[1:]

    assert ShortRook(8, piece="rook").moves("a1") == ((0, 2), (1, 0), (2, 0))


def test_from_text_on_a_subclass_gives_the_subclass():
    board = TakeAtMostHalf.from_text("." * 17)
    assert board == STRIP != Board(17, 1)
    assert (solve(board).is_winning("a1"), solve(Board(17, 1)).is_winning("a1")) == (True, False)
    assert TakeAtMostHalf.from_text("." * 17 + "\ncounters: yes").in_counters
    assert type(TakeAtMostHalf.from_race(16)) is TakeAtMostHalf


def changing(method, change):
    """Return a rook's board of a subclass that hands the usual answer through `change`."""

    def changed(self, *arguments):
        return change(getattr(Board, method)(self, *arguments))

    changed.__name__ = method
    return type("Mine", (Board,), {method: changed})(4, 3, piece="rook")


@pytest.mark.parametrize("method", ["moves", "ray"])
@pytest.mark.parametrize(
    "change",
    [
        lambda moves: [str(move) for move in moves],
        lambda moves: [list(move) for move in moves],
        lambda moves: [*moves, *moves],
        lambda moves: (move for move in reversed(moves)),
    ],
    ids=["names", "lists", "twice", "backwards"],
)
def test_however_the_moves_are_written_solve_and_main_find_the_rooks_game(method, change, capsys):
    board = changing(method, change)
    solution = solve(board)
    for square in board.squares_from_goal():
        assert solution.is_winning(square) == (3 - square.file != 2 - square.rank)
    assert solution.winning_moves("a1") == (Square(1, 0),)
    main(board, ["solve", "--json"])
    assert '"winning_moves": ["b1"]' in capsys.readouterr().out


@pytest.mark.parametrize("method", ["moves", "ray"])
@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (None, "returned None. Is a return missing"),
        (Square(3, 2), "gave the number 3 where a square belongs"),
        (["a1"], "gave 'a1', which is not an open square higher up"),
        ([(9, 9)], r"gave \(9, 9\), which is not an open square"),
        (count(), "never stop"),
    ],
    ids=["nothing", "a lone square", "down", "off the board", "endless"],
)
def test_a_mistake_gets_the_same_message_from_solve_and_main(method, answer, cause, capsys):
    board = changing(method, lambda moves: answer)
    with pytest.raises(ValueError, match=rf"^{method}\(d3.*{cause}") as raised:
        solve(board)
    with pytest.raises(SystemExit):
        main(board, ["solve"])
    assert str(raised.value) in capsys.readouterr().err


@pytest.mark.parametrize("use", [solve, lambda board: main(board, ["solve"])])
def test_a_subclasss_own_key_error_stays_its_own(use):
    with pytest.raises(KeyError, match="missing") as raised:
        use(changing("moves", lambda moves: {}["missing"]))
    assert raised.traceback[-1].name == "<lambda>"
    assert "moves(d3)" in raised.value.__notes__[0]


def test_a_subclass_that_changes_no_move_is_told_so_if_it_is_given_rules(capsys):
    class Misspelt(Board):
        def move(self, square):
            return []

    with pytest.raises(SystemExit):
        main(Misspelt(4), ["solve"], rules="Never move.")
    assert "Misspelt changes no move" in capsys.readouterr().err
    main(Misspelt(4), ["solve"])
    main(Board(4), ["solve"], rules="Step up.")
    main(STRIP, ["solve"], rules="Take at most half.")
    assert capsys.readouterr().err == ""


def test_all_the_moves_of_a_subclass_or_a_function_count_towards_one_limit(monkeypatch):
    monkeypatch.setattr("gelfand.support.limits.MOST_MOVES", 63)
    for too_many in (
        lambda: solve(STRIP),
        lambda: Board.from_piles(16, take=lambda left: range(1, left // 2 + 1)),
        lambda: Board.from_piles(4, 4, take=lambda first, second: [(1, 0), (0, 1), (1, 1)]),
        lambda: Board.from_race(8, add=lambda total: range(1, 9)),
    ):
        with pytest.raises(ValueError, match="more than 63 moves in all"):
            too_many()
    assert not solve(TakeAtMostHalf(16, 1)).is_winning("a1")  # it has 56


@pytest.mark.parametrize("amounts", [[1, 2], ["1-3000"]])
def test_amounts_without_end_are_refused(amounts):
    with pytest.raises(ValueError, match="never stop"):
        Board.from_piles(9, take=cycle(amounts))
    with pytest.raises(ValueError, match="never stop"):
        Board.from_race(9, add=cycle(amounts))


def test_hint_why_watch_and_the_pencil_explain_a_square_in_the_same_words_and_arrows():
    why = explain(Board(4), Square(1, 1))
    arrows = set(why.over(Match(Board(4)).scene(0)).arrows)

    def is_shown(ui):
        return str(why.words) in ui.words and arrows <= set(ui.scene.arrows)

    ui = Driver(Match(Board(4), ("man", "perfect")))
    ui.keys("h h h")
    assert is_shown(ui)
    ui = Driver(Match(Board(4)), watch=True)
    ui.click("b2")
    assert is_shown(ui)
    ui = Driver(Match(Board(4)))
    ui.play("c3")
    ui.click("why", "next", "next", "next")
    assert is_shown(ui)
    ui = Driver(Match(Board(4), ("man", "perfect")))
    ui.click("pencil")
    ui.mark(crosses="b2")
    ui.click("check")
    assert is_shown(ui)
