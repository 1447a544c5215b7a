"""The regular patterns in which tokens of one shape and size can lie."""

from collections.abc import Iterator
from itertools import count, takewhile
from math import floor, sqrt
from typing import NamedTuple

from pnp.components.tokens import grown, token_lines
from pnp.drawing.scene import Box, Point, Size

_EXACT = 1e-9


class Lattice(NamedTuple):
    """Rows of cells, each `size` on the page and `pitch` from the next, along and between rows.

    Every second row of one that `is_offset` is moved by half a cell. With `in_columns`, the rows
    run down the page.
    """

    size: Size
    rotation: int
    pitch: Point
    is_offset: bool = False
    in_columns: bool = False

    def centres(self, room: Size, top: float = 0) -> list[Point]:
        """From `top` down, and in the middle of the room's width."""
        step = -1 if self.in_columns else 1
        (length, depth), (along, between) = self.size[::step], self.pitch
        room_length, room_depth = (room[0], room[1] - top)[::step]
        found = []
        for row in takewhile(lambda n: n * between + depth <= room_depth + _EXACT, count()):
            start = along / 2 if self.is_offset and row % 2 else 0
            cells = floor((room_length - start - length) / along + _EXACT) + 1
            for cell in range(cells):
                x, y = (start + cell * along + length / 2, row * between + depth / 2)[::step]
                found.append((x, y + top))
        spare = room[0] - max((x for x, _ in found), default=0) - self.size[0] / 2
        return sorted(((x + spare / 2, y) for x, y in found), key=lambda at: at[::-1])


def tightest(shape: str, size: Size, gap: float) -> Iterator[Lattice]:
    """Those that may hold the most, with the upright ones first."""
    width, height = size
    for rotation, turned in ((0, size), (90, size[::-1])):
        yield Lattice(turned, rotation, (turned[0] + gap, turned[1] + gap))
        if shape == "circle":
            pitch = width + gap, (width + gap) * sqrt(3) / 2
            yield Lattice(size, 0, pitch, is_offset=True, in_columns=bool(rotation))
        elif shape == "hexagon":
            yield _honeycomb(size, gap, rotation, in_columns=(width > height) != bool(rotation))


def _honeycomb(size: Size, gap: float, rotation: int, in_columns: bool) -> Lattice:
    cell = grown(token_lines("hexagon", size).outline, gap / 2)
    _, _, width, height = Box.around(cell)
    along, between = (height, width) if size[0] > size[1] else (width, height)
    side = min(_side(cell, axis) for axis in (0, 1) if _side(cell, axis))
    pitch = along, (between + side) / 2
    return Lattice(size[::-1] if rotation else size, rotation, pitch, True, in_columns)


def _side(cell: list[Point], axis: int) -> float:
    """The length of the edges that lie along this axis, if any do."""
    least = min(corner[1 - axis] for corner in cell)
    ends = [corner[axis] for corner in cell if corner[1 - axis] < least + 1e-6]
    return max(ends) - min(ends)


def straight_cut(size: Size) -> Iterator[Lattice]:
    """Hexagons that meet only at their corners, so that every cut can run across the sheet."""
    pitch = max(size), min(size)
    for rotation, turned in ((0, size), (90, size[::-1])):
        yield Lattice(turned, rotation, pitch, True, (size[0] > size[1]) == bool(rotation))
