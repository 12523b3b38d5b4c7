"""A beginner's mistake gets one message, which is the same from `solve` and from `main`."""

import io
import subprocess
import sys
import traceback
from dataclasses import dataclass
from itertools import count, cycle

import pytest

from gelfand import Board, Game, Square, find_loss, main, solve
from gelfand.support import limits
from gelfand.support.limits import Tally


def forgetful(left):  # noqa: RET503
    if left:
        return [left - 1]


def down(left):
    return [left - 1] if left else []


def growing(word):
    while True:
        word += "x" * 100
        yield word


class Nameless(int):
    def __str__(self):
        return "pile"


MISTAKES = {
    "a list at the start": (([1, 2], down), {}, "The start is [1, 2], which cannot be a position"),
    "a list as a move": ((3, lambda n: [[n, 0]]), {}, "moves(3) gave [3, 0], which cannot be"),
    "a list in a tuple": ((3, lambda n: [([n], 0)]), {}, "A list can change, so use a tuple"),
    "a set": ((3, lambda n: [{n}]), {}, "use a frozenset"),
    "a list as a key": (((2, 1), list), {"key": sorted}, "sorted((2, 1)) returned [1, 2], which"),
    "no key": ((3, down), {"key": lambda n: None}, "key(3) returned None. Is a return missing?"),
    "no return": ((3, forgetful), {}, "forgetful(0) returned None. Is a return missing?"),
    "a lone number": ((3, lambda n: n - 1), {}, "moves(3) returned the bare number 2."),
    "a lone string": (("ab", lambda s: s[1:]), {}, "moves('ab') returned the text 'b'."),
    "None at the start": ((None, down), {}, "The start is None, which cannot be a position"),
    "None as a move": ((3, lambda n: [0, None]), {}, "moves(3) gave None, which cannot be"),
    "a circle": ((9, lambda n: [(n + 1) % 3]), {}, "never end: 1 -> 2 -> 0 -> 1"),
    "a key that hides a move": ((3, down), {"key": bool}, "equal keys count as one: 3 -> 3"),
    "a pass": ((2, lambda n: range(n + 1)), {}, "never end: 0 -> 0"),
    "a long circle": ((0, lambda n: [(n + 1) % 99]), {}, "4 -> 5 -> ... -> 95 -> 96"),
    "no end": ((2, lambda n: [n - 1]), {}, "Does it never end? It goes 2 -> 1 -> 0 -> -1"),
    "one move too long": ((10_001, down), {}, "more than 10,000 moves"),
    "an endless generator": ((0, count), {}, "count(0) gave more than 250,000 moves"),
    "the same moves for ever": ((0, lambda n: cycle([1])), {}, "moves(0) gave more than 250,000"),
    "positions that double": (("x", lambda s: [s + s]), {}, "Do they grow without end?"),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_gets_one_message_from_solve_and_from_main(mistake, capsys):
    arguments, options, words = MISTAKES[mistake]
    game = Game(*arguments, **options)
    with pytest.raises(ValueError) as caught:
        solve(game)
    assert words in str(caught.value)
    assert {frame.filename for frame in traceback.extract_tb(caught.tb)} == {__file__}
    assert caught.value.__suppress_context__
    with pytest.raises(SystemExit):
        main(game, ["solve"])
    assert " ".join(capsys.readouterr().err.split()).endswith(str(caught.value))


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (Game(1, down, show=lambda n: None), "show(1) returned None. Is a return missing?"),
        (Game(1, down, show=lambda n: ["o"] * n), "show(1) returned ['o'], which is not text"),
        (Game(1, lambda n: ["1"] if n == 1 else []), "1 and '1', have the name '1'"),
        (Game(Nameless(1), lambda n: map(Nameless, range(n))), "have the name 'pile'"),
    ],
)
def test_main_refuses_a_game_that_it_could_not_show(game, words, capsys):
    assert solve(game).is_winning(game.start)
    with pytest.raises(SystemExit):
        main(game, ["solve"])
    assert words in " ".join(capsys.readouterr().err.split())


def fails_at_1(left):
    return {3: [2], 2: [1]}[left]


def yields_until_1(left):
    yield from fails_at_1(left)


@pytest.mark.parametrize(
    ("moves", "options", "call"),
    [
        (fails_at_1, {}, "fails_at_1(1)"),
        (yields_until_1, {}, "yields_until_1(1)"),
        (fails_at_1, {"key": str}, "fails_at_1(1)"),
        (down, {"key": lambda left: fails_at_1(left)[0]}, "key(1)"),
        (down, {"show": lambda left: str(fails_at_1(left))}, "show(1)"),
    ],
)
def test_an_exception_keeps_its_own_traceback_and_is_told_the_way_there(moves, options, call):
    runs = [lambda game: main(game, ["solve"])] + ([] if "show" in options else [solve])
    for run in runs:
        with pytest.raises(KeyError) as caught:
            run(Game(3, moves, **options))
        frames = traceback.extract_tb(caught.tb)
        assert {frame.filename for frame in frames} == {__file__}
        assert frames[-1].name == "fails_at_1"
        assert caught.value.__notes__ == [
            f"This happened in {call}.",
            "That position was reached by a move from 2.",
        ]


def test_a_key_that_joins_unlike_positions_is_refused_where_that_shows():
    table = {"start": ["a1", "a2"], "a1": [], "a2": ["end"], "end": []}
    solution = solve(Game("start", table.get, key=lambda name: name[0]))
    with pytest.raises(ValueError, match="'a1' and 'a2' have the same key, but their moves do not"):
        solution.winning_moves("a2")


def test_a_position_that_is_not_in_the_game_is_refused():
    solution = solve(Game(3, down))
    with pytest.raises(ValueError, match="4 is not a position that can be reached from 3"):
        solution.is_winning(4)
    with pytest.raises(ValueError, match=r"You asked about \[3\].*use a tuple"):
        solution.best_move([3])


def test_moves_must_be_a_function():
    with pytest.raises(ValueError, match=r"moves should be a function of a position, and \[2\]"):
        Game(3, down(3))


def test_on_two_piles_a_plain_pair_is_refused():
    board = Board.from_piles(17, 7)
    solution = solve(board)
    advice = r"square_with\(3, 3\).*Square\(3, 3\)"
    for name in "is_winning", "winning_moves", "remoteness", "best_move", "grundy":
        with pytest.raises(ValueError, match=advice):
            getattr(solution, name)((3, 3))
    with pytest.raises(ValueError, match=advice):
        find_loss(board, lambda square, previous: (3, 3))
    assert not solution.is_winning(board.square_with(3, 3))
    assert solution.is_winning(Square(3, 3))
    assert solution.is_winning("d4")


def test_a_game_that_is_too_long_is_refused_however_it_is_found():
    """The short cuts are tried first, so the search itself never goes deep."""

    def moves(left):
        return range(0, 10_001, 100) if left == "start" else down(left)

    with pytest.raises(ValueError, match="It goes 'start' -> 10000 -> 9999"):
        solve(Game("start", moves))


@pytest.mark.parametrize(("limit", "size"), [("MOST_POSITIONS", 11), ("MOST_MOVES", 55)])
def test_a_game_may_reach_a_limit_but_not_pass_it(limit, size, monkeypatch):
    monkeypatch.setattr(limits, limit, size)
    assert solve(Game(10, range)).is_winning(10)
    monkeypatch.setattr(limits, limit, size - 1)
    with pytest.raises(ValueError, match=rf"more than {size - 1} .* as far as range\(\d+\)"):
        solve(Game(10, range))


def test_an_endless_generator_of_growing_positions_is_stopped_before_memory_is_full(monkeypatch):
    monkeypatch.setattr("gelfand.support.calls.MOST_BYTES", 1_000_000)
    with pytest.raises(ValueError, match=r"too much memory. It got as far as growing\(''\)"):
        solve(Game("", growing))


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_goes_only_to_a_terminal_after_a_second_and_is_wiped(is_terminal, monkeypatch):
    stream = io.StringIO()
    stream.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stderr", stream)
    now = 0
    with Tally(clock=lambda: now) as tally:
        tally.add("f(1)", 1000)
        assert not stream.getvalue()
        now = 2
        tally.add("f(2)", 500)
    report = "Exploring the game: 2 positions and 1,500 moves so far"
    assert stream.getvalue() == (f"{report}\r{' ' * len(report)}\r" if is_terminal else "")


@pytest.mark.parametrize("wrap", [str, lambda word: (word, 0)])
def test_a_position_that_doubles_at_each_yield_is_refused(wrap):
    def doubling(position):
        for times in range(1, 28):
            yield wrap("a" * 2**times)
        pytest.fail("it was read to the end")

    with pytest.raises(ValueError, match="too much memory"):
        solve(Game("", doubling))


def test_a_part_of_a_position_that_doubles_at_each_move_is_refused():
    game = Game(("a", 22), lambda now: [(now[0] * 2, now[1] - 1)] if now[1] else [])
    with pytest.raises(ValueError, match="too much memory"):
        solve(game)


GROWING = {
    "dataclass": 'D("a"), lambda d: [D(d.s * 2)]',
    "nested tuple": '((("a",),),), lambda t: [(((t[0][0][0] * 2,),),)]',
    "tree": "(0,), lambda t: [(deepcopy(t), t + ())]",
    "at each yield": 'D("a"), lambda d: (D("a" * 2**n) for n in range(99))',
    "by a little": 'D(""), lambda d: [D(d.s + x * 5000) for x in "abc"]',
}


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
@pytest.mark.parametrize("game", GROWING.values(), ids=GROWING)
def test_positions_that_grow_inside_other_values_are_refused_in_little_memory(game):
    code = f"""if True:
        import resource
        from dataclasses import make_dataclass
        from gelfand import Game, solve
        resource.setrlimit(resource.RLIMIT_AS, (1_500_000_000,) * 2)
        D = make_dataclass("D", ["s"], frozen=True)
        deepcopy = lambda t: tuple(deepcopy(each) if each else 0 for each in t)
        solve(Game({game}))
    """
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert "BadInput: The positions take up too much memory" in said


def test_a_large_part_that_all_positions_share_is_not_counted_for_each():
    table = "x" * 900_000
    game = Game((2000, table), lambda at: [(at[0] - 1, at[1])] if at[0] else [])
    assert solve(game).remoteness(game.start) == 2000


def test_an_exception_that_is_a_frozen_dataclass_comes_through_with_its_note():
    @dataclass(frozen=True)
    class Stuck(Exception):
        pass

    def moves(position):
        raise Stuck

    try:
        solve(Game(1, moves))
    except Stuck as error:
        notes = error.__notes__
    assert notes == ["This happened in moves(1)."]
