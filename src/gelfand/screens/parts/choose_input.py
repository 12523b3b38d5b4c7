"""The one place where a way of entering moves is chosen.

Each kind of `MoveInput` says in `instructions` and `shortcuts` how a move is entered, answers
`on_key`, and makes the `move_row`. A move that is chosen but not yet played is its `aim`.
"""

from gelfand.match.session import Session
from gelfand.notation.choose import notation_of
from gelfand.screens.parts.amount_input import AmountInput
from gelfand.screens.parts.app import App
from gelfand.screens.parts.arrow_input import ArrowInput
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.cell_input import CellInput
from gelfand.screens.parts.move_input import MoveInput
from gelfand.screens.parts.step_input import StepInput

INPUTS: dict[str, type[MoveInput]] = {
    "arrows": ArrowInput,
    "amounts": AmountInput,
    "steps": StepInput,
    "cells": CellInput,
}


def move_input_for(app: App, screen: Screen, session: Session) -> MoveInput:
    kind = INPUTS[notation_of(session.match.game).keys]
    return kind(app, screen, session)
