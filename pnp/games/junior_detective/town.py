"""The board's picture, drawn from the very graph that `pnp check` proves."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, degrees, dist
from typing import NamedTuple

from pnp.drawing.scene import Box, Drawing, Point
from pnp.games.junior_detective.board_model import HQ, SPACE_DIAMETER, Board
from pnp.games.workshop import Workshop


class Door(NamedTuple):
    """Where a sidewalk meets a location. `heading` points in, in degrees from east."""

    location: str
    at: Point
    heading: float


def _point(board: Board, stop: str, beside: str) -> Point:
    """Where a path that comes from `beside` arrives at `stop`."""
    if stop in board.spaces:
        return board.spaces[stop].at
    start = board.spaces[beside].at if beside in board.spaces else _middle(board, beside)
    if stop != HQ:
        return Box(*board.lots[stop].box).nearest(start)
    share = board.hq.radius / max(dist(start, board.hq.at), board.hq.radius, 1)
    (x, y), (x0, y0) = start, board.hq.at
    return x0 + (x - x0) * share, y0 + (y - y0) * share


def _middle(board: Board, location: str) -> Point:
    return board.hq.at if location == HQ else Box(*board.lots[location].box).centre


def sidewalks(board: Board) -> Iterator[tuple[Point, Point, Point, Point]]:
    """A Bezier curve for each step: smooth through spaces (Catmull-Rom), straight to a door."""
    for path in board.paths:
        for index, (a, b) in enumerate(pairwise(path)):
            start, end = _point(board, a, b), _point(board, b, a)
            if a not in board.spaces or b not in board.spaces:
                yield start, start, end, end
                continue
            before, after = path[max(index - 1, 0)], path[min(index + 2, len(path) - 1)]
            behind = board.spaces[before].at if before in board.spaces else start
            ahead = board.spaces[after].at if after in board.spaces else end
            yield start, _handle(start, behind, end), _handle(end, ahead, start), end


def _handle(at: Point, behind: Point, ahead: Point) -> Point:
    return at[0] + (ahead[0] - behind[0]) / 6, at[1] + (ahead[1] - behind[1]) / 6


def doors(board: Board) -> Iterator[Door]:
    for location in (HQ, *board.lots):
        for stop in sorted(board.neighbours[location]):
            (x0, y0), (x, y) = _point(board, stop, location), _point(board, location, stop)
            yield Door(location, (x, y), degrees(atan2(y - y0, x - x0)))


def town(board: Board, shop: Workshop) -> Drawing:
    return shop.face(
        "board",
        board=board,
        sidewalks=sidewalks(board),
        doors=doors(board),
        diameter=SPACE_DIAMETER,
    )
