"""How a lantern's light gets from the detective's walk to a place that he searches.

It goes straight if it can. Otherwise it bends round the other places, and only to reach one that
has no outside wall does it pass over any.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import pairwise
from math import dist, inf
from typing import NamedTuple

from pnp.drawing.scene import Box, Point
from pnp.systems.mr_ree.board.rays import foot, gap, length_inside, stops

FRONT_WALL = 14.0  # mm that are drawn below a room
_SEAM_CLEARANCE = 11.0
_LANTERN_CLEARANCE, _GATE_CLEARANCE, _WALL_CLEARANCE = 22.0, 27.0, 9.0
_STAND_OFF = 24.0  # mm from a wall, where a bent beam turns to face it
_INSIDE = 14.0  # mm that a beam runs into a place with no outside wall
_TURNINGS = 6  # corners of other places that a beam may try to go round
_NEARBY = 12  # stretches of other beams that it tries to keep clear of
_MANY_BEAMS = 30
# What makes a way worse, each as so many mm of length
_BEND, _OVER_A_PLACE, _CROWDED, _OFF_CENTRE, _OVER_THE_NAME = 30.0, 12.0, 150.0, 25.0, 1500.0


class Beam(NamedTuple):
    """`points` run from the lantern to the place. One that `ends_inside` goes past the wall."""

    points: list[Point]
    ends_inside: bool = False


class Search(NamedTuple):
    """A place, and the ends of the line that searches it."""

    start: Point
    end: Point
    room: Box


class _Approach(NamedTuple):
    stand_off: Point
    wall: Point
    inside: Point
    cost: float


def _off_the_middle(at: float, length: float) -> float:
    """An even number of tiles puts a seam across the middle of the board."""
    return length / 2 + _SEAM_CLEARANCE if abs(at - length / 2) < _SEAM_CLEARANCE else at


def _holds(box: Box, point: Point) -> bool:
    return box.nearest(point) == point


def _outside(box: Box) -> Box:
    """With its walls."""
    return box._replace(height=box.height + FRONT_WALL - 4).grown(4)


class Lighting:
    """Aims one beam after another, each clear of the last. `boxes` are the places and the hall."""

    def __init__(self, size: Point, gate: Point, boxes: Sequence[Box]) -> None:
        self._size, self._gate, self._boxes = size, gate, boxes
        self._no_lanterns = [box.grown(_WALL_CLEARANCE) for box in boxes]
        self._beams: list[Beam] = []

    @cached_property
    def _corners(self) -> list[Point]:
        """Those of the places that a beam can go round."""
        board, walls = Box(0, 0, *self._size).grown(-5), list(map(_outside, self._boxes))
        return [
            corner
            for box in walls
            for corner in box.grown(8).corners
            if _holds(board, corner) and not any(_holds(wall, corner) for wall in walls)
        ]

    def aim(self, searches: Sequence[Search]) -> dict[Search, Beam]:
        """The straight ones go first, since the others can give way."""
        beams: dict[Search, Beam] = {}
        for find in (self._straight, self._bent):
            for search in searches:
                others = [box for box in self._boxes if box != search.room]
                if search not in beams and (beam := find(*search, others)):
                    beams[search] = beam
                    self._beams.append(beam)
        return beams

    def _has_room(self, lantern: Point) -> bool:
        return (
            dist(lantern, self._gate) >= _GATE_CLEARANCE
            and all(dist(lantern, beam.points[0]) >= _LANTERN_CLEARANCE for beam in self._beams)
            and not any(_holds(box, lantern) for box in self._no_lanterns)
        )

    def _straight(self, start: Point, end: Point, room: Box, others: list[Box]) -> Beam | None:
        x, y = map(_off_the_middle, room.centre, self._size)
        for shift in (0, 0.15, -0.15, 0.3, -0.3):
            lantern = foot(start, end, (x + shift * room.width, y + shift * room.height))
            wall = room.nearest(lantern)
            is_square_on = wall[0] == lantern[0] or wall[1] == lantern[1]
            is_blocked = any(length_inside(lantern, wall, box.grown(5)) for box in others)
            if is_square_on and not is_blocked and self._has_room(lantern):
                return Beam([lantern, wall])
        return None

    def _bent(self, start: Point, end: Point, room: Box, others: list[Box]) -> Beam:
        lanterns = [each for each in stops(start, end, 6) if self._has_room(each)]
        lanterns = lanterns or [foot(start, end, room.centre)]
        board = Box(0, 0, *self._size).grown(-5)
        obstacles = [*map(_outside, others), room, Box(*self._gate, 0, 0).grown(20)]
        taken = [leg for beam in self._beams for leg in pairwise(beam.points)]
        taken = sorted(taken, key=lambda leg: dist(foot(leg[0], leg[1], room.centre), room.centre))[
            :_NEARBY
        ]
        corners = sorted(
            self._corners, key=lambda at: dist(foot(start, end, at), at) + dist(at, room.centre)
        )

        def hindrance(legs: list[tuple[Point, Point]]) -> float:
            over = sum(length_inside(a, b, box) for a, b in legs for box in obstacles)
            crowded = sum(gap(leg, other) < 9 for leg in legs for other in taken)
            return over * _OVER_A_PLACE + crowded * _CROWDED

        ways = []
        for approach in _approaches(room):
            is_shut_in = any(length_inside(approach.stand_off, approach.wall, b) for b in others)
            extra = approach.cost + (0 if _holds(board, approach.stand_off) else 10**6)
            if is_shut_in and approach.wall[1] == room.y:
                extra += _OVER_THE_NAME
            last = approach.inside if is_shut_in else approach.wall
            for turning in ([], *([corner] for corner in corners[:_TURNINGS])):
                bends = [*turning, approach.stand_off]
                for lantern in sorted(lanterns, key=partial(dist, bends[0]))[:4]:
                    legs = list(pairwise([lantern, *bends, approach.wall]))
                    cost = extra + sum(dist(a, b) + _BEND for a, b in legs)
                    ways.append((cost, legs, Beam([lantern, *bends, last], is_shut_in)))

        # Shortest first. With dozens of beams no way is tidy, so only a few are tried.
        ways.sort()
        least, best = inf, ways[0][2]
        for cost, legs, beam in ways[: None if len(self._beams) < _MANY_BEAMS else 4]:
            if cost < least and (total := cost + hindrance(legs)) < least:
                least, best = total, beam
        return best


def _approaches(room: Box) -> Iterator[_Approach]:
    for share in (0.5, 0.3, 0.7):
        x, y = room.x + share * room.width, room.y + share * room.height
        walls = (
            (x, room.y, 0, -1),
            (x, room.bottom, 0, 1),
            (room.x, y, -1, 0),
            (room.right, y, 1, 0),
        )
        for x0, y0, dx, dy in walls:
            reach = _STAND_OFF + (FRONT_WALL / 2 if dy > 0 else 0)
            yield _Approach(
                (x0 + dx * reach, y0 + dy * reach),
                (x0, y0),
                (x0 - dx * _INSIDE, y0 - dy * _INSIDE),
                0 if share == 0.5 else _OFF_CENTRE,
            )
