"""Where everything goes on a worksheet's page, and on a page of the key."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import inf
from typing import NamedTuple

from gelfand.coach.sheets import LONGEST_TITLE, Exercise, Page, Sheet, is_one_game, rules_of
from gelfand.paper.choose import figure_of
from gelfand.paper.drawing import GREY, Box, Drawing, Line, width_of
from gelfand.paper.map_drawing import MapDrawing
from gelfand.paper.moves import draw_moves, draw_moves_on_a_line, suits_a_line
from gelfand.text.catalogue import say
from gelfand.text.errors import shortened
from gelfand.words.choose import notation_of, tell

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MARGIN, GAP = 40, 14
WRITING_LINE = 22  # the height of a line to write on
WORDS_BESIDE = 190  # the width of the words that stand beside a board

MOST_ON_A_PAGE = 4
MOST_GAMES_ON_A_PAGE = 3  # each with rules of its own
# The largest that is small enough for that.
SMALL_MAP = Box(0, 0, 310, 170)
SHORT_RULES = 450  # characters

# The columns and rows of a key's answers, each with the tallest map that may shrink to a cell.
KEY_GRIDS = (3, 4, 310), (2, 2, 810), (1, 1, inf)


class Style(NamedTuple):
    paper: str = "a4"
    title: str = ""  # the teacher's own, if any
    task: str = ""


def sheet_pages(sheets: Sequence[Sheet], style: Style) -> Iterator[Drawing]:
    for sheet in sheets:
        for _, page in _pages(sheet, style):
            yield page


def key_pages(sheets: Sequence[Sheet], style: Style) -> Iterator[Drawing]:
    """Copies of the same boards have one answer each. Several games lie as on the sheets."""
    if all(sheet.exercises == sheets[0].exercises for sheet in sheets):
        sheets = sheets[:1]
    if is_one_game(sheets[0].exercises):
        return _many_answers_to_a_page(sheets, style)
    contents = (content for sheet in sheets for content, _ in _pages(sheet, style))
    return (_page(content, style, key=True) for content in contents)


def _figure(exercise: Exercise, key: bool = False) -> MapDrawing:
    return figure_of(exercise.game, exercise.safe if key else ())


def _pages(sheet: Sheet, style: Style) -> Iterator[tuple[Page, Drawing]]:
    """Share out a pupil's exercises. A map is cut short only if it has a page to itself."""
    done = 0
    while done < len(sheet.exercises):
        waiting = sheet.exercises[done : done + MOST_ON_A_PAGE]
        for count in range(_most_on_one_page(waiting), 0, -1):
            content = Page(sheet.number, done + 1, waiting[:count])
            page = _page(content, style, key=False)
            if page.is_whole:
                break
        yield content, page
        done += count


def _most_on_one_page(waiting: Sequence[Exercise]) -> int:
    """Count those of one game, or the small ones, whichever are more."""
    alike = takewhile(lambda each: each.rules == waiting[0].rules, waiting)
    small = takewhile(_is_small, waiting[:MOST_GAMES_ON_A_PAGE])
    return max(len(list(alike)), len(list(small)))


def _is_small(exercise: Exercise) -> bool:
    is_low = _figure(exercise).height(SMALL_MAP.width) <= SMALL_MAP.height
    return is_low and len(rules_of([exercise])) <= SHORT_RULES


def _many_answers_to_a_page(sheets: Sequence[Sheet], style: Style) -> Iterator[Drawing]:
    if len(sheets) == 1:
        answers = [(f"{number}.", each) for number, each in enumerate(sheets[0].exercises, 1)]
    else:
        answers = [
            (say("sheet.of", sheet=sheet.number, number=number), each)
            for sheet in sheets
            for number, each in enumerate(sheet.exercises, 1)
        ]
    legend = _legend(sheets[0].exercises)
    grids = _key_grids([exercise for _, exercise in answers])
    while answers:
        for columns, rows in grids:
            page = _key_page(answers, legend, style, columns, rows)
            if page.is_whole:
                break
        yield page
        del answers[: columns * rows]


def _key_grids(exercises: Sequence[Exercise]) -> list[tuple[int, int]]:
    """List the ways to lay out the answers, from the most on a page to the fewest."""
    tallest = max(_figure(exercise).height(inf) for exercise in exercises)
    grids = [(columns, rows) for columns, rows, limit in KEY_GRIDS if tallest <= limit]
    while len(grids) > 1 and len(exercises) <= grids[1][0] * grids[1][1]:
        del grids[0]  # they are all on one page without it
    return grids


def _key_page(
    answers: Sequence[tuple[str, Exercise]], legend: str, style: Style, columns: int, rows: int
) -> Drawing:
    page, room = _blank(style)
    title = shortened(style.title, LONGEST_TITLE)
    title = say("sheet.key.of", title=title) if title else say("sheet.key")
    y = page.paragraph(title, room._replace(height=50), 18, bold=True)
    y = page.paragraph(legend, room.below(y), 10)
    cells = room.below(y + GAP).grid(columns, rows, GAP)
    for cell, (label, exercise) in zip(cells, answers, strict=False):
        _answer(page, label, exercise, cell, size=8 if columns > 2 else 11)
    return page


def _legend(exercises: Sequence[Exercise]) -> str:
    return "\n".join(dict.fromkeys(tell(each.game, "sheet.answers") for each in exercises))


def _blank(style: Style) -> tuple[Drawing, Box]:
    width, height = PAPERS[style.paper]
    return Drawing((width, height)), Box(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)


def _page(content: Page, style: Style, key: bool) -> Drawing:
    page, room = _blank(style)
    number = say("sheet.title", number=content.sheet)
    title = shortened(style.title, LONGEST_TITLE) or number
    if key:
        title = say("sheet.key.of", title=title)
    else:
        page.label(say("sheet.name"), (room.right - 150, room.top + 13), 11, align="right")
        page.add(Line([(room.right - 145, room.top + 19), (room.right, room.top + 19)]))
    y = page.paragraph(title, Box(room.left, room.top, room.width - 215, 60), 18, bold=True)
    if style.title:  # the number finds the answer in the key
        page.label(number, (room.right, room.bottom + 14), 9, align="right")
    exercises = content.exercises
    count = len(exercises)
    if share_rules := is_one_game(exercises):
        y = _rules(page, exercises, room.below(y + 6), size=13 if count == 1 else 11)
    task = _legend(exercises) if key else style.task or content.usual_task
    y = page.paragraph(task, Box(room.left, y + 6, room.width, 100), 10 if key else 12, not key)
    columns, rows = (2, 2) if share_rules and count > 2 else (1, count)
    cells = room.below(y + GAP).grid(columns, rows, GAP)
    for index, (exercise, cell) in enumerate(zip(exercises, cells, strict=False)):
        label = f"{content.first + index}."
        page.add(Line([(cell.left, cell.top), (cell.right, cell.top)]))
        cell = cell.below(cell.top + 4)
        if not share_rules:
            rest = _beside(page, label, exercise, cell, key, rules_of([exercise]))
        elif count == 2 and _figure(exercise).is_upright:
            rest = _beside(page, label, exercise, cell, key)
        else:
            rest = _above(page, label, exercise, cell, key, count)
        if key:
            page.paragraph(exercise.answer, rest.below(rest.top + 4), 11, bold=True)
        else:
            _questions(page, rest)
    return page


def _rules(page: Drawing, exercises: Sequence[Exercise], room: Box, size: float) -> float:
    """Write the rules with the picture of the moves, and return where they end."""
    notation = notation_of(exercises[0].game)
    steps = notation.pictured_steps
    picture = notation.picture
    on_a_line = suits_a_line(steps)
    beside = None
    if steps and not on_a_line:
        beside = draw_moves(page, steps, picture, room._replace(height=110 if size > 11 else 80))
    width = beside.left - GAP - room.left if beside else room.width
    y = page.paragraph(rules_of(exercises), Box(room.left, room.top, width, 170), size)
    if on_a_line:
        return draw_moves_on_a_line(page, steps, picture, room.below(y + 6))
    return max(y, beside.bottom) if beside else y


def _heading(page: Drawing, label: str, exercise: Exercise, box: Box, size: float) -> float:
    y = page.paragraph(
        f"{label} {exercise.title_line}", box._replace(height=size * 4.2), size, True
    )
    return page.paragraph(exercise.code_line, box.below(y)._replace(height=size * 3), min(size, 9))


def _beside(
    page: Drawing, label: str, exercise: Exercise, cell: Box, key: bool, rules: str = ""
) -> Box:
    """Put the words beside the board, and return the room that is left for writing."""
    figure = _figure(exercise, key)
    upright = figure.is_upright
    words = cell._replace(width=cell.width / 2 if rules and upright else WORDS_BESIDE)
    above_the_questions = cell._replace(height=cell.height - 3 * WRITING_LINE)
    y = _heading(page, label, exercise, words, 12) + 4
    y = page.paragraph(rules, above_the_questions.below(y)._replace(width=words.width), 10)
    picture = (cell if upright else above_the_questions).right_of(words.right + GAP)
    bottom = figure.draw(page, picture.below(picture.top + 4))
    return words.below(y) if upright else cell.below(max(y, bottom))


def _above(page: Drawing, label: str, exercise: Exercise, cell: Box, key: bool, count: int) -> Box:
    """Put the heading above the board, and return the room that is left for writing."""
    top = _heading(page, label, exercise, cell, 12 if count < 3 else 10) + 4
    lines = 6 if count == 1 else 4
    picture = cell._replace(top=top, height=cell.bottom - top - lines * WRITING_LINE)
    return cell.below(_figure(exercise, key).draw(page, picture))


def _questions(page: Drawing, box: Box) -> None:
    """The three questions, with all the room that is left for the last."""
    questions = [say("sheet.who"), say("sheet.move"), say("sheet.why")]
    narrow = box.width <= WORDS_BESIDE  # then an answer goes under its question
    y = box.top + WRITING_LINE
    while y <= box.bottom + 0.01:
        left = box.left
        if questions:
            question = questions.pop(0)
            page.label(question, (left, y - 5), 10, align="left")
            if narrow:
                y += WRITING_LINE
            else:
                left += width_of(question, 10) + 4
        page.add(Line([(left, y), (box.right, y)], 0.4, GREY))
        y += WRITING_LINE


def _answer(page: Drawing, label: str, exercise: Exercise, cell: Box, size: float) -> None:
    page.add(Line([(cell.left, cell.top), (cell.right, cell.top)]))
    y = _heading(page, label, exercise, cell.below(cell.top + 2), size)
    y = page.paragraph(exercise.answer, cell.below(y)._replace(height=size * 4.2), size)
    _figure(exercise, key=True).draw(page, cell.below(y + 4))
