"""The steps of each game's idea. They are rows of the lesson's kind, and its screen runs them."""

from collections.abc import Iterator
from functools import partial
from itertools import dropwhile, product
from random import Random

from gelfand.coach import lesson
from gelfand.coach.idea_tasks import Look, Prove, See, Try
from gelfand.coach.lesson_games import WinAGame
from gelfand.coach.progress import Progress
from gelfand.coach.tasks import LessonStep, Task
from gelfand.coach.working_back import WorkingBack
from gelfand.game import Rules
from gelfand.games.classics.table import SHELF
from gelfand.games.figures.figure import Piles
from gelfand.match.setup.choice import ShelfChoice
from gelfand.notation.choose import notation_of
from gelfand.solver import solve

BUILT_ON_NIM = "marienbad", "kayles", "grundy"
# The game that teaches each idea, by the idea's name and variant.
TAUGHT_BY = {
    "even": "king",
    "equal": "nim",
    "equal squares": "rook",
    "wythoff": "wythoff",
    "wythoff squares": "queen",
    "remainders": "sticks",
    "remainders race": "race",
    "groups": "nim",
    "misere": "marienbad",
    "worth": "kayles",
}


def _every(*ranges: range) -> list[Piles]:
    return list(product(*ranges))


# From the right seat, guessing beats `tricky` at most 1 time in 50 at each of these.
NUMBERS_TO_PROVE: dict[str, list[Piles]] = {
    "king": _every(range(11, 15), range(11, 15)),
    "rook": _every(range(11, 15), range(11, 15)),
    "queen": [*_every(range(12, 15), range(19, 22)), *_every(range(19, 22), range(12, 15))],
    "knight": [(11, 12), (12, 11), (12, 12), (11, 13), (13, 11), (13, 13)],
    "sticks": _every(range(24, 49)),
    "race": _every(range(60, 121)),
    "wythoff": _every(range(11, 15), range(18, 24)),
    "nim": _every(range(5, 8), range(8, 12), range(12, 16)),
    "marienbad": _every(range(5, 8), range(8, 12), range(12, 16)),
    "kayles": _every(range(6, 10), range(10, 13)),
    "grundy": _every(range(5, 9), range(9, 12), range(13, 14)),
    "chomp": [
        *((across, *[1] * (up - 1)) for across, up in _every(range(11, 13), range(9, 13))),
        *_every(range(11, 13), range(7, 10)),
    ],
}


def fresh_game(name: str, rng: Random) -> Rules:
    """Draw numbers to prove an idea at. The winning seat is drawn first, so it is not guessed."""
    second_wins = rng.random() < 0.5
    while True:
        game: Rules = SHELF[name].make(rng.choice(NUMBERS_TO_PROVE[name]))
        notation = notation_of(game)
        if idea := notation.idea(game.start):
            is_safe = idea.is_safe(notation.counters(game.start))
        else:
            is_safe = not solve(game).is_winning(game.start)
        if is_safe == second_wins:
            return game


# A row has the step's name and task, and the numbers that are shown and that are asked about.
Row = tuple[str, type[Task], str, str]
_PAIRS = "1,2 3,5 4,7 6,10"
_SEE_AND_TRY_PAIRS: list[Row] = [("see", See, "", _PAIRS), ("try", Try, "", "4,7 6,9 8,9")]
_ROWS: dict[str, tuple[Piles, list[Row]]] = {
    "rook": (
        (8, 8),
        [
            ("look", Look, "0,0 1,1 2,2 3,3", "5,5 4,6 7,7"),
            ("see", See, "", "4,4 6,3"),
            ("try", Try, "", "5,5 6,2 4,7"),
        ],
    ),
    "queen": (
        (11, 11),
        [
            ("look", Look, "0,0 1,2 2,1 3,5 4,7", "5,3 4,6 7,4"),
            *_SEE_AND_TRY_PAIRS,
        ],
    ),
    "sticks": (
        (21,),
        [
            ("look", Look, "4 8 12 16", "10 20 15"),
            ("see", See, "", "12 14"),
            ("try", Try, "", "16 19 22"),
        ],
    ),
    "race": (
        (54,),
        [
            ("look", Look, "0 11 22", "33 40 44"),
            ("see", See, "", "44 37"),
            ("try", Try, "", "33 39 52"),
        ],
    ),
    "wythoff": (
        (4, 7),
        [
            ("look", Look, _PAIRS, "5,3 4,6 8,13"),
            *_SEE_AND_TRY_PAIRS,
        ],
    ),
    "nim": (
        (1, 2, 3),
        [
            ("look_two", Look, "1,1 2,2 4,4 5,5", "2,5 3,3"),
            ("look", Look, "1,1,3,3 1,2,3 1,4,5 2,4,6", "2,2,5,5 1,2,2 3,4,7"),
            ("see", See, "", "3,5,6 3,4,5"),
            ("try", Try, "", "3,5,6 2,5,6 3,6,9"),
        ],
    ),
    "marienbad": (
        (1, 2, 3),
        [
            ("look", Look, "2,2 1,2,3 1,4,5 1,1,1", "3,3 1,1 2,4,6"),
            ("see", See, "", "3,5,6 1,1,4 1,1,1"),
            ("try", Try, "", "2,4,6 3,4,5 1,1,5"),
        ],
    ),
    "kayles": (
        (5,),  # where every winning move is the split or a copy
        [
            ("look_two", Look, "1,1 2,2 3,3 4,4", "2,5 5,5"),
            ("middle", WinAGame, "", ""),
            ("see", See, "", "2,7 3,5"),
            ("try", Try, "", "1,4 2,3 4,6"),
        ],
    ),
    "grundy": (
        (7,),
        [
            ("look", Look, "3,3 5,5 4 7", "6,6 3,5 4,7"),
            ("see", See, "", "3,6 5,9"),
            ("try", Try, "", "5,8 3,5 6,8"),
        ],
    ),
    "chomp": (
        (2, 1),
        [
            ("look_two", Look, "2,1 3,1,1 4,1,1,1 5,1,1,1,1", "5,1,1 6,1,1,1,1,1"),
            ("look", Look, "2,1 3,2 4,3 5,4", "5,2 7,6"),
            ("see", See, "", "4,1,1,1 4,4,4,4 5,4 6,3"),
            ("try", Try, "", "4,1,1,1 6,1,1 7,3"),
        ],
    ),
}


def _numbers(text: str) -> tuple[Piles, ...]:
    return tuple(tuple(map(int, word.split(","))) for word in text.split())


def _steps(name: str) -> Iterator[LessonStep]:
    if name == "king":
        for step in lesson.STEPS:
            if step.name in ("three_second", "even", "copy"):
                yield step._replace(name=f"king.{step.name}", idea=name, formerly=())
    numbers, rows = _ROWS.get(name, ((), []))
    for words, task, shown, asked in rows:
        step = LessonStep(0, f"{name}.{words}", task, SHELF[name].make(numbers), idea=name)
        yield step._replace(shown=_numbers(shown), asked=_numbers(asked))
    has_an_idea = rows or name == "king"
    words, task = ("prove", Prove) if has_an_idea else ("pencil", WorkingBack)
    yield LessonStep(0, f"{name}.{words}", task, partial(fresh_game, name), unaided=True, idea=name)


IDEA_STEPS = {name: tuple(_steps(name)) for name in SHELF}


def steps_for(game: Rules) -> tuple[LessonStep, ...]:
    """Return the steps that teach a game's idea, or none if it has no idea and no place."""
    choice = ShelfChoice.of(game)
    if choice and choice.has_the_usual_rule:
        return IDEA_STEPS[choice.shelved.name]
    if idea := notation_of(game).idea(game.start):
        return IDEA_STEPS[TAUGHT_BY.get(f"{idea.name} {idea.variant}") or TAUGHT_BY[idea.name]]
    return IDEA_STEPS[choice.shelved.name] if choice else ()


def step_to_continue(
    steps: tuple[LessonStep, ...], progress: Progress, left_at: str, is_mid_step: bool
) -> LessonStep:
    """Return the step that was left, or the next that is not done. A finished idea begins again."""
    later = list(dropwhile(lambda step: step.name != left_at, steps))
    if later and is_mid_step:
        return later[0]
    return next((step for step in [*later, *steps] if step.name not in progress.ideas), steps[0])


def earned(task: Task) -> Progress:
    """Return the progress for a finished step. Proving an idea earns a tick and a medal."""
    step = task.step
    won = frozenset([step.idea] if step.unaided else [])
    medals = won if task.won_unaided else frozenset()
    return Progress(shelf=won, ideas=frozenset([step.name]), shelf_medals=medals)
