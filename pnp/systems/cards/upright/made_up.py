"""Standees and dice once they are folded: for a virtual table, and for pictures of them."""

from collections.abc import Callable
from functools import lru_cache
from math import sqrt

from fontTools.misc.transform import Transform

from pnp.components.pieces import Piece, Sides
from pnp.components.tokens import token_lines
from pnp.drawing.lines import MARK_INK
from pnp.drawing.paths import rectangle
from pnp.drawing.scene import Drawing, Group, Shape
from pnp.output.tts.setting_out import panel, standee
from pnp.output.tts.tabletop import Solid
from pnp.systems.cards.model import Game
from pnp.systems.cards.upright.pieces import die_faces

_SIDES = {"lid": "1", "front": "2", "left": "3", "right": "4", "back": "5", "floor": "6"}


def solid(game: Game, net: Piece) -> Solid:
    if net.component in game.standees:
        return standee(net.name, net)
    side, faces = game.dice[net.component].size, die_faces(game.cards(net.component))
    panels = {name: panel(net, number) for name, number in _SIDES.items()}
    values = {name: faces[number].label for name, number in _SIDES.items()}
    return Solid(net.name, "die", (side, side), side, panels, values=values)


def portrait(net: Piece) -> Piece:
    """A standee from the front, or a die from one corner."""
    return Piece(net.component, net.id, lambda: _seen(net.draw), name=net.name)


@lru_cache(256)
def _seen(draw: Callable[[], Sides]) -> Sides:
    net = Piece("", "", draw)
    if "base" in net.front.zones:
        return Sides(panel(net, "front"), panel(net, "back", upside_down=True))
    side, across = net.front.zones["1"].width, sqrt(3) / 2
    views = {
        "1": Transform(across, -0.5, across, 0.5, 0, side / 2),
        "2": Transform(across, 0.5, 0, 1, 0, side / 2),
        "4": Transform(across, -0.5, 0, 1, across * side, side),
    }
    faces = {number: panel(net, number) for number in views}
    edge = Shape(rectangle(faces["1"].box), stroke=MARK_INK, width=side / 80, join=1)
    nodes = tuple(Group((faces[number], edge), view) for number, view in views.items())
    size = 2 * across * side, 2 * side
    return Sides(Drawing(*size, nodes), lines=token_lines("hexagon", size))
