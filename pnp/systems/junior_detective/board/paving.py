"""The sidewalks' shapes: a curve for each step, a slab for each space, a door for each way in."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist
from typing import NamedTuple

from pnp.drawing.geometry import heading
from pnp.drawing.scene import Box, Point
from pnp.systems.junior_detective.board.model import HQ, Board

Curve = tuple[Point, Point, Point, Point]

_JOINT = 0.45
_BEVEL = 1.5


class Door(NamedTuple):
    """Where a walk from `start` meets a location. `heading` points in, in degrees from east.

    On a bridge, the sidewalk itself runs on to HQ. Any other door has a short walk of its own.
    """

    location: str
    start: Point
    at: Point
    heading: float
    is_bridge: bool


class Slab(NamedTuple):
    """A space's stone is the part of its `curves` inside `edge`; its flat top is inside `top`."""

    space: str
    curves: list[Curve]
    edge: list[Point]
    top: list[Point]


def _point(board: Board, stop: str, beside: str) -> Point:
    """Where a path that comes from `beside` arrives at `stop`."""
    if stop in board.spaces:
        return board.spaces[stop].at
    start = board.spaces[beside].at if beside in board.spaces else _middle(board, beside)
    if stop != HQ:
        return Box(*board.lots[stop].box).nearest(start)
    share = board.hq.radius / max(dist(start, board.hq.at), board.hq.radius, 1)
    return _between(board.hq.at, start, share)


def _middle(board: Board, location: str) -> Point:
    return board.hq.at if location == HQ else Box(*board.lots[location].box).centre


def _between(a: Point, b: Point, share: float) -> Point:
    return round(a[0] + (b[0] - a[0]) * share, 2), round(a[1] + (b[1] - a[1]) * share, 2)


def sidewalks(board: Board) -> dict[tuple[str, str], Curve]:
    """A Bezier curve for each step between two spaces, smooth along its path (Catmull-Rom)."""
    curves = {}
    for path in board.paths:
        for index, (a, b) in enumerate(pairwise(path)):
            if a in board.spaces and b in board.spaces:
                start, end = board.spaces[a].at, board.spaces[b].at
                before, after = path[max(index - 1, 0)], path[min(index + 2, len(path) - 1)]
                behind = board.spaces[before].at if before in board.spaces else start
                ahead = board.spaces[after].at if after in board.spaces else end
                curves[a, b] = start, _handle(start, behind, end), _handle(end, ahead, start), end
    return curves


def _handle(at: Point, behind: Point, ahead: Point) -> Point:
    x, y = at[0] + (ahead[0] - behind[0]) / 6, at[1] + (ahead[1] - behind[1]) / 6
    return round(x, 2), round(y, 2)


def doors(board: Board) -> Iterator[Door]:
    for location in (HQ, *board.lots):
        # A path may name a lot that an unsound board lacks.
        for stop in sorted(board.neighbours[location] & {HQ, *board.lots, *board.spaces}):
            start, at = _point(board, stop, location), _point(board, location, stop)
            is_end = len(board.neighbours[stop] & board.spaces.keys()) < 2
            yield Door(location, start, at, heading(start, at), location == HQ and is_end)


def slabs(board: Board) -> Iterator[Slab]:
    steps = sidewalks(board)
    for name, space in board.spaces.items():
        curves = [curve for ends, curve in steps.items() if name in ends]
        beside = [end for curve in curves for end in (curve[0], curve[-1]) if end != space.at]
        edge, top = (_cell(board, space.at, beside, gap) for gap in (_JOINT, _JOINT + _BEVEL))
        yield Slab(name, curves, edge, top)


def _cell(board: Board, at: Point, others: list[Point], gap: float) -> list[Point]:
    """The part of the board that is nearer to `at` than to the others, less a gap."""
    cell = list(Box(0, 0, *board.size).corners)
    for other in others:
        # How far each corner lies past the line midway between the two spaces
        past = [
            (dist(p, at) ** 2 - dist(p, other) ** 2) / (2 * dist(at, other)) + gap for p in cell
        ]
        corners = list(zip(cell, past, strict=True))
        cell = []
        for (a, a_past), (b, b_past) in pairwise(corners + corners[:1]):
            if a_past <= 0:
                cell.append(a)
            if a_past * b_past < 0:
                cell.append(_between(a, b, a_past / (a_past - b_past)))
    return cell
