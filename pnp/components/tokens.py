"""Tokens and tiles: flat pieces that are round, hexagonal or rectangular, and fill their box."""

from functools import lru_cache
from math import dist

from pnp.drawing.geometry import edges, on_ellipse
from pnp.drawing.lines import Lines, Polygon
from pnp.drawing.paths import ellipse, polyline
from pnp.drawing.scene import WHITE, Box, Drawing, Group, Point, Shape, Size

_ARC_STEPS = 96


@lru_cache(256)
def token_lines(shape: str, size: Size) -> Lines:
    """A hexagon that is wider than it is high has a flat top. Any other has a point there."""
    width, height = size
    outline: Polygon = Box(0, 0, width, height).corners
    if shape == "circle":
        angles = (360 * step / _ARC_STEPS for step in range(_ARC_STEPS))
        radius = width / 2
        outline = tuple(on_ellipse((radius, radius), radius, radius, angle) for angle in angles)
    elif shape == "hexagon":
        shares = [(0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)]
        if width <= height:
            shares = [(y, x) for x, y in reversed(shares)]
        outline = tuple((x * width, y * height) for x, y in shares)
    return Lines(outline, token=shape)


def grown(outline: Polygon, by: float) -> list[Point]:
    """A clockwise, convex outline with each edge moved out so far."""
    normals = [((b[1] - a[1]) / dist(a, b), (a[0] - b[0]) / dist(a, b)) for a, b in edges(outline)]
    corners = []
    for index, (x, y) in enumerate(outline):
        (ax, ay), (bx, by_) = normals[index - 1], normals[index]
        reach = by / (1 + ax * bx + ay * by_)
        corners.append((x + (ax + bx) * reach, y + (ay + by_) * reach))
    return corners


@lru_cache(256)
def edge_path(shape: str, size: Size, by: float = 0) -> str:
    """The cut line, or with `by` a line that far outside it."""
    if shape == "circle":
        radius = size[0] / 2
        return ellipse(radius, radius, radius + by, radius + by)
    return polyline(grown(token_lines(shape, size).outline, by), closed=True)


@lru_cache(1024)
def cut_out(face: Drawing, shape: str) -> Drawing:
    """With nothing in the corners of its box."""
    edge = edge_path(shape, (face.width, face.height))
    inside = Group(face.nodes, clip=edge)
    return Drawing(face.width, face.height, (Shape(edge, face.background or WHITE), inside))
