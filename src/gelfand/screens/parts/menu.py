"""The start screen and a game's page share these controls."""

from collections.abc import Callable, Sequence

from gelfand.screens.parts.app import App
from gelfand.text.catalogue import Phrase, next_language, say
from gelfand.view.widgets import Link, Stepper


def seat_stepper(
    name: str, chosen: str, among: Sequence[str], choose: Callable[[str], None]
) -> Stepper:
    """Make a stepper that cycles through the players who may take a seat."""

    def change(steps: int) -> None:
        choose(among[(among.index(chosen) + steps) % len(among)])

    return Stepper(name, say(f"seat.{chosen}"), change)


def language_link(app: App) -> Link:
    codes = sorted({next_language(0), next_language()})  # this language and the next
    names = " · ".join(Phrase("language.name").text(code) for code in codes)
    return Link("language", lambda: app.set_language(next_language()), names)
