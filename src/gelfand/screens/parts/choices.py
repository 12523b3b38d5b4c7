"""The lesson and the marking screen share these rows."""

from collections.abc import Iterator, Sequence

from gelfand.coach.tasks import Choice
from gelfand.draw.window.layout import Row
from gelfand.draw.window.widgets import Button, Card
from gelfand.game import Rules
from gelfand.notation.choose import tell

ARROWS = {"left": "↖", "up": "↑", "right": "↗"}


def rules_card(game: Rules) -> Row:
    """Return a card with the two rules of marking, and how the marks decide who should start."""
    return Row(112, Card(tell(game, "lesson.rules")), gap=12)


def choice_rows(choices: Sequence[Choice]) -> Iterator[Row]:
    if choices:
        yield Row(56, *map(_button, choices), gap=12)


def _button(choice: Choice) -> Button:
    button = Button(choice.name, choice.action, ARROWS.get(choice.name, ""), key=choice.key)
    button.size = 26 if choice.name in ARROWS else 18
    button.wrong = choice.wrong
    button.takes_double_click = False  # or it would answer the next question too, unseen
    return button
