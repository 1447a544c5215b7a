"""The rulebook's sample moves: real walks, each on the part of the real board that shows it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from fontTools.misc.transform import Transform

from pnp.drawing.paths import rectangle
from pnp.drawing.scene import Box, Drawing, Group, Point, Text
from pnp.systems.junior_detective.board.model import SPACE_DIAMETER, Board

_ASPECT = 1.25
_PAWN_HEIGHT = 42.0
_GATE_ARROW = 8.0


@dataclass(frozen=True)
class Move:
    """`picture` shows the part of the board in `view`. The points are the board's own."""

    picture: Drawing
    view: Box
    walk: list[str]
    stops: list[Point]
    legs: list[tuple[Point, Point]]
    forks: list[tuple[Point, Point]]  # steps that the pawn could have taken instead


def _walks(board: Board, walk: list[str], steps: int) -> Iterator[list[str]]:
    """Every way to go on from `walk`, along sidewalks with no token on them."""
    if not steps:
        yield walk
        return
    for stop in sorted(board.neighbours[walk[-1]]):
        if stop in board.spaces and stop not in (*walk, *board.starts.values()):
            yield from _walks(board, [*walk, stop], steps - 1)


def _area(board: Board, stop: str) -> Box:
    if stop in board.lots:
        return Box(*board.lots[stop].box)
    return Box(*board.spaces[stop].at, 0, 0).grown(SPACE_DIAMETER)


def _view(board: Board, walk: list[str]) -> Box:
    corners = [corner for stop in walk for corner in _area(board, stop).corners]
    x, y = board.spaces[walk[0]].at
    seen = Box.around([*corners, (x, y - _PAWN_HEIGHT)]).grown(2)
    width = max(seen.width, seen.height * _ASPECT)
    height = width / _ASPECT
    (x, y), (right, bottom) = seen.centre, board.size
    left, top = min(x - width / 2, right - width), min(y - height / 2, bottom - height)
    return Box(max(left, 0), max(top, 0), width, height)


def _detail(picture: Drawing, view: Box) -> Drawing:
    """Words that the view would cut are left out."""
    nodes = tuple(n for n in picture.nodes if not isinstance(n, Text) or view.contains(n.bounds))
    window = Group(nodes, Transform().translate(-view.x, -view.y), rectangle(view))
    return replace(picture, width=view.width, height=view.height, nodes=(window,))


def _hides_the_pawn(board: Board, walk: list[str]) -> bool:
    """Whether the first step's number would stand on the pawn's face."""
    (x, y), (next_x, next_y) = (board.spaces[stop].at for stop in walk[:2])
    return y - next_y > abs(next_x - x)


def _standing(board: Board, stop: str) -> Point:
    """In a location a pawn stands beside the card."""
    return board.lots[stop].building_at if stop in board.lots else board.spaces[stop].at


def _leg(board: Board, start: str, end: str) -> tuple[Point, Point]:
    """Of a step through a gate, only the part inside, so that the gate's arrow shows."""
    lot, outside = (start, end) if start in board.lots else (end, start)
    if lot not in board.lots:
        return _standing(board, start), _standing(board, end)
    inside = _area(board, lot).grown(-_GATE_ARROW)
    return inside.nearest(_standing(board, outside)), _standing(board, lot)


def _closest(board: Board, picture: Drawing, walks: list[list[str]]) -> Move | None:
    if not walks:
        return None
    walk = min(walks, key=lambda each: (_hides_the_pawn(board, each), _view(board, each).width))
    view = _view(board, walk)
    forks = [
        _leg(board, stop, other)
        for stop in walk[:-1]
        for other in sorted(board.neighbours[stop])
        if other in board.spaces and other not in walk
    ]
    stops = [_standing(board, stop) for stop in walk]
    legs = [_leg(board, *step) for step in pairwise(walk)]
    return Move(_detail(picture, view), view, walk, stops, legs, forks)


def _crosses_the_card(board: Board, walk: list[str]) -> bool:
    """Whether it comes or goes by a gate on the card's side of its lot, not the building's."""
    lot = board.lots[walk[2]]
    inside = (_leg(board, gate, walk[2])[0] for gate in walk[1::2])
    return not lot.is_compact and any(not lot.plot.x <= x <= lot.plot.right for x, _ in inside)


def through_a_location(board: Board, picture: Drawing) -> Move | None:
    """Four steps, of which the second is a location."""
    walks = [
        walk
        for location in board.lots
        for way_in in _walks(board, [location], 2)
        for walk in _walks(board, way_in[::-1], 2)
    ]
    # A lot's name is at its foot, where a trail would cross it out.
    clear = [
        walk
        for walk in walks
        if all(board.spaces[gate].at[1] < _area(board, walk[2]).bottom for gate in walk[1::2])
    ]
    beside = [walk for walk in clear if not _crosses_the_card(board, walk)]
    return _closest(board, picture, beside or clear or walks)


def up_to_a_token(board: Board, picture: Drawing) -> Move | None:
    """Three steps, of which the last is where a token starts."""
    walks = [walk[::-1] for start in board.starts.values() for walk in _walks(board, [start], 3)]
    return _closest(board, picture, walks)
