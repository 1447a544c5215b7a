"""The board's picture. Its lines of search are drawn from the patrol that `pnp check` proves."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import dist
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.drawing.geometry import between
from pnp.drawing.scene import Box, Drawing, Point
from pnp.systems.mr_ree.board.beams import FRONT_WALL, Beam, Lighting, Search
from pnp.systems.mr_ree.board.rays import Ray, length_inside, ray, stops
from pnp.systems.mr_ree.edition.manor import ill_fitting_plans
from pnp.systems.mr_ree.model import Board, Game

_LABEL_AT = 0.845  # of the way along a line: near its corner, but clear of it
_STEP = 28.0  # mm: two footprints and an arrow
_CORNER_CLEARANCE, _LANTERN_CLEARANCE, _LABEL_CLEARANCE = 5.0, 10.0, 18.0
_NOTICE = 76.0, 21.0
_HALF_A_WALK = 11.0


class Walk(NamedTuple):
    """A line of the patrol, with a route for its light to each place searched on the way.

    `beams` are the routes' last stretches, where they widen to meet a wall.
    """

    colour: str
    path: Ray
    label: Point
    beams: list[Ray]
    steps: list[Ray]
    gateways: list[Ray]
    routes: list[Beam]


def _steps(start: Point, end: Point, obstacles: list[tuple[Point, float]]) -> Iterator[Ray]:
    """The middle of each set of footprints, spread evenly between the things on the path."""
    path = ray(start, end)
    on_path = sorted(
        (dist(start, point), clearance)
        for point, clearance in obstacles
        if dist(start, point) + dist(point, end) < path.length + 1
    )
    for (near, after), (far, before) in pairwise(on_path):
        free = far - before - near - after
        count = int(free // _STEP)
        for index in range(count):
            along = near + after + free * (index + 0.5) / count
            yield Ray(between(start, end, along / path.length), path.heading, _STEP)


def _label(start: Point, end: Point, gate: Point, lanterns: list[Point], boxes: list[Box]) -> Point:
    """The clear spot nearest to the usual one, or else the least crowded."""
    usual = between(start, end, _LABEL_AT)

    def crowding(at: Point) -> float:
        gaps = [
            dist(at, gate) - 34,
            *(dist(at, lantern) - 25 for lantern in lanterns),
            *(dist(at, box.nearest(at)) - 18 for box in boxes),
        ]
        return max(-min(gaps), 0)

    if not crowding(usual):
        return usual
    return min(stops(start, end, 3), key=lambda at: (crowding(at), dist(at, usual)))


def _way_out(box: Box, towards: Point) -> Point:
    share = length_inside(box.centre, towards, box) / max(dist(box.centre, towards), 1)
    x, y = between(box.centre, towards, share)
    return round(x, 6), round(y, 6)


def walks(board: Board) -> Iterator[Walk]:
    boxes = board.boxes
    lighting = Lighting(board.size, board.gate, [*boxes.values(), Box(*board.hall)])
    corners = [boxes[line.corner] for line in board.patrol]
    searches = [
        [
            Search(corners[index - 1].centre, corners[index].centre, boxes[place])
            for place in dict.fromkeys(line.searches)
            if place != line.corner
        ]
        for index, line in enumerate(board.patrol)
    ]
    beams = lighting.aim([search for line in searches for search in line])
    for index, line in enumerate(board.patrol):
        first, last = corners[index - 1], corners[index]
        start, end = first.centre, last.centre
        path = ray(start, end)
        leaves, enters = _way_out(first, end), _way_out(last, start)
        routes = [beams[search] for search in searches[index]]
        lanterns = [route.points[0] for route in routes]
        label = _label(start, end, board.gate, lanterns, [first, last])
        obstacles = [
            (start, dist(start, leaves) + _CORNER_CLEARANCE),
            (end, dist(end, enters) + _CORNER_CLEARANCE),
            *((sign, _LABEL_CLEARANCE) for sign in (label, board.gate)),
            *((lantern, _LANTERN_CLEARANCE) for lantern in lanterns),
        ]
        yield Walk(
            line.colour,
            path,
            label,
            [ray(*route.points[-2:]) for route in routes if not route.ends_inside],
            list(_steps(start, end, obstacles)),
            [path._replace(start=edge) for edge in (leaves, enters)],
            routes,
        )


def _way_in(board: Board) -> Point:
    """Where the path from the gate leaves the board: the nearest edge that no place hides."""
    (x, y), (width, height) = board.gate, board.size
    boxes = [Box(*board.hall), *board.boxes.values()]

    def cost(edge: Point) -> tuple[bool, float]:
        return any(length_inside(board.gate, edge, box) for box in boxes), dist(board.gate, edge)

    return min([(x, height), (x, 0), (0, y), (width, y)], key=cost)


def notice(board: Board, lines: Sequence[Walk]) -> Point:
    """The top left of the notice that explains the lanterns: near the gate, and over nothing."""
    (x, y), (width, height) = board.gate, board.size
    left = max(x - 172, 0) if x > width * 0.6 else min(x + 95, width - 80)
    usual = left, min(y + 19, height - 24)
    boxes = [Box(*board.hall), *board.boxes.values()]
    walls = [box._replace(height=box.height + FRONT_WALL) for box in boxes]
    corners = [board.boxes[line.corner].centre for line in board.patrol]
    routes = [route.points for walk in lines for route in walk.routes]
    strips = [
        *((leg, _HALF_A_WALK + 1) for leg in pairwise([corners[-1], *corners])),
        ((board.gate, _way_in(board)), 21.0),
        *((leg, 9.0) for points in routes for leg in pairwise(points)),
        *(((between(a, b, 0.5), b), 20.0) for *_, a, b in routes),
    ]

    def is_clear(at: Point) -> bool:
        box = Box(*at, *_NOTICE)
        return not any(map(box.overlaps, walls)) and not any(
            length_inside(*leg, box.grown(half)) for leg, half in strips
        )

    if is_clear(usual):
        return usual
    spots = product(range(3, int(width - _NOTICE[0]), 8), range(3, int(height - _NOTICE[1]), 4))
    return next(filter(is_clear, sorted(spots, key=lambda at: dist(at, usual))), usual)


def house(game: Game, builder: KitBuilder) -> Drawing:
    board = game.board
    lines = list(walks(board))
    return builder.face(
        "board",
        board=board,
        walks=lines,
        notice=notice(board, lines),
        way_in=_way_in(board),
        misfits=ill_fitting_plans(board.boxes, builder.source.folders),
    )
