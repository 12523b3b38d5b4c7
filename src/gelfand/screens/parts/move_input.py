"""The one place where a way of picking moves is chosen.

Each kind of table says in `instructions` and `shortcuts` how a move is picked, answers `on_key`,
and makes the `move_buttons`. It keeps the move that is being made ready in `aim`.
"""

from gelfand.match.session import Session
from gelfand.screens.parts.app import App
from gelfand.screens.parts.arrows import ArrowTable
from gelfand.screens.parts.base import Screen
from gelfand.screens.parts.stepping import SteppingTable
from gelfand.screens.parts.table import Table
from gelfand.screens.parts.taking import TakingTable
from gelfand.words.choose import notation_of

TABLES: dict[str, type[Table]] = {
    "arrows": ArrowTable,
    "amounts": TakingTable,
    "steps": SteppingTable,
}


def table_for(app: App, screen: Screen, session: Session) -> Table:
    kind = TABLES[notation_of(session.match.game).keys]
    return kind(app, screen, session)
