"""A solid as a Wavefront OBJ file, and the one picture that it is wrapped in."""

from collections.abc import Collection
from math import ceil

import numpy as np
from fontTools.misc.transform import Transform

from pnp.components.pieces import Piece
from pnp.drawing.geometry import edges
from pnp.drawing.paths import rectangle
from pnp.drawing.scene import Drawing, Group, Point, Shape
from pnp.output.tts.tabletop import Solid

Vector = tuple[float, float, float]

# Anticlockwise from the bottom left, as each is seen from outside: x right, y up, z to the front.
_CORNERS = {
    "front": ("--+", "+-+", "+++", "-++"),
    "right": ("+-+", "+--", "++-", "+++"),
    "back": ("+--", "---", "-+-", "++-"),
    "left": ("---", "--+", "-++", "-+-"),
    "lid": ("-++", "+++", "++-", "-+-"),
    "floor": ("---", "+--", "+-+", "--+"),
}
# The turn that brings each side to the top. The program mirrors a mesh's x as it loads it.
SIDE_UP = {
    "lid": (0, 0, 0),
    "floor": (0, 0, 180),
    "front": (-90, 0, 0),
    "back": (90, 0, 0),
    "left": (0, 0, 90),
    "right": (0, 0, -90),
}
TOKEN_THICKNESS = 2.0
_MOST_CORNERS = 32  # a convex collider may have 255 faces
_PLAIN = 0.004  # a side with no panel takes its colour from this near the picture's corner


def skin(panels: Collection[Drawing]) -> Drawing:
    """The panels in a row, stretched to one size, so that no bare paper can show at a seam."""
    width, height = max(p.width for p in panels), max(p.height for p in panels)
    cells = []
    for index, panel in enumerate(panels):
        edge = rectangle(panel.box)
        stretch = Transform(width / panel.width, 0, 0, height / panel.height, index * width, 0)
        cells.append(Group((Shape(edge, panel.background), *panel.nodes), stretch, edge))
    return Drawing(len(panels) * width, height, tuple(cells))


def mesh(solid: Solid, unit: float) -> bytes:
    """Triangles with normals, about the solid's centre. `unit` is in mm."""
    (width, depth), panels = solid.footprint, list(solid.panels)

    def corner(signs: str) -> Vector:
        x, y, z = (0.5 / unit if sign == "+" else -0.5 / unit for sign in signs)
        return x * width, y * solid.height, z * (solid.ridge if solid.ridge and y > 0 else depth)

    rows = []
    for index, (side, signs) in enumerate(_CORNERS.items()):
        corners = list(map(corner, signs))
        rows += ["v {:.5f} {:.5f} {:.5f}".format(*point) for point in corners]
        for u, v in ((0, 0), (1, 0), (1, 1), (0, 1)):
            at = ((panels.index(side) + u) / len(panels), v) if side in panels else (_PLAIN, _PLAIN)
            rows.append("vt {:.5f} {:.5f}".format(*at))
        normal = np.cross(*np.subtract(corners[1:3], corners[0]))
        rows.append("vn {:.5f} {:.5f} {:.5f}".format(*normal / np.linalg.norm(normal)))
        for triangle in ((1, 2, 3), (1, 3, 4)):
            numbers = (4 * index + n for n in triangle)
            rows.append("f " + " ".join(f"{n}/{n}/{index + 1}" for n in numbers))
    return _obj(rows)


def token_mesh(token: Piece, unit: float) -> bytes:
    """Its skin is its front and its back. Its edge takes the colour of the front's rim."""
    (width, height), outline = token.size, token.lines.outline
    shares = [(x / width, y / height) for x, y in outline[:: ceil(len(outline) / _MOST_CORNERS)]]

    def corner(x: float, y: float, up: int, u: float) -> tuple[Vector, Point]:
        at = (x - 0.5) * width / unit, up * TOKEN_THICKNESS / 2 / unit, (y - 0.5) * height / unit
        return at, (u, 1 - y)

    faces = [
        [corner(x, y, 1, x / 2) for x, y in reversed(shares)],
        [corner(x, y, -1, 1 - x / 2) for x, y in shares],
    ]
    for a, b in edges(shares):
        ends = (a, 1), (b, 1), (b, -1), (a, -1)
        faces.append([corner(x, y, up, _PLAIN + x * (0.5 - 2 * _PLAIN)) for (x, y), up in ends])
    rows, first = [], 1
    for index, face in enumerate(faces, 1):
        points = [point for point, _ in face]
        rows += ["v {:.5f} {:.5f} {:.5f}".format(*point) for point in points]
        rows += ["vt {:.5f} {:.5f}".format(*at) for _, at in face]
        normal = np.cross(*np.subtract(points[1:3], points[0]))
        rows.append("vn {:.5f} {:.5f} {:.5f}".format(*normal / np.linalg.norm(normal)))
        for second in range(first + 1, first + len(face) - 1):
            rows.append("f " + " ".join(f"{n}/{n}/{index}" for n in (first, second, second + 1)))
        first += len(face)
    return _obj(rows)


def _obj(rows: list[str]) -> bytes:
    rows.sort(key=lambda row: ("v", "vt", "vn", "f").index(row.split()[0]))
    return "\n".join([*rows, ""]).encode()
