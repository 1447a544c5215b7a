"""The board's picture, drawn from the very graph that `pnp check` proves."""

from collections.abc import Iterator, Sequence
from math import atan2, degrees, dist
from typing import NamedTuple

from pnp.drawing.scene import Drawing, Point
from pnp.games.junior_detective.board_model import HQ, SPACE_DIAMETER, Board
from pnp.games.workshop import Workshop


class Door(NamedTuple):
    """Where a sidewalk meets a location. `heading` points inside, in degrees clockwise from east."""

    location: str
    at: Point
    heading: float


def _point(board: Board, stop: str, beside: str) -> Point:
    """Where a path that comes from `beside` arrives at `stop`."""
    if stop in board.spaces:
        return board.spaces[stop].at
    start = board.spaces[beside].at if beside in board.spaces else _middle(board, beside)
    if stop != HQ:
        return board.lots[stop].nearest(start)
    share = board.hq.radius / max(dist(start, board.hq.at), board.hq.radius, 1)
    (x, y), (x0, y0) = start, board.hq.at
    return x0 + (x - x0) * share, y0 + (y - y0) * share


def _middle(board: Board, location: str) -> Point:
    if location == HQ:
        return board.hq.at
    x, y, width, height = board.lots[location].box
    return x + width / 2, y + height / 2


def links(board: Board) -> Iterator[tuple[str, str, Point, Point]]:
    """Each step that a pawn can take, in both directions, with its two ends."""
    for a in sorted(board.neighbours):
        for b in sorted(board.neighbours[a]):
            yield a, b, _point(board, a, b), _point(board, b, a)


def doors(board: Board) -> Sequence[Door]:
    return [
        Door(b, end, degrees(atan2(end[1] - start[1], end[0] - start[0])))
        for _, b, start, end in links(board)
        if b not in board.spaces
    ]


def town(board: Board, shop: Workshop) -> Drawing:
    sidewalks = [(start, end) for a, b, start, end in links(board) if a < b]
    return shop.face(
        "board", board=board, sidewalks=sidewalks, doors=doors(board), diameter=SPACE_DIAMETER
    )
