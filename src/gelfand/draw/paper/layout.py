"""The layout of problems down the pages of a worksheet, and of its key."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from gelfand.coach.sheets import LONGEST_TITLE, Exercise, Sheet, rules_of, task_of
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
        problems = [PrintedProblem(f"{number}.", exercise) for number, exercise in numbered]
        name = say("sheet.title", number=sheet.number)
        title = shortened(style.title, LONGEST_TITLE) or name
        pages = _flow(problems, style._replace(title=title))
        drawn.append(_drawn(pages, name if style.title else ""))  # its name finds it in the key
    return chain(*drawn)


def key_pages(sheets: Sequence[Sheet], style: Style) -> Iterator[Drawing]:
    """Lay out the key. Problems that every pupil has come first, and then each sheet's own."""
    common = [
        all(sheet.exercises[index] == exercise for sheet in sheets)
        for index, exercise in enumerate(sheets[0].exercises)
    ]
    problems = [
        PrintedProblem(f"{number}.", exercise.for_the_key, is_solved=True)
        for number, exercise in enumerate(sheets[0].exercises, 1)
        if common[number - 1]
    ]
    for sheet in sheets:
        for number, exercise in enumerate(sheet.exercises, 1):
            if not common[number - 1]:
                label = say("sheet.of", sheet=sheet.number, number=number)
                problems.append(PrintedProblem(label, exercise.for_the_key, is_solved=True))
    title = shortened(style.title, LONGEST_TITLE)
    title = say("sheet.key.of", title=title) if title else say("sheet.key")
    return _drawn(_flow(problems, style._replace(title=title)))


def _flow(problems: Sequence[PrintedProblem], style: Style) -> list[PagePlan]:
    """Fill one page after another. A problem that is too large for any has one to itself."""
    pages = [_page(problems[:1], style)]
    for problem in problems[1:]:
        fuller = _page([*pages[-1].problems, problem], style)
        if fuller.spare >= 0:
            pages[-1] = fuller
        else:
            pages.append(_page([problem], style))
    # The last page takes problems from the one before, so that it is not left nearly empty.
    while len(pages) > 1 and len(pages[-2].problems) > 1:
        *staying, moving = pages[-2].problems
        before = _page(staying, style)
        last = _page([moving, *pages[-1].problems], style)
        if min(before.spare, last.spare) < 0 or before.spare >= pages[-1].spare:
            break
        pages[-2:] = before, last
    return pages


def _page(problems: Sequence[PrintedProblem], style: Style) -> PagePlan:
    """Measure a page of those problems. A rule goes at its head only if all are played by it."""
    width, height = PAPERS[style.paper]
    drawing = Drawing((width, height))
    room = Box(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN - FOOT)
    is_key = problems[0].is_solved
    exercises = [problem.exercise for problem in problems]
    is_one_game = len({problem.game_played for problem in problems}) == 1
    shares_rules = is_one_game and (len(problems) > 1 or not exercises[0].problem)

    y = _title(drawing, style.title, room, asks_name=not is_key)
    if shares_rules and is_key:
        y = drawing.paragraph(rules_of(exercises), room.below(y + 2).at_most(170), 9)
    elif shares_rules:
        y = _rules(drawing, exercises, room.below(y + 6))
    if is_key:
        y = drawing.paragraph(_legend(exercises), room.below(y + 2), 9)
    else:
        task = _task(problems, style.task)
        size = 12 if shares_rules else 10
        y = drawing.paragraph(task, room.below(y + 4).at_most(100), size, bold=True)

    room = room.below(y)
    for setting in _settings(len(problems), shares_rules, is_key):
        cell_width = room.grid(setting.columns, 1, GAP)[0].width
        needs = [problem.height(cell_width, setting) for problem in problems]
        firsts = range(0, len(needs), setting.columns)
        heights = [max(needs[first : first + setting.columns]) for first in firsts]
        page = PagePlan(drawing, problems, room, setting, heights)
        if page.spare >= 0:
            break
    return page


def _settings(count: int, shares_rules: bool, is_key: bool) -> list[Setting]:
    """List the ways to set that many problems, the best first."""
    if not shares_rules:
        return [Setting(1, size, has_rules=True) for size in (11, 10, 9)]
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
    size = 13 if len(exercises) == 1 else 11
    return draw_rules_with_moves(drawing, rules_of(exercises), steps, notation.picture, room, size)


def _legend(exercises: Sequence[Exercise]) -> str:
    legend, *others = {tell(exercise.game, "sheet.answers") for exercise in exercises}
    return say("page.answers.mixed") if others else legend


def _task(problems: Sequence[PrintedProblem], own_task: str) -> str:
    """Return the task. One that is not for the whole page names the problems that it is for."""
    lines = []
    ours = [problem for problem in problems if not problem.exercise.problem]
    with_map = [problem for problem in ours if problem.exercise.has_map]
    without = [problem for problem in ours if not problem.exercise.has_map]
    for group in filter(None, [ours] if own_task else [with_map, without]):
        task = task_of([problem.exercise for problem in group], own_task)
        if len(group) < len(problems):
            numbers = ", ".join(problem.label.removesuffix(".") for problem in group)
            task = say("page.task_for", count=len(group), numbers=numbers, task=task)
        lines.append(task)
    return "\n".join(lines)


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
