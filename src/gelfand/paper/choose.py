"""The one place where a map's drawing is chosen."""

from collections.abc import Collection

from gelfand.game import Position, Rules
from gelfand.maps.cards import CardMap
from gelfand.maps.diamond import DiamondMap
from gelfand.maps.track import TrackMap
from gelfand.paper.cards import Cards
from gelfand.paper.diamond import Diamond
from gelfand.paper.map_drawing import MapDrawing
from gelfand.paper.position import StartCard, Things
from gelfand.paper.track import Track
from gelfand.words.choose import notation_of


def figure_of(game: Rules, stars: Collection[Position] = ()) -> MapDrawing:
    notation = notation_of(game, in_full=True)
    places = notation.map
    if isinstance(places, DiamondMap):
        return Diamond(notation, places, stars)
    if isinstance(places, TrackMap):
        return Track(notation, places, stars)
    assert isinstance(places, CardMap)
    return Cards(notation, places, stars)


def position_of(game: Rules) -> MapDrawing:
    """Picture only the position where play starts. A board of squares is its own picture."""
    notation = notation_of(game, in_full=True)
    if figure := notation.figure(game.start):
        return Things(notation, figure)
    if isinstance(notation.map, DiamondMap):
        return Diamond(notation, notation.map, (), shows_dead_ends=False)
    return StartCard(notation)
