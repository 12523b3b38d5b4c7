"""The layout of problems down the pages of a worksheet, and of its key."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from gelfand.coach.sheets import LONGEST_TITLE, Exercise, Sheet, TextProblem, rules_of, task_of
from gelfand.draw.paper.cards import CardDrawing
from gelfand.draw.paper.drawing import Box, Drawing, Line
from gelfand.draw.paper.moves import draw_rules_with_moves
from gelfand.draw.paper.problem import GAP, PrintedProblem, Setting
from gelfand.notation.choose import notation_of, tell
from gelfand.support.catalogue import say
from gelfand.support.errors import shortened

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MARGIN = 40
FOOT = 12  # the room for the page's number


class Style(NamedTuple):
    paper: str = "a4"
    title: str = ""  # the teacher's own, if any
    task: str = ""


class PagePlan(NamedTuple):
    """A page whose head is drawn, and whose problems are measured but not yet drawn."""

    drawing: Drawing
    problems: Sequence[PrintedProblem]
    room: Box  # under the head
    setting: Setting
    heights: list[float]  # that each row of problems needs

    @property
    def spare(self) -> float:
        """The height that is left over. It is negative if the problems do not fit."""
        return self.room.height - sum(self.heights) - GAP * len(self.heights)


def sheet_pages(sheets: Sequence[Sheet], style: Style) -> Iterator[Drawing]:
    """Lay out every pupil's sheet now, and draw each page when it is asked for."""
    drawn = []
    for sheet in sheets:
        numbered = enumerate(sheet.exercises, 1)
        problems = [_printed(f"{number}.", exercise, style) for number, exercise in numbered]
        name = say("sheet.title", number=sheet.number)
        title = shortened(style.title, LONGEST_TITLE) or name
        pages = _flow(problems, style._replace(title=title), _head_task(problems, style))
        drawn.append(_drawn(pages, name if style.title else ""))  # its name finds it in the key
    return chain(*drawn)


def key_pages(sheets: Sequence[Sheet], style: Style) -> Iterator[Drawing]:
    """Lay out the key. Problems that every pupil has come first, and then each sheet's own."""
    common = [
        all(sheet.exercises[index] == exercise for sheet in sheets)
        for index, exercise in enumerate(sheets[0].exercises)
    ]
    problems = [
        _printed(f"{number}.", exercise, style, is_solved=True)
        for number, exercise in enumerate(sheets[0].exercises, 1)
        if common[number - 1]
    ]
    for sheet in sheets:
        for number, exercise in enumerate(sheet.exercises, 1):
            if not common[number - 1]:
                label = say("sheet.of", sheet=sheet.number, number=number)
                problems.append(_printed(label, exercise, style, is_solved=True))
    title = shortened(style.title, LONGEST_TITLE)
    title = say("sheet.key.of", title=title) if title else say("sheet.key")
    return _drawn(_flow(problems, style._replace(title=title)))


def _printed(
    label: str, exercise: Exercise | TextProblem, style: Style, is_solved: bool = False
) -> PrintedProblem:
    """Prepare a problem. If its cards overflow a page, its start may be shown in their place."""
    if isinstance(exercise, TextProblem):
        return PrintedProblem(label, exercise, is_solved)
    exercise = exercise.for_the_key if is_solved else exercise
    problem = PrintedProblem(label, exercise, is_solved, task_of(exercise, style.task))
    notation = notation_of(exercise.game)
    is_a_scripts = notation.has_cells or not notation.has_figure
    start_says_more = is_a_scripts or (is_solved and notation.idea(exercise.game.start))
    if isinstance(problem.drawing, CardDrawing) and start_says_more:
        page = _page([problem], style, problem.task, shares_rules=not exercise.problem)
        if not problem.shows_all(page.room.below(page.room.top + GAP), page.setting):
            exercise = exercise._replace(has_map=False)
            problem = PrintedProblem(label, exercise, is_solved, task_of(exercise, style.task))
    return problem


def _head_task(problems: Sequence[PrintedProblem], style: Style) -> str:
    """Return the task for the head of every page, or "" if each problem has to state its own."""
    task, *others = {problem.task for problem in problems}
    return task if not others and (style.task or _is_one_game(problems)) else ""


def _games(problems: Sequence[PrintedProblem]) -> list[Exercise]:
    return [each.exercise for each in problems if isinstance(each.exercise, Exercise)]


def _is_one_game(problems: Sequence[PrintedProblem]) -> bool:
    games = _games(problems)
    return len(games) == len(problems) and len({game.rules for game in games}) == 1


def _flow(problems: Sequence[PrintedProblem], style: Style, task: str = "") -> list[PagePlan]:
    """Fill one page after another. A problem that is too large for any has one to itself."""
    is_one_problem = len(problems) == 1 and problems[0].exercise.problem
    shares_rules = _is_one_game(problems) and not is_one_problem
    page_of = partial(_page, style=style, task=task, shares_rules=shares_rules)
    pages = [page_of(problems[:1])]
    for problem in problems[1:]:
        fuller = page_of([*pages[-1].problems, problem])
        if fuller.spare >= 0:
            pages[-1] = fuller
        else:
            pages.append(page_of([problem]))
    # The last page takes problems from the one before, so that it is not left nearly empty.
    while len(pages) > 1 and len(pages[-2].problems) > 1:
        *staying, moving = pages[-2].problems
        before = page_of(staying)
        last = page_of([moving, *pages[-1].problems])
        if min(before.spare, last.spare) < 0 or before.spare >= pages[-1].spare:
            break
        pages[-2:] = before, last
    return pages


def _page(
    problems: Sequence[PrintedProblem], style: Style, task: str, shares_rules: bool
) -> PagePlan:
    """Measure a page of those problems. What the whole sheet shares goes at its head."""
    width, height = PAPERS[style.paper]
    drawing = Drawing((width, height))
    room = Box(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN - FOOT)
    is_key = problems[0].is_solved
    exercises = _games(problems)
    y = _title(drawing, style.title, room, asks_name=not is_key)
    if shares_rules and is_key:
        y = drawing.paragraph(rules_of(exercises), room.below(y + 2).at_most(170), 9)
    elif shares_rules:
        y = _rules(drawing, exercises, room.below(y + 6))
    if is_key:
        y = drawing.paragraph(_legend(exercises), room.below(y + 2), 9)
    else:
        size = 12 if shares_rules else 10
        y = drawing.paragraph(task, room.below(y + 4).at_most(100), size, bold=True)

    room = room.below(y)
    for setting in _settings(len(problems), shares_rules, is_key, has_task=not (is_key or task)):
        cell_width = room.grid(setting.columns, 1, GAP)[0].width
        needs = [problem.height(cell_width, setting) for problem in problems]
        firsts = range(0, len(needs), setting.columns)
        heights = [max(needs[first : first + setting.columns]) for first in firsts]
        page = PagePlan(drawing, problems, room, setting, heights)
        if page.spare >= 0:
            break
    return page


def _settings(count: int, shares_rules: bool, is_key: bool, has_task: bool) -> list[Setting]:
    """List the ways to set that many problems, the best first."""
    if not shares_rules:
        return [Setting(1, size, has_rules=True, has_task=has_task) for size in (11, 10, 9)]
    settings = [Setting(1, 11)]
    if count > 2:
        settings.insert(0, Setting(2, 9))
    if count > 4 and is_key:
        settings.insert(0, Setting(3, 8))
    return settings


def _title(drawing: Drawing, title: str, room: Box, asks_name: bool) -> float:
    if asks_name:
        drawing.label(say("sheet.name"), (room.right - 150, room.top + 13), 11, align="right")
        drawing.add(Line([(room.right - 145, room.top + 19), (room.right, room.top + 19)]))
        room = room._replace(width=room.width - 215)
    return drawing.paragraph(title, room.at_most(60), 18, bold=True)


def _rules(drawing: Drawing, exercises: Sequence[Exercise], room: Box) -> float:
    notation = notation_of(exercises[0].game)
    steps = () if exercises[0].problem else notation.pictured_steps
    upright = exercises[0].upright
    size = 13 if len(exercises) == 1 else 11
    return draw_rules_with_moves(
        drawing, rules_of(exercises), steps, notation.picture, room, size, upright
    )


def _legend(exercises: Sequence[Exercise]) -> str:
    legends = {tell(exercise.game, "sheet.answers") for exercise in exercises if exercise.has_map}
    if not legends:
        return ""
    legend = say("page.answers.mixed") if len(legends) > 1 else legends.pop()
    return f"{legend} {say('sheet.thick')}"


def _drawn(pages: Sequence[PagePlan], name: str = "") -> Iterator[Drawing]:
    """Draw the problems and number the pages. The rows of a page share what it has to spare."""
    for number, page in enumerate(pages, 1):
        drawing, problems, room, setting, heights = page
        waiting = iter(problems)
        top = room.top + GAP
        for needed in heights:
            height = needed + page.spare / len(heights) if page.spare >= 0 else room.bottom - top
            cells = Box(room.left, top, room.width, height).grid(setting.columns, 1, GAP)
            for cell, problem in zip(cells, waiting, strict=False):
                problem.draw(drawing, cell, setting)
            top += height + GAP
        foot = say("page.number", number=number, total=len(pages))
        at = room.right, room.bottom + FOOT - 3
        drawing.label(f"{name} · {foot}" if name else foot, at, 8, align="right")
        yield drawing
