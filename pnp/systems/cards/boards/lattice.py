"""Where a grid's cells lie: whole cells only, centred in their room."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import floor, sqrt
from typing import NamedTuple

from pnp.drawing.scene import Box, Point

MAX_CELLS = 10_000
MAX_NAMED_CELLS = 2_500
USUAL_SIZE = 25.0
LEAST_SIZE, LEAST_NAMED_SIZE = 5.0, 12.0
_POINT_TO_POINT = 2 / sqrt(3)  # of a hexagon that is 1 from flat to flat
_SLACK = 1e-6


class Cell(NamedTuple):
    """Its `tone` is one of three, or of two among squares, and differs from its neighbours'."""

    name: str
    column: int
    row: int
    x: float
    y: float
    tone: int


@dataclass(frozen=True)
class Lattice:
    """`kind` is square, pointy or flat. Every second row, or column if flat, is moved half on."""

    kind: str
    size: float
    columns: int
    rows: int
    centre: Point

    @property
    def box(self) -> Box:
        width, height = (self.size * side for side in _extent(self.kind, self.columns, self.rows))
        return Box(self.centre[0] - width / 2, self.centre[1] - height / 2, width, height)

    @cached_property
    def cells(self) -> Sequence[Cell]:
        return list(self._cells())

    def _cells(self) -> Iterator[Cell]:
        box = self.box
        for row in range(self.rows):
            for column in range(self.columns):
                if self.kind == "square":
                    x, y, tone = column + 0.5, row + 0.5, (column + row) % 2
                elif self.kind == "pointy":
                    x, y, tone = _in_honeycomb(column, row)
                else:
                    y, x, tone = _in_honeycomb(row, column)
                name = f"{_letters(column)}{row + 1}"
                yield Cell(name, column, row, box.x + x * self.size, box.y + y * self.size, tone)

    @cached_property
    def corners(self) -> Sequence[Point]:
        """Of any cell, from its centre."""
        half, reach = self.size / 2, self.size * _POINT_TO_POINT / 2
        if self.kind == "square":
            return Box(-half, -half, self.size, self.size).corners
        right = [(0.0, -reach), (half, -reach / 2), (half, reach / 2)]
        pointy = [*right, *((-x, -y) for x, y in right)]
        return pointy if self.kind == "pointy" else [(y, x) for x, y in pointy]

    def path(self, tone: int | None = None) -> str:
        """The outlines of all the cells, or of those of one tone, as SVG."""
        return "".join(
            "M" + " ".join(f"{cell.x + x:.2f} {cell.y + y:.2f}" for x, y in self.corners) + "Z"
            for cell in self.cells
            if tone in (None, cell.tone)
        )


def _in_honeycomb(place: int, line: int) -> tuple[float, float, int]:
    along, across = place + 0.5 + line % 2 / 2, _POINT_TO_POINT * (0.5 + 0.75 * line)
    return along, across, (place + 2 * (line % 2)) % 3


def _letters(column: int) -> str:
    """As a spreadsheet names its columns."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _extent(kind: str, columns: int, rows: int) -> Point:
    """In cells' sizes."""
    if kind == "square":
        return columns, rows
    if kind == "flat":
        return _extent("pointy", rows, columns)[::-1]
    return columns + (0.5 if rows > 1 else 0), _POINT_TO_POINT * (0.25 + 0.75 * rows)


def _most(kind: str, across: float, down: float) -> tuple[int, int]:
    """The columns and rows that a room holds, which is measured in cells' sizes."""
    if kind == "square":
        return floor(across + _SLACK), floor(down + _SLACK)
    if kind == "flat":
        return _most("pointy", down, across)[::-1]
    rows = floor((down / _POINT_TO_POINT - 0.25) / 0.75 + _SLACK)
    rows = rows if across + _SLACK >= 1.5 else min(rows, 1)
    return floor(across - (0.5 if rows > 1 else 0) + _SLACK), rows


def fitted(
    kind: str, room: Box, size: float | None, counts: tuple[int, int] | None, is_named: bool
) -> Lattice:
    """Whichever of `size` and `counts` is left out is as large as fits. Raises ValueError."""
    if min(room.width, room.height) < LEAST_SIZE:
        raise ValueError("this grid's margin leaves no room for a cell; make it smaller")
    inside = f"the board has {room.width:.4g} x {room.height:.4g} mm inside the grid's margin"
    if counts:
        across, down = _extent(kind, *counts)
        size = size or min(room.width / across, room.height / down)
        if across * size > room.width + _SLACK or down * size > room.height + _SLACK:
            raise ValueError(
                f"this grid is {across * size:.4g} x {down * size:.4g} mm, and {inside}; "
                "give it fewer cells, a smaller size or a smaller margin"
            )
    size = size or USUAL_SIZE
    columns, rows = counts or _most(kind, room.width / size, room.height / size)
    if min(columns, rows) < 1:
        raise ValueError(f"no cell of {size:g} mm fits, since {inside}; give a smaller size")
    least, most = (LEAST_NAMED_SIZE, MAX_NAMED_CELLS) if is_named else (LEAST_SIZE, MAX_CELLS)
    which = "a grid with coordinates" if is_named else "a grid"
    if size + _SLACK < least:
        raise ValueError(
            f"these cells are {size:.3g} mm, and {which} needs {least:g} mm; make them larger"
        )
    if columns * rows > most:
        raise ValueError(
            f"{columns * rows:,} cells are over the limit of {most:,} for {which}; have fewer"
        )
    return Lattice(kind, size, columns, rows, room.centre)
