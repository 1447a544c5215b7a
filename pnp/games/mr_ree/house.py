"""The board's picture. Its lines of search are drawn from the patrol that `pnp check` proves."""

from collections.abc import Iterator
from math import atan2, degrees, dist
from typing import NamedTuple

from pnp.drawing.scene import Box, Drawing, Point
from pnp.games.mr_ree.model import Board
from pnp.games.workshop import Workshop

_LABEL_AT = 0.845  # of the way along a line: near its corner, but clear of it


class Ray(NamedTuple):
    """`heading` is in degrees clockwise from east."""

    start: Point
    heading: float
    length: float


class Walk(NamedTuple):
    """A line of the patrol, and the beam that it throws at each place searched on the way."""

    colour: str
    path: Ray
    label: Point
    beams: list[Ray]


def _ray(start: Point, end: Point) -> Ray:
    return Ray(start, degrees(atan2(end[1] - start[1], end[0] - start[0])), dist(start, end))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _beam(start: Point, end: Point, room: Box) -> Ray:
    (x0, y0), (x1, y1), (x, y) = start, end, room.centre
    along = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / max(dist(start, end) ** 2, 1)
    lantern = _between(start, end, min(max(along, 0), 1))
    return _ray(lantern, room.nearest(lantern))


def _walks(board: Board) -> Iterator[Walk]:
    boxes = {name: Box(*place.box) for name, place in board.places.items()}
    for index, line in enumerate(board.patrol):
        start, end = boxes[board.patrol[index - 1].corner].centre, boxes[line.corner].centre
        yield Walk(
            line.colour,
            _ray(start, end),
            _between(start, end, _LABEL_AT),
            [_beam(start, end, boxes[p]) for p in line.searches],
        )


def house(board: Board, shop: Workshop) -> Drawing:
    return shop.face("board", board=board, walks=list(_walks(board)))
