"""A game with `result`, beside a minimax that shares nothing with the solver."""

import json
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

import pytest

from gelfand import Board, Game, find_loss, main, solve
from gelfand.coach import review
from gelfand.coach.hints import hint
from gelfand.games.graph import graph_of
from gelfand.match.match import Match
from gelfand.notation.choose import notation_of
from gelfand.solver import backward_induction
from grids import marks, three_in_a_row, tic_tac_toe
from odds import solved, words

SCORES = {"win": 1, "draw": 0, "loss": -1}


class Minimax:
    def __init__(self, moves, result):
        self.moves = lambda position: [] if result(position) else moves(position)
        self.result = result
        self.score, self.length, self.hold = map(cache, (self._score, self._length, self._hold))

    def _score(self, position):
        scores = [-self.score(move) for move in self.moves(position)]
        return max(scores) if scores else SCORES[self.result(position)]

    def keeping(self, position):
        return [move for move in self.moves(position) if self.score(move) == -self.score(position)]

    def _length(self, position):
        pick = min if self.score(position) == 1 else max
        return 1 + pick(map(self.length, self.keeping(position)), default=-1)

    def _hold(self, position):
        """The chance that a careless person who has the win goes on to win."""
        moves, wins = self.moves(position), self.keeping(position)
        if self.length(position) <= 1:
            return Fraction(1)
        if self.score(position) == -1:
            return min(map(self.hold, moves))
        return (Fraction(1, 4 * len(moves)) + Fraction(3, 4 * len(wins))) * sum(
            map(self.hold, wins)
        )

    def share_that_lose(self, position):
        replies = self.moves(position)
        return Fraction(sum(self.score(reply) == 1 for reply in replies), len(replies) or 1)

    def best(self, position):
        rank = {
            1: self.length,
            0: lambda move: -self.share_that_lose(move),
            -1: lambda move: (self.hold(move), -self.length(move)),
        }[self.score(position)]
        return min(self.keeping(position), key=rank, default=None)


def random_game(seed):
    rng = Random(seed)
    size = rng.randint(2, 25)
    moves = {n: rng.sample(range(n), min(n, rng.randint(1, 4))) for n in range(size + 1)}
    results = {n: rng.choice(list(SCORES)) for n in range(size) if n < 3 or rng.random() < 0.15}
    return Game(size, moves.get, result=results.get), Minimax(moves.get, results.get)


def check_against(game, minimax):
    solution = solve(game)
    pairs = dict(backward_induction(game))
    for position, pair in pairs.items():
        score = minimax.score(position)
        assert SCORES[solution.outcome(position)] == score
        assert pair == (score == 1, minimax.length(position))
        assert (solution.is_winning(position), solution.remoteness(position)) == pair
        assert list(solution.winning_moves(position)) == minimax.keeping(position) * (score == 1)
        assert solution.best_move(position) == minimax.best(position)
        assert list(game.moves(position)) == minimax.moves(position)
    return pairs


def test_seeded_games_with_all_three_results():
    games = [random_game(seed) for seed in range(300)]
    for game, minimax in games:
        check_against(game, minimax)
    assert {minimax.score(game.start) for game, minimax in games} == {1, 0, -1}


def test_tic_tac_toe_has_5478_positions_and_is_a_draw():
    game = tic_tac_toe()
    assert len(check_against(game, Minimax(marks, three_in_a_row))) == 5478
    assert solve(game).outcome(game.start) == "draw"


def test_every_solution_has_an_outcome():
    assert [solve(Board(n)).outcome("a1") for n in (3, 4, 500, 501)] == [
        "loss",
        "win",
        "win",
        "loss",
    ]


def test_a_draw_is_no_loss_for_a_strategy():
    game = tic_tac_toe()
    solution = solve(game)
    for first in True, False:
        assert find_loss(game, lambda grid, _: solution.best_move(grid), first=first) is None
    lost = find_loss(game, lambda grid, _: marks(grid)[0])
    assert (three_in_a_row(lost[-1]), len(lost)) == ("loss", 6)
    suicide = Game(1, lambda left: [0], result=lambda left: None if left else "win")
    assert find_loss(suicide, lambda *_: 0) == (0,)
    assert find_loss(suicide, lambda *_: 0, first=False) is None


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "perfect", "tricky"])
def test_every_level_plays_and_review_finds_just_the_moves_that_make_things_worse(level):
    rng = Random(level)
    for game, minimax in map(random_game, range(60)):
        match = Match(game, rng.choice([(level, "man"), ("man", level)]))
        solved(match.game)
        while not match.over:
            match.play(
                match.computers_move(rng) if match.computers_turn else rng.choice(match.moves)
            )
        path = [node.value for node in match.path]
        worse = [
            ply for ply in range(1, len(path)) if path[ply] not in minimax.keeping(path[ply - 1])
        ]
        assert review.mistakes(match) == worse
        assert [ply for ply in range(len(path)) if "mistake" in review.comment(match, ply)] == worse
        assert match.drawn == (minimax.result(path[-1]) == "draw")
        if level in ("perfect", "tricky"):
            assert review.own_mistakes(match) == worse


def test_hints_know_a_draw():
    for game, minimax in map(random_game, range(60)):
        graph = graph_of(game)
        for node in (each for each in solved(graph).positions if graph.moves(each)):
            first, second, third = (hint(graph, node, step) for step in (1, 2, 3))
            said = {1: "You can force a win", 0: "hold a draw", -1: "Your opponent can force a win"}
            assert said[minimax.score(node.value)] in str(first.phrase)
            assert third.move.value == minimax.best(node.value)
            assert not second.among or third.move in second.among
            assert all(minimax.score(star.value) == -1 for star in second.stars | third.stars)


class Counting(Game):
    def moves(self, left):
        return [left - 1] if left else []


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Game(1, range, result=lambda _: "Draw"), r"result\(1\) returned 'Draw'"),
        (lambda: Game(1, range, result=lambda _: False), "returned False"),
        (lambda: Game(1, range, result=lambda _: ["win"]), "should return"),
        (lambda: Game(1, range, result=lambda _: None), r"result\(0\) returned None.*no move"),
        (lambda: Counting(1, range, result=lambda _: None), "no move"),
        (lambda: Game(1, range, result="draw"), "result"),
        (lambda: Game(1, range, result=lambda _: "win", misere=True), "misère"),
        (
            lambda: Game(2, range, result={0: "win", 1: "draw"}.get, key=lambda n: n // 2),
            "same key",
        ),
    ],
)
def test_a_mistake_in_result_is_named(make, cause):
    with pytest.raises(ValueError, match=cause):
        solve(make())


def test_result_is_asked_before_moves_and_only_once():
    asked = []
    game = Game(
        3,
        lambda n: [3 // n, n - 1][1:],
        result=lambda n: asked.append(n) or (None if n else "draw"),
    )
    assert (
        solve(game).outcome(3)
        == solve(Counting(3, range, result={1: "draw"}.get)).outcome(3)
        == "draw"
    )
    assert asked == [3, 2, 1, 0]


def test_grundy_and_watch_are_refused(capsys):
    with pytest.raises(ValueError, match="result"):
        solve(tic_tac_toe(start="XO.XO....")).grundy("XO.XO....")
    with pytest.raises(SystemExit, match="2"):
        main(tic_tac_toe(start="XO.XO...."), ["--watch"])
    assert "draws" in capsys.readouterr().err


def test_a_saved_game_belongs_to_its_results():
    games = [Game(2, range, result={0: result}.get) for result in SCORES]
    assert len({notation_of(graph_of(game)).fingerprint() for game in games}) == 3


def test_solve_and_the_key_say_that_it_is_a_draw(capsys):
    game = tic_tac_toe(start="X...O...X")
    main(game, ["solve", "--json"])
    answer = json.loads(capsys.readouterr().out)
    assert (answer["outcome"], answer["winning"], answer["winning_moves"]) == ("draw", False, [])
    main(game, ["solve"])
    said = capsys.readouterr().out
    assert "the game is a draw" in said and "[X...O...X] =" in said and "The rule used" not in said
    main(game, ["sheet", "--out", "a.pdf"], rules="Three in a row wins.")
    [sheet], [key] = words("a.pdf"), words(str(Path("a-key.pdf")))
    assert "or is it a draw?" in sheet and "card" not in sheet + key
    assert "First moves that keep it: b3; a2; c2; b1." in key


def test_with_no_result_solve_states_its_rule_and_pictures_an_ending(capsys):
    naive = Game("." * 9, lambda grid: [] if three_in_a_row(grid) else marks(grid))
    main(naive, ["solve", "--json"])
    assert "outcome" not in json.loads(capsys.readouterr().out)
    main(naive, ["solve"])
    _, rule, pictured = capsys.readouterr().out.partition("the player who has no move has lost")
    assert rule and "result function" in pictured
    assert three_in_a_row(pictured.splitlines()[2].split()[-1])
