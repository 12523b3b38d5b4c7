"""The two files for a class: the pupils' pages and the answer key."""

from collections.abc import Iterator, Sequence

from gelfand.coach.sheets import LONGEST_TITLE, Sheet, lacks_its_rule
from gelfand.draw.paper.choose import drawing_of
from gelfand.draw.paper.drawing import font, missing_letters
from gelfand.draw.paper.layout import Style, key_pages, sheet_pages
from gelfand.draw.paper.pdf import as_pdf
from gelfand.match.slices import Sliced, in_background
from gelfand.notation.choose import notation_of
from gelfand.support.catalogue import Phrase, say


def booklets(sheets: Sequence[Sheet], style: Style) -> Sliced[tuple[bytes, bytes]]:
    yield from in_background(lambda: (font(False, False), font(True, False)))
    title = style.title[:LONGEST_TITLE].encode(errors="replace").decode() or say("title.game")
    # The cards near the end of a large game take a while to find, and so do a class's pages.
    pages = yield from in_background(lambda: sheet_pages(sheets, style))
    for_pupils = yield from as_pdf(pages, title)
    pages = yield from in_background(lambda: key_pages(sheets, style))
    key = yield from as_pdf(pages, say("sheet.key.of", title=title))
    return for_pupils, key


def warnings(sheets: Sequence[Sheet], style: Style) -> Iterator[Phrase]:
    """Warn of poor boards, of a rule that is left unsaid, and of letters that the font lacks."""
    if weak := sum(exercise.weak for sheet in sheets for exercise in sheet.games):
        yield Phrase("sheet.weak", count=weak)
    if any(lacks_its_rule(each.game) and not each.problem for each in sheets[0].games):
        yield Phrase("sheet.give_rules")
    own_words = [style.task, style.title[:LONGEST_TITLE]]
    for exercise in sheets[0].games:
        own_words.append(notation_of(exercise.game).own_characters)
        own_words.append(exercise.title[:LONGEST_TITLE])
        own_words.append(drawing_of(exercise.for_the_key, is_solved=True).own_words)
        own_words.append(exercise.answer)
    for each in sheets[0].exercises:
        own_words += each.problem, each.own_answer
    letters = missing_letters(" ".join(own_words))
    if letters:
        yield Phrase("sheet.letters", letters=letters)
