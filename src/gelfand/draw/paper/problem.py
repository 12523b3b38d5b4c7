"""A printed problem has its words, its picture, and either lines to write on or its answer."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from gelfand.coach.sheets import Exercise, TextProblem, rules_of
from gelfand.draw.paper.choose import drawing_of
from gelfand.draw.paper.drawing import GREY, Box, Drawing, Line, height_of, width_of
from gelfand.notation.choose import tell
from gelfand.support.catalogue import say

GAP = 10
PADDING = 4
WRITING_LINE = 19  # the height of a line to write on
SHORTEST_BLANK = 40  # after a question
TALLEST_PARAGRAPH = 300  # a longer one is set in smaller type
NARROWEST_WORDS = 190  # beside a picture
PICTURE_SHARES = 0.23, 0.35, 0.5, 0.62  # of the width, for a picture beside the words


class Setting(NamedTuple):
    """A setting says how the problems of a page are typeset."""

    columns: int
    size: float  # of the type
    has_rules: bool = False  # whether each states its own
    has_task: bool = False


class Paragraph(NamedTuple):
    words: str
    size: float
    bold: bool = False


class Arrangement(NamedTuple):
    """The picture stands either beside the words and the lines, or between them."""

    is_beside: bool
    words_width: float
    picture_width: float
    words_height: float
    lines_height: float
    height: float  # that all of it needs


class PrintedProblem:
    def __init__(
        self, label: str, exercise: Exercise | TextProblem, is_solved: bool = False, task: str = ""
    ) -> None:
        """Prepare a problem for a pupil's sheet with that task, or else solved, for the key."""
        self.label = label
        self.exercise = exercise
        self.is_solved = is_solved
        self.task = task
        self._heading = label
        self._code = self._why = ""
        self._answer = exercise.own_answer
        self.drawing = drawing_of(exercise, is_solved)
        if isinstance(exercise, Exercise):
            self._heading = f"{label} {exercise.heading}".strip()
            self._code = exercise.code_line
            self._why = exercise.why
            self._answer = f"{exercise.own_answer}\n{exercise.answer}".strip()

    @cached_property
    def _rules(self) -> str:
        exercise = self.exercise
        return rules_of([exercise]) if isinstance(exercise, Exercise) else exercise.problem

    def shows_all(self, cell: Box, setting: Setting) -> bool:
        """Say whether the whole picture can be read, if it has the cell's whole width."""
        *_, widest = self._arrangements(cell.width, setting)
        return self.drawing.fits(_picture_box(widest, cell))

    def height(self, width: float, setting: Setting) -> float:
        """Return the least height that the problem needs, or infinity if no page could hold it."""
        return min(each.height for each in self._arrangements(width, setting))

    def draw(self, page: Drawing, cell: Box, setting: Setting) -> None:
        """Fill the cell, with as large a picture as it has room for."""
        arrangements = list(self._arrangements(cell.width, setting))
        fitting = [each for each in arrangements if each.height <= cell.height + 0.01]
        best = max(fitting or arrangements[-1:], key=lambda each: self._score(each, cell))
        page.add(Line([cell.at(0, 0), cell.at(1, 0)]))
        column = cell._replace(width=best.words_width, height=TALLEST_PARAGRAPH)
        y = cell.top + PADDING
        for words, size, bold in self._paragraphs(setting):
            y = page.paragraph(words, column._replace(top=y), size, bold)
        bottom = self.drawing.draw(page, _picture_box(best, cell))
        if not self.is_solved:
            rest = cell.below(y if best.is_beside else bottom)._replace(width=column.width)
            self._draw_lines(page, rest, setting.size)

    def _paragraphs(self, setting: Setting) -> list[Paragraph]:
        size = setting.size
        return [
            Paragraph(self._heading, size if setting.columns > 2 else size + 1, bold=True),
            Paragraph(self._code, 8),
            Paragraph(self._rules if setting.has_rules else "", size),
            Paragraph(self.drawing.legend, size),
            Paragraph(self.task if setting.has_task else "", size, bold=True),
            Paragraph(self._answer if self.is_solved else "", size, setting.has_rules),
            Paragraph(self._why if self.is_solved else "", min(size, 10)),
        ]

    def _arrangements(self, width: float, setting: Setting) -> Iterator[Arrangement]:
        """Yield the ways to arrange the problem. In the last, the picture has the whole width."""
        paragraphs = self._paragraphs(setting)
        for share in *PICTURE_SHARES, 1:
            is_beside = share < 1
            picture_width = share * width
            words_width = width - picture_width - GAP if is_beside else width
            if is_beside and words_width < NARROWEST_WORDS:
                continue
            column = Box(0, 0, words_width, TALLEST_PARAGRAPH)
            heights = [height_of(text, column, size, bold) for text, size, bold in paragraphs]
            words = PADDING + sum(heights)
            lines = self._line_count(words_width, setting.size) * WRITING_LINE
            picture = PADDING + self.drawing.height(picture_width)
            height = max(words + lines, picture) if is_beside else words + picture + lines
            yield Arrangement(is_beside, words_width, picture_width, words, lines, height)

    def _score(self, arrangement: Arrangement, cell: Box) -> tuple[float, float]:
        """Return a score that prefers a larger picture, and after that longer lines."""
        return self.drawing.size_in(_picture_box(arrangement, cell)), arrangement.words_width

    def _questions(self, width: float, size: float) -> list[list[str]]:
        """Return the questions on each line. A teacher's own problem asks its own."""
        if isinstance(self.exercise, TextProblem) or self.exercise.problem:
            return []
        who = tell(self.exercise.game, "sheet.who")
        move, why = say("sheet.move"), say("sheet.why")
        if width_of(who + move, min(size, 10)) + 2 * SHORTEST_BLANK <= width:
            return [[who, move], [why]]
        return [[who], [move], [why]]

    def _line_count(self, width: float, size: float) -> int:
        if self.is_solved:
            return 0
        working = 0 if self.drawing.is_a_map else 1  # with no map, the working needs a line
        return (len(self._questions(width, size)) or 3) + working

    def _draw_lines(self, page: Drawing, box: Box, size: float) -> None:
        """Ask the questions, and rule all the room that is left for the last answer."""
        questions = self._questions(box.width, size)
        size = min(size, 10)
        for line in range(1, int(box.height / WRITING_LINE + 0.01) + 1):
            y = box.top + line * WRITING_LINE
            asked = questions.pop(0) if questions else [""]
            blank = (box.width - width_of("".join(asked), size)) / len(asked)
            left = box.left
            for question in asked:
                if question:
                    page.label(question, (left, y - 5), size, align="left")
                left += width_of(question, size)
                page.add(Line([(left + 3, y), (left + blank - 3, y)], 0.4, GREY))
                left += blank


def _picture_box(arrangement: Arrangement, cell: Box) -> Box:
    if arrangement.is_beside:
        return cell.right_of(cell.right - arrangement.picture_width).below(cell.top + PADDING)
    lines = arrangement.lines_height
    if lines:  # they get a part of any room that is to spare
        lines += max(0, cell.height - arrangement.height) / 8
    box = cell.below(cell.top + arrangement.words_height + PADDING)
    return box._replace(height=box.height - lines)
