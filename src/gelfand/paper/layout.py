"""Where everything goes on a worksheet's page, and on a page of the key."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gelfand.coach.sheets import LONGEST_TITLE, Exercise, Page, Sheet, pages
from gelfand.game.scene import Scene
from gelfand.paper.diagrams import (
    draw_board,
    draw_moves,
    draw_moves_on_a_line,
    is_upright,
    squares_across,
    suits_a_line,
)
from gelfand.paper.drawing import GREY, Box, Drawing, Line, width_of
from gelfand.text.catalogue import say
from gelfand.text.errors import shortened
from gelfand.words.telling import tell

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MARGIN, GAP = 40, 14
WRITING_LINE = 22  # the height of a line to write on
WORDS_BESIDE = 190  # the width of the words that stand beside a board


class Style(NamedTuple):
    paper: str = "a4"
    title: str = ""  # the teacher's own, if any
    task: str = ""


def sheet_pages(sheets: Sequence[Sheet], style: Style) -> Iterator[Drawing]:
    for sheet in sheets:
        for page in pages(sheet):
            yield _sheet_page(page, style)


def key_pages(sheets: Sequence[Sheet], style: Style) -> Iterator[Drawing]:
    """Many answers to a page. Copies of the same boards have one answer each."""
    if all(sheet.exercises == sheets[0].exercises for sheet in sheets):
        answers = [(f"{number}.", each) for number, each in enumerate(sheets[0].exercises, 1)]
    else:
        answers = [
            (say("sheet.of", sheet=sheet.number, number=number), each)
            for sheet in sheets
            for number, each in enumerate(sheet.exercises, 1)
        ]
    columns, rows = _key_grid([exercise.scene(key=True) for _, exercise in answers])
    for first in range(0, len(answers), columns * rows):
        page, room = _blank(style)
        title = shortened(style.title, LONGEST_TITLE)
        y = page.paragraph(
            say("sheet.key.of", title=title) if title else say("sheet.key"),
            room._replace(height=50),
            18,
            True,
        )
        legends = dict.fromkeys(tell(exercise.board, "sheet.answers") for _, exercise in answers)
        y = page.paragraph("\n".join(legends), room.below(y), 10)
        cells = room.below(y + GAP).grid(columns, rows, GAP)
        for cell, (label, exercise) in zip(cells, answers[first:], strict=False):
            _answer(page, label, exercise, cell, size=8 if columns > 2 else 11)
        yield page


def _key_grid(scenes: Sequence[Scene]) -> tuple[int, int]:
    """As many to a page as can still be read."""
    span = max(map(squares_across, scenes))
    if len(scenes) == 1 or span > 80:
        return 1, 1
    if len(scenes) <= 4 or span > 30:
        return 2, 2
    return 3, 4


def _blank(style: Style) -> tuple[Drawing, Box]:
    width, height = PAPERS[style.paper]
    return Drawing((width, height)), Box(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)


def _sheet_page(content: Page, style: Style) -> Drawing:
    page, room = _blank(style)
    number = say("sheet.title", number=content.sheet)
    title = shortened(style.title, LONGEST_TITLE) or number
    y = page.paragraph(title, Box(room.left, room.top, room.width - 215, 60), 18, bold=True)
    page.label(say("sheet.name"), (room.right - 150, room.top + 13), 11, align="right")
    page.add(Line([(room.right - 145, room.top + 19), (room.right, room.top + 19)]))
    if style.title:  # the number finds the answer in the key
        page.label(number, (room.right, room.bottom + 14), 9, align="right")
    count = len(content.exercises)
    y = _rules(page, content, room.below(y + 6), size=13 if count == 1 else 11)
    y = page.paragraph(
        style.task or content.usual_task, Box(room.left, y + 6, room.width, 100), 12, True
    )
    columns, rows = {1: (1, 1), 2: (1, 2)}.get(count, (2, 2))
    cells = room.below(y + GAP).grid(columns, rows, GAP)
    for index, exercise in enumerate(content.exercises):
        _exercise(page, f"{content.first + index}.", exercise, cells[index], count)
    return page


def _rules(page: Drawing, content: Page, room: Box, size: float) -> float:
    """Write the rules with the picture of the moves, and return where they end."""
    steps = content.steps
    picture = content.exercises[0].scene(key=False).telling.picture
    on_a_line = suits_a_line(steps)
    beside = None
    if steps and not on_a_line:
        beside = draw_moves(page, steps, picture, room._replace(height=110 if size > 11 else 80))
    width = beside.left - GAP - room.left if beside else room.width
    y = page.paragraph(content.rules, Box(room.left, room.top, width, 170), size)
    if on_a_line:
        return draw_moves_on_a_line(page, steps, picture, room.below(y + 6))
    return max(y, beside.bottom) if beside else y


def _heading(page: Drawing, label: str, exercise: Exercise, box: Box, size: float) -> float:
    y = page.paragraph(
        f"{label} {exercise.title_line}", box._replace(height=size * 4.2), size, True
    )
    return page.paragraph(exercise.code_line, box.below(y)._replace(height=size * 3), min(size, 9))


def _exercise(page: Drawing, label: str, exercise: Exercise, cell: Box, on_the_page: int) -> None:
    page.add(Line([(cell.left, cell.top), (cell.right, cell.top)]))
    cell = cell.below(cell.top + 4)
    scene = exercise.scene(key=False)
    if on_the_page == 2 and is_upright(scene):
        words = cell._replace(width=WORDS_BESIDE)
        _questions(page, words.below(_heading(page, label, exercise, words, 12) + 6))
        draw_board(
            page,
            scene,
            Box(words.right + GAP, cell.top, cell.right - words.right - GAP, cell.height),
        )
        return
    top = _heading(page, label, exercise, cell, 12 if on_the_page < 3 else 10) + 4
    lines = 6 if on_the_page == 1 else 4
    bottom = draw_board(
        page, scene, cell._replace(top=top, height=cell.bottom - top - lines * WRITING_LINE)
    )
    _questions(page, cell.below(bottom))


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
    draw_board(page, exercise.scene(key=True), cell.below(y + 4))
