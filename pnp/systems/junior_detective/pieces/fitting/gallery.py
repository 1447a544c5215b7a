"""The portraits on the covers of an edition whose suspects are guests. Nobody is left out."""

from collections.abc import Callable

from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.fitting.rows import Rows, arrangements
from pnp.systems.junior_detective.pieces.names import is_guest

_MOST = 48


def gallery(game: Game) -> Callable[[float, float, float, float], Rows] | None:
    """For a template: given a width, a height, a gap and room for a label, it sets them out."""
    numbers = sorted(game.suspects)
    if len(numbers) > _MOST or not any(map(is_guest, game.suspects.values())):
        return None
    return lambda *room: arrangements(numbers, *room)[0]
