"""`gelfand sheet` writes worksheets for a class, and their key."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from gelfand.cli.exercises import exercise_of
from gelfand.cli.flags import FOR_THE_WHOLE_SHEET, ONE_MORE_BOARD
from gelfand.cli.streams import warn
from gelfand.coach.sheets import (
    LONGEST_TASK,
    MOST_PROBLEM_LINES,
    MOST_TASK_LINES,
    Exercise,
    TextProblem,
    make_sheets,
)
from gelfand.flags import choose
from gelfand.flags.grammar import BOARD_FLAGS, dropped, given
from gelfand.match.setup.sizes import LARGEST
from gelfand.match.slices import finish
from gelfand.notation.choose import notation_of
from gelfand.storage.files import check_names, key_beside, write_files
from gelfand.support.catalogue import say
from gelfand.support.errors import BadInput, printable, quote
from gelfand.support.limits import MOST_COPIES
from gelfand.support.typed import as_one_line, as_shown


def run(flags: Namespace) -> None:
    if not flags.out.lower().endswith(".pdf"):
        raise BadInput("sheet_name", text=quote(flags.out))
    if flags.copies is not None and not 1 <= flags.copies <= MOST_COPIES:
        raise BadInput("number", flag="--copies", text=quote(flags.copies), high=MOST_COPIES)
    task = _own_words("--task", flags.task, MOST_TASK_LINES)
    paths = Path(flags.out), key_beside(Path(flags.out))
    if flags.script_game:
        check_names(paths, inputs=[])
        seed = None
        exercises: list[Exercise | TextProblem] = [
            _with_wording(Exercise(flags.script_game), flags)
        ]
    else:
        games = [Namespace(**vars(game) | {"seed": flags.seed}) for game in flags.games]
        boards = [name for game in games for flag, name in game.typed if not flag]
        check_names(paths, inputs=boards)
        seed = next((choose.seed(game) for game in games if choose.percent(game)), None)
        exercises = list(_exercises(games, seed, per_copy=bool(flags.copies)))
    sheets = finish(make_sheets(exercises, flags.copies or 1, seed))

    from gelfand.draw.paper.booklets import booklets, warnings  # the PDF library is slow to load
    from gelfand.draw.paper.layout import Style

    style = Style(flags.paper, as_one_line(flags.title), task)
    pdfs = finish(booklets(sheets, style))
    write_files(dict(zip(paths, pdfs, strict=True)))
    for number, exercise in enumerate(exercises, 1):
        print(f"{number}. {as_one_line(exercise.title_line)}")
    for path in paths:
        print(say("more.saved", file=printable(path)))
    if seed is not None:
        print(say("sheet.repeat", seed=seed))
    warn(*warnings(sheets, style))


def _exercises(
    games: list[Namespace], seed: int | None, per_copy: bool
) -> Iterator[Exercise | TextProblem]:
    for game in games:
        for warning in dropped(game, but=ONE_MORE_BOARD + FOR_THE_WHOLE_SHEET):
            warn(f"{warning} {say('sheet.use_next')}")
        has_a_board = given(game, f"{BOARD_FLAGS} top_left") or any(not it for it, _ in game.typed)
        if game.problem.strip() and not has_a_board:
            yield _text_problem(game)
            continue
        for board, name in _boards(game, is_alone=len(games) == 1):
            yield _exercise(board, name, seed, per_copy)


def _boards(game: Namespace, is_alone: bool) -> Iterator[tuple[Namespace, str | None]]:
    """Yield for each board of a game the flags as if it were the only one, and its size or file."""
    typed = [(flag, value) for flag, value in game.typed if flag in (None, *ONE_MORE_BOARD)]
    if not (typed or is_alone or given(game, "game challenge endless")):
        raise BadInput("next_alone")
    for flag, value in typed or [(None, None)]:
        alone = Namespace(**vars(game))
        alone.piles = value if flag == "--piles" else None
        alone.race = value if flag == "--race" else None
        # Beside a pile, --take is for that pile. Without one, it is left in to be refused.
        alone.take = game.take if flag == "--piles" or game.piles is None else None
        alone.add = game.add if flag == "--race" or game.race is None else None
        alone.size = value if flag == "--size" else None
        yield alone, value if flag in (None, "--size") else None


def _exercise(flags: Namespace, name: str | None, seed: int | None, per_copy: bool) -> Exercise:
    """Make one board's exercise. With --copies, each copy draws its own random walls later."""
    exercise = exercise_of(flags, name, None if per_copy else seed, LARGEST)
    return _with_wording(exercise._replace(percent=choose.percent(flags)), flags)


def _with_wording(exercise: Exercise, flags: Namespace) -> Exercise:
    """Apply the flags that say how one game is set."""
    if flags.upright and not notation_of(exercise.game).board:
        raise BadInput("upright", game=quote(exercise.title_line, longest=80))
    return exercise._replace(
        problem=_own_words("--problem", flags.problem),
        own_answer=_own_words("--answer", flags.answer),
        upright=flags.upright,
        has_map=exercise.has_map and not flags.no_map,
    )


def _text_problem(flags: Namespace) -> TextProblem:
    problem = _own_words("--problem", flags.problem)
    answer = _own_words("--answer", flags.answer)
    if not answer:
        raise BadInput("problem_alone")
    return TextProblem(problem, answer)


def _own_words(flag: str, typed: str, most_lines: int = MOST_PROBLEM_LINES) -> str:
    words = as_shown(typed)
    if len(words) > LONGEST_TASK or words.count("\n") >= most_lines:
        raise BadInput("task_too_long", flag=flag, high=LONGEST_TASK, lines=most_lines)
    return words.strip()
