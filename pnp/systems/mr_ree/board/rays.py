"""Straight lines on the board."""

from math import dist
from typing import NamedTuple

from pnp.drawing.geometry import between, heading
from pnp.drawing.scene import Box, Point


class Ray(NamedTuple):
    """`heading` is in degrees clockwise from east."""

    start: Point
    heading: float
    length: float


def ray(start: Point, end: Point) -> Ray:
    return Ray(start, heading(start, end), dist(start, end))


def length_inside(start: Point, end: Point, box: Box) -> float:
    enters, leaves = 0.0, 1.0
    for a, b, low, high in zip(start, end, (box.x, box.y), (box.right, box.bottom), strict=True):
        if a != b:
            near, far = sorted(((low - a) / (b - a), (high - a) / (b - a)))
            enters, leaves = max(enters, near), min(leaves, far)
        elif not low < a < high:
            return 0
    return max(leaves - enters, 0) * dist(start, end)


def foot(start: Point, end: Point, point: Point) -> Point:
    """The point of a line that is nearest to another."""
    (x0, y0), (x1, y1), (x, y) = start, end, point
    along = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / max(dist(start, end) ** 2, 1)
    return between(start, end, min(max(along, 0), 1))


def gap(one: tuple[Point, Point], other: tuple[Point, Point]) -> float:
    """The least distance between two lines, which is 0 if they cross."""

    def side(line: tuple[Point, Point], point: Point) -> bool:
        (x0, y0), (x1, y1) = line
        return (x1 - x0) * (point[1] - y0) > (y1 - y0) * (point[0] - x0)

    pairs = ((one, other), (other, one))
    if all(side(line, ends[0]) != side(line, ends[1]) for line, ends in pairs):
        return 0
    return min(dist(foot(*line, end), end) for line, ends in pairs for end in ends)


def stops(start: Point, end: Point, pitch: float) -> list[Point]:
    """Points along a line, with both its ends."""
    count = max(int(dist(start, end) / pitch), 1)
    return [between(start, end, index / count) for index in range(count + 1)]
