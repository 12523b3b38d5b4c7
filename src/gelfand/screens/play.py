"""A game, from its first move to its end."""

from collections.abc import Iterator

from gelfand import describe
from gelfand.coach.review import after_loss
from gelfand.game import Game
from gelfand.screens.app import App
from gelfand.screens.table import Phase, Table, sides
from gelfand.view.layout import Row, caption, heading, paragraph
from gelfand.view.movelist import MoveList
from gelfand.view.widgets import Button
from gelfand.words import say


class Play(Table):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game)
        self.moves = MoveList(lambda ply: None)

    def restart(self) -> None:
        self.sit(Game(self.game.board, self.game.seats))

    def swap_sides(self) -> None:
        first, second = self.game.seats
        self.sit(Game(self.game.board, (second, first)))

    def rows(self) -> Iterator[Row]:
        game, finished = self.game, self.phase is Phase.FINISHED
        yield self.player_cards()
        yield heading(self.status())
        if self.remark:
            yield paragraph(str(self.remark), 4, "warning")
        else:
            yield paragraph(self.ending() if finished else say(f"play.how.{game.board.piece}"), 4)
        if finished:
            yield Row(48, Button("again", self.restart, primary=True), gap=12)
        else:
            yield self.move_buttons()
        yield caption(say("play.moves"))
        moves = [str(square) for square in game.path[1:]]
        yield Row(0, self.moves.show(moves, game.ply, sides(game, self.app.theme)))
        first = Button("swap", self.swap_sides) if finished else Button("restart", self.restart)
        yield Row(42, first, Button("menu", self.app.home, key="escape"))

    def ending(self) -> str:
        game = self.game
        why = describe.ending(game)
        if game.person is None or game.winner == game.person or not game.ply:
            return why
        curious = after_loss(game, game.person)
        plain = game.square == game.board.goal and not game.board.misere
        return str(curious) if plain else f"{why} {curious}"
